package dev.riffle.engine;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Copies of open files, each in a temporary folder that only its owner can enter and that names the process. */
final class PrivateCopies {
    private static final String PREFIX = "riffle-copy-";
    private static final String NAME = "document.pdf";
    private static final Pattern FOLDER = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");
    private static final AtomicBoolean SWEPT = new AtomicBoolean();

    private PrivateCopies() {}

    /** Empty if there is no room for a copy, in which case the file can still be read in place. */
    static Optional<Path> make(Path file) {
        Path copy = null;
        try {
            Path folder =
                    Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-");
            copy = folder.resolve(NAME);
            if (!SWEPT.getAndSet(true)) {
                sweepBeside(folder);
            }
            return Optional.of(Files.copy(file, copy));
        } catch (IOException noRoom) {
            if (copy != null) {
                remove(copy);
            }
            return Optional.empty();
        }
    }

    static void remove(Path copy) {
        try {
            Files.deleteIfExists(copy);
            Files.deleteIfExists(copy.getParent());
        } catch (IOException stillInUse) {
            // The next start sweeps it up.
        }
    }

    /** Removes what this user's earlier processes left, if they died together with all their engines. */
    static void sweepBeside(Path ours) throws IOException {
        UserPrincipal user = Files.getOwner(ours);
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(ours.getParent(), PREFIX + "*")) {
            for (Path folder : folders) {
                if (isOrphan(folder, user)) {
                    remove(folder.resolve(NAME));
                }
            }
        }
    }

    private static boolean isOrphan(Path folder, UserPrincipal user) {
        Matcher name = FOLDER.matcher(folder.getFileName().toString());
        try {
            return name.matches()
                    && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
                    && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                    && Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user);
        } catch (IOException alreadyGone) {
            return false;
        }
    }
}
