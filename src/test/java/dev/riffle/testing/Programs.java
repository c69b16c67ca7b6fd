package dev.riffle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Other programs, which check what Riffle has done. */
public final class Programs {
    private Programs() {}

    public static boolean isInstalled(String name) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(path -> Files.isExecutable(Path.of(path, name)));
    }

    /** Returns what it printed. Any status but 0 fails the test. */
    @CanIgnoreReturnValue
    public static String run(String name, Object... arguments) throws IOException, InterruptedException {
        Process program = new ProcessBuilder(
                        Stream.concat(Stream.of(name), Arrays.stream(arguments).map(String::valueOf))
                                .toList())
                .redirectErrorStream(true)
                .start();
        String printed = new String(program.getInputStream().readAllBytes(), ISO_8859_1);
        assertThat(program.waitFor()).as(printed).isZero();
        return printed;
    }

    /** For a program that prints text, and not a file's bytes. */
    public static String say(String name, Object... arguments) throws IOException, InterruptedException {
        return new String(run(name, arguments).getBytes(ISO_8859_1), UTF_8);
    }
}
