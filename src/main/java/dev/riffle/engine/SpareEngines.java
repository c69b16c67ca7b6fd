package dev.riffle.engine;

import dev.riffle.model.PdfException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** Engine processes that are started before anyone needs them, so that they boot while the program does. Safe on any thread. */
public final class SpareEngines {
    private static final int MOST = 4;
    private static final BlockingQueue<EngineProcess> DRAWING = new ArrayBlockingQueue<>(MOST);
    private static final BlockingQueue<EngineProcess> WRITING = new ArrayBlockingQueue<>(MOST);

    private SpareEngines() {}

    /** One that is never taken ends with this process, when its input closes. */
    public static void start(Archive archive, int count) {
        try {
            for (int started = 0; started < Math.min(count, MOST); started++) {
                EngineProcess process = EngineProcess.start(archive);
                if (!sparesOf(archive).offer(process)) {
                    process.close();
                }
            }
        } catch (PdfException cannotStart) {
            // Whoever needs an engine meets the same fault, and reports it.
        }
    }

    static EngineProcess takeOrStart(Archive archive) throws PdfException {
        EngineProcess spare = sparesOf(archive).poll();
        return spare != null && spare.isUsable() ? spare : EngineProcess.start(archive);
    }

    private static BlockingQueue<EngineProcess> sparesOf(Archive archive) {
        return archive == Archive.DRAWING ? DRAWING : WRITING;
    }
}
