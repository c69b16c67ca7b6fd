package dev.riffle.jobs;

import dev.riffle.engine.PdfiumFile;
import dev.riffle.engine.PrivateFolders;
import dev.riffle.engine.SpareEngines;
import java.util.Optional;

/** What concerns all of a program's engines, and no one document. It does I/O, so the UI thread never calls it. */
public final class EngineStartup {
    private EngineStartup() {}

    /** Call it as early as it is known that engines will be needed. */
    public static void startEarly(int count) {
        SpareEngines.start(count);
    }

    /** The PDFium library that the user has named in place of Riffle's own. */
    public static Optional<String> otherPdfium() {
        return PdfiumFile.override();
    }

    /** Removes the private copies of runs that were killed. */
    public static void sweepOrphans() {
        PrivateFolders.sweepOrphans();
    }
}
