package dev.riffle.testing;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;

/** A second opinion on what Riffle has written. */
public final class Qpdf {
    public static final String IS_PRESENT = "dev.riffle.testing.Qpdf#isPresent";

    private Qpdf() {}

    public static boolean isPresent() {
        return Programs.isInstalled("qpdf");
    }

    /** Returns what it printed. A warning fails the test. */
    @CanIgnoreReturnValue
    public static String run(Object... arguments) throws Exception {
        return Programs.run("qpdf", arguments);
    }

    /** Every object of a file, whether anything refers to it or not, with its streams decompressed. */
    public static String everythingIn(Path file) throws Exception {
        return run("--qdf", "--object-streams=disable", "--preserve-unreferenced", file, "-");
    }
}
