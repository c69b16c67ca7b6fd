package dev.riffle.worker.sandbox;

import dev.riffle.model.Confinement;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Confines this process as far as the system allows. A mechanism that is missing is skipped, but one that is there and
 * fails is an error.
 */
public final class Sandbox {
    private static final int O_RDONLY = 0;

    private final Optional<Processor> processor = Processor.ofThisMachine();
    private final Optional<Landlock> landlock;

    /** Does all that can be done before the documents are known. The runtime will stay readable. */
    public Sandbox() throws IOException {
        if (processor.isEmpty()) {
            landlock = Optional.empty();
            return;
        }
        // Java creates a socket for its own use with the first file channel, which seccomp would later refuse.
        FileChannel.open(Path.of("/dev/null")).close();
        landlock = EveryThread.canBeListed(processor.get()) ? Landlock.create(processor.get()) : Optional.empty();
        permit(RuntimeFiles.list());
    }

    /** Opens a file for good, unless it is not the one that is wanted, and returns a path that leads to it whatever becomes of its name. Only for Linux. */
    public static Optional<String> hold(String path, Predicate<String> isWanted) {
        int descriptor = Libc.open(path, O_RDONLY);
        String held = "/proc/self/fd/" + descriptor;
        if (descriptor >= 0 && isWanted.test(held)) {
            return Optional.of(held);
        }
        Libc.close(descriptor);
        return Optional.empty();
    }

    /** These files, and all that is in these folders, will stay readable. */
    public void permit(List<File> readable) throws IOException {
        if (landlock.isPresent()) {
            for (File file : readable) {
                landlock.get().permit(file);
            }
        }
    }

    public Confinement enter() throws IOException {
        // Seccomp comes first, as it also gives up new privileges on every thread, without which Landlock refuses.
        if (processor.isEmpty() || !Seccomp.install(processor.get())) {
            return Confinement.NONE;
        }
        if (landlock.isEmpty()) {
            return Confinement.PARTIAL;
        }
        landlock.get().enforce();
        return Confinement.FULL;
    }
}
