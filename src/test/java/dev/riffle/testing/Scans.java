package dev.riffle.testing;

/** What tests of recognition share. */
public final class Scans {
    public static final String CAN_BE_READ = "dev.riffle.testing.Scans#canBeRead";

    private Scans() {}

    public static boolean canBeRead() {
        return Programs.isInstalled("tesseract") && Reader.arePresent();
    }

    /** Enough for Tesseract to tell which way up it is. */
    public static String[] statement() {
        return new String[] {
            "The statement of Quillfeather was taken in March at the harbour office.",
            "Nobody else was present, and the ledger had been closed for the night.",
            "The witness then walked along the quay and waited for the last ferry.",
            "A schedule of costs will follow when the survey has been completed.",
            "Every drawing that is mentioned here can be found among the exhibits."
        };
    }
}
