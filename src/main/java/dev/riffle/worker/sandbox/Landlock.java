package dev.riffle.worker.sandbox;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.io.File;
import java.io.IOException;
import java.util.Optional;

/** A set of files and folders that may be read, when no others may. It uses only what Landlock's first version has. */
final class Landlock {
    private static final long EVERY_ACCESS = (1 << 13) - 1;
    private static final long READ_FILE = 1 << 2;
    private static final long READ_FOLDER = 1 << 3;
    private static final int PATH_BENEATH = 1;
    private static final int O_PATH = 0x200000;

    private final Processor processor;
    private final int ruleset;

    private Landlock(Processor processor, int ruleset) {
        this.processor = processor;
        this.ruleset = ruleset;
    }

    /** Empty if the system has no Landlock, or withholds it. */
    static Optional<Landlock> create(Processor processor) throws IOException {
        try (Memory attributes = new Memory(Long.BYTES)) {
            attributes.setLong(0, EVERY_ACCESS);
            long ruleset =
                    Libc.call(processor, Syscall.LANDLOCK_CREATE_RULESET, Pointer.nativeValue(attributes), Long.BYTES);
            return ruleset < 0 && Libc.wasWithheld()
                    ? Optional.empty()
                    : Optional.of(new Landlock(processor, (int) Libc.require(ruleset, "Landlock")));
        }
    }

    void enforce() throws IOException {
        EveryThread.restrict(processor, ruleset);
        Libc.close(ruleset);
    }

    /** A symbolic link is followed, and what is not there is left out. */
    void permit(File file) throws IOException {
        int descriptor = Libc.open(file.getPath(), O_PATH);
        if (descriptor < 0) {
            return;
        }
        try (Memory rule = new Memory(Long.BYTES + Integer.BYTES)) {
            rule.setLong(0, file.isDirectory() ? READ_FILE | READ_FOLDER : READ_FILE);
            rule.setInt(Long.BYTES, descriptor);
            Libc.require(
                    Libc.call(processor, Syscall.LANDLOCK_ADD_RULE, ruleset, PATH_BENEATH, Pointer.nativeValue(rule)),
                    "a rule for " + file);
        } finally {
            Libc.close(descriptor);
        }
    }
}
