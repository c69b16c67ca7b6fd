package dev.riffle.engine;

import dev.riffle.model.PdfException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** Engine processes that are started before anyone needs them, so that they boot while the program does. Safe on any thread. */
public final class SpareEngines {
    private static final int MOST = 4;
    private static final BlockingQueue<EngineProcess> SPARES = new ArrayBlockingQueue<>(MOST);

    private SpareEngines() {}

    /** One that is never taken ends with this process, when its input closes. */
    public static void start(int count) {
        try {
            for (int started = 0; started < Math.min(count, MOST); started++) {
                EngineProcess process = EngineProcess.start();
                if (!SPARES.offer(process)) {
                    process.close();
                }
            }
        } catch (PdfException cannotStart) {
            // Whoever needs an engine meets the same fault, and reports it.
        }
    }

    static EngineProcess takeOrStart() throws PdfException {
        EngineProcess spare = SPARES.poll();
        return spare != null && spare.isUsable() ? spare : EngineProcess.start();
    }
}
