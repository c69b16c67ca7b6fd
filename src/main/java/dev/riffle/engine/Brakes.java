package dev.riffle.engine;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import dev.riffle.async.CancelToken;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Stops one call in two steps: first the flag that PDFium's pause callback reads, then the kill. It also kills an engine
 * that has fallen silent, since even one that is stuck in PDFium sends pulses.
 */
final class Brakes implements AutoCloseable {
    /** Enough for a render that can pause, and short enough to feel immediate. */
    private static final Duration MOMENT = Duration.ofMillis(40);

    /** A restart costs more than most pages, so a page that merely scrolled away may finish: it gets this, and the time of a start. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** Silence is counted in checks rather than in time, so that suspending the machine or the program is none. */
    private static final Duration CHECK = Duration.ofSeconds(1);

    private static final int SILENT_CHECKS = 5;
    private static final int SILENT_CHECKS_AT_START = 20;

    private final EngineProcess process;
    private final Registration registrations;

    @GuardedBy("this")
    private final List<Registration> timers = new ArrayList<>();

    @GuardedBy("this")
    private boolean released;

    @GuardedBy("this")
    private Registration nextCheck = Registration.NONE;

    /** Work that the next call would only have to repeat, such as opening, is never killed for scrolling. */
    Brakes(
            EngineProcess process,
            int serial,
            Supervision terms,
            CancelToken dismissal,
            boolean neededAnyway,
            Duration startTime) {
        this.process = process;
        Registration onCancel = terms.token().addBrake(why -> {
            // The canceller may be the UI thread, which does no I/O.
            schedule(Duration.ZERO, () -> process.askToStop(serial));
            switch (why.reason()) {
                case USER, TIMEOUT, SHUTDOWN -> schedule(MOMENT, this::kill);
                case SCROLLED_AWAY, SUPERSEDED -> {
                    if (!neededAnyway) {
                        schedule(PATIENCE.plus(startTime), this::kill);
                    }
                }
            }
        });
        this.registrations = onCancel.and(terms.hurry().addBrake(why -> schedule(MOMENT, this::kill)))
                .and(dismissal.addBrake(why -> schedule(Duration.ZERO, this::kill)));
        listen(process.signals(), 0);
    }

    /** After this, nothing that was meant for this call can hit the next one. */
    @Override
    public synchronized void close() {
        released = true;
        registrations.close();
        timers.forEach(Registration::close);
        nextCheck.close();
    }

    private synchronized void listen(long heardBefore, int silentChecks) {
        long heard = process.signals();
        int silent = heard == heardBefore && !process.isUnheard() ? silentChecks + 1 : 0;
        if (silent > (heard == 0 ? SILENT_CHECKS_AT_START : SILENT_CHECKS)) {
            kill();
        } else if (!released) {
            nextCheck = SharedTimer.after(CHECK, () -> listen(heard, silent));
        }
    }

    private synchronized void schedule(Duration delay, Runnable action) {
        if (!released) {
            timers.add(SharedTimer.after(delay, action));
        }
    }

    private synchronized void kill() {
        if (!released) {
            process.kill();
        }
    }
}
