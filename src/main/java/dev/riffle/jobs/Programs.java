package dev.riffle.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** Asks one of the system's programs something. It waits for the answer, and so is background work. */
public final class Programs {
    /** A program that was killed for taking too long has not succeeded. */
    public record Answer(boolean succeeded, String printed) {}

    private static final int LONGEST_ANSWER = 1 << 20;

    private Programs() {}

    /** The program's input is closed, so it cannot wait for a password. {@code ifMissing} is the message if it cannot be started. */
    public static Answer ask(ProcessBuilder command, Duration limit, String ifMissing) throws IOException {
        Process process;
        try {
            process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        } catch (IOException missing) {
            throw new IOException(ifMissing, missing);
        }
        Registration deadline = SharedTimer.after(limit, process.toHandle()::destroyForcibly);
        try (deadline;
                InputStream output = process.getInputStream()) {
            process.getOutputStream().close();
            String printed = new String(output.readNBytes(LONGEST_ANSWER), UTF_8);
            return new Answer(process.onExit().join().exitValue() == 0, printed);
        }
    }
}
