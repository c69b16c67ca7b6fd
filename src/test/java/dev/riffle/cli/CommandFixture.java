package dev.riffle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Engines;
import dev.riffle.testing.TestPdf;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command line, in this process or in one of its own, on real engines. */
abstract class CommandFixture {
    record Result(int status, String out, String err) {}

    @TempDir
    Path folder;

    @AfterEach
    void leavesNothingBehind() throws IOException {
        assertThat(Engines.alive()).isEmpty();
        assertThat(Engines.privateCopies()).isEmpty();
    }

    static Result riffle(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Result result = riffleInto(out, arguments);
        return new Result(result.status(), out.toString(UTF_8), result.err());
    }

    static Result riffleInto(OutputStream out, Object... arguments) {
        StringWriter err = new StringWriter();
        int status = Main.run(out, new PrintWriter(err, true), words(arguments).toArray(String[]::new));
        return new Result(status, "", err.toString());
    }

    /** The prefix is a command that ends by running its arguments. */
    static ProcessBuilder asProcess(List<String> prefix, List<String> javaOptions, Object... arguments) {
        List<String> command = new ArrayList<>(prefix);
        command.addAll(Engines.java(javaOptions, Main.class));
        command.addAll(words(arguments));
        return new ProcessBuilder(command);
    }

    static Result finish(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    Path save(TestPdf pdf, String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return pdf.save(folder.resolve(name));
    }

    private static List<String> words(Object... arguments) {
        return Arrays.stream(arguments).map(String::valueOf).toList();
    }
}
