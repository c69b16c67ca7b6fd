package dev.riffle.jobs;

import dev.riffle.async.CancelToken;
import dev.riffle.engine.Archive;
import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateFolders;
import dev.riffle.engine.SpareEngines;
import dev.riffle.engine.Supervision;
import dev.riffle.model.PdfException;

/** What concerns all of a program's engines, and no one document. It does I/O, so the UI thread never calls it. */
public final class EngineStartup {
    private EngineStartup() {}

    /** Call it as early as it is known that engines will be needed. */
    public static void startEarly(int count) {
        SpareEngines.start(Archive.DRAWING, count);
    }

    /** The same for those that read or write whole files. */
    public static void startWritersEarly(int count) {
        SpareEngines.start(Archive.WRITING, count);
    }

    /** Starts an engine to see how it is confined, and completes "The engines are …". */
    public static String describeConfinement() {
        try (Engine engine = new Engine(new CancelToken(), Archive.DRAWING)) {
            return engine.confinement(Supervision.by(new CancelToken())).description();
        } catch (PdfException cannotStart) {
            return "not working, since " + cannotStart.getMessage();
        }
    }

    /** Removes the private copies of runs that were killed. */
    public static void sweepOrphans() {
        PrivateFolders.sweepOrphans();
    }
}
