package dev.riffle.engine.child.sandbox;

import dev.riffle.model.Confinement;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Confines this process as far as the system allows. Where it offers a means that then fails, that is an error. */
public final class Sandbox {
    private static final int O_RDONLY = 0;

    private Sandbox() {}

    /** Opens a file for good, and returns a path that leads to it whatever becomes of its name. Only for Linux. */
    public static Optional<String> hold(String path) {
        int descriptor = Libc.open(path, O_RDONLY);
        return descriptor < 0 ? Optional.empty() : Optional.of("/proc/self/fd/" + descriptor);
    }

    /** From here on, no thread can read anything but these files and folders, and its own runtime. */
    public static Confinement enter(List<File> readable) throws IOException {
        Optional<Processor> known = Processor.ofThisMachine();
        if (known.isEmpty()) {
            return Confinement.NONE;
        }
        Processor processor = known.get();
        // The first file channel makes a dead socket for Java's own use, which it later could not.
        FileChannel.open(Path.of("/dev/null")).close();
        List<File> all = new ArrayList<>(readable);
        all.addAll(RuntimeFiles.list());
        Optional<Landlock> landlock =
                EveryThread.canBeListed(processor) ? Landlock.permitting(processor, all) : Optional.empty();
        // Seccomp comes first, as it also gives up new privileges on every thread, without which Landlock refuses.
        if (!Seccomp.install(processor)) {
            return Confinement.NONE;
        }
        if (landlock.isEmpty()) {
            return Confinement.PARTIAL;
        }
        try (Landlock rules = landlock.get()) {
            rules.enforce();
        }
        return Confinement.FULL;
    }
}
