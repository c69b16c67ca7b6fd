package dev.riffle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** A second opinion on what Riffle has written. */
public final class Qpdf {
    public static final String IS_PRESENT = "dev.riffle.testing.Qpdf#isPresent";

    private Qpdf() {}

    public static boolean isPresent() {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(path -> Files.isExecutable(Path.of(path, "qpdf")));
    }

    /** Returns what it printed. A warning fails the test. */
    @CanIgnoreReturnValue
    public static String run(Object... arguments) throws Exception {
        Process qpdf = new ProcessBuilder(Stream.concat(
                                Stream.of("qpdf"), Arrays.stream(arguments).map(String::valueOf))
                        .toList())
                .redirectErrorStream(true)
                .start();
        String printed = new String(qpdf.getInputStream().readAllBytes(), ISO_8859_1);
        assertThat(qpdf.waitFor()).as(printed).isZero();
        return printed;
    }

    /** Every object of a file, whether anything refers to it or not, with its streams decompressed. */
    public static String everythingIn(Path file) throws Exception {
        return run("--qdf", "--object-streams=disable", "--preserve-unreferenced", file, "-");
    }
}
