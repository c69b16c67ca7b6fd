package dev.riffle.app.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.system.PrivateFiles;
import dev.riffle.system.UserFolders;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The settings on disk. A change is applied to what the file holds at that moment, under a lock, so that two windows
 * keep each other's changes. A damaged file is set aside, never overwritten.
 */
public final class SettingsFile {
    /** Far more than the most recent files can fill. */
    private static final long LARGEST_BYTES = 4 << 20;

    /** A file lock keeps out other processes, but throws on meeting another of this one. */
    private static final Object WITHIN_PROCESS = new Object();

    private final Path file;

    public SettingsFile(Path folder) {
        this.file = folder.resolve("settings.json");
    }

    public static SettingsFile ofUser() {
        return new SettingsFile(UserFolders.settings());
    }

    /** Settings that cannot be read are no reason not to start. */
    public Settings read() {
        try {
            return parse().orElse(Settings.DEFAULTS);
        } catch (IOException unreadable) {
            return Settings.DEFAULTS;
        }
    }

    @CanIgnoreReturnValue
    Settings update(UnaryOperator<Settings> change) throws IOException {
        // The folder is private, since the settings name the files that the user has read.
        Path folder = PrivateFiles.createFolder(requireNonNull(file.getParent()));
        synchronized (WITHIN_PROCESS) {
            try (FileChannel lock = FileChannel.open(
                    folder.resolve("settings.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                Optional<Settings> present = parse();
                if (present.isEmpty()) {
                    Files.move(file, folder.resolve("settings.damaged-" + System.currentTimeMillis() + ".json"));
                }
                Settings next = change.apply(present.orElse(Settings.DEFAULTS));
                Path target = Files.exists(file) ? file.toRealPath() : file;
                byte[] bytes = SettingsJson.format(next).getBytes(UTF_8);
                if (bytes.length > LARGEST_BYTES) {
                    throw new IOException("there are too many bookmarks");
                }
                WholeFiles.writeDurably(target, out -> out.write(bytes));
                return next;
            }
        }
    }

    /** Empty if the file is damaged. */
    private Optional<Settings> parse() throws IOException {
        try {
            return Files.size(file) > LARGEST_BYTES ? Optional.empty() : SettingsJson.parse(Files.readString(file));
        } catch (NoSuchFileException firstRun) {
            return Optional.of(Settings.DEFAULTS);
        } catch (CharacterCodingException notText) {
            return Optional.empty();
        }
    }
}
