package dev.riffle.system;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * Makes files and folders that only their owner can use, from the moment they exist. On Windows they inherit that from
 * the user's own folders.
 */
public final class PrivateFiles {
    private PrivateFiles() {}

    @CanIgnoreReturnValue
    public static Path createFile(Path file) throws IOException {
        return Files.createFile(file, permitting(file, "rw-------"));
    }

    /** With any folders that are missing above it. One that exists is left as it is. */
    @CanIgnoreReturnValue
    public static Path createFolder(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, permitting(folder, "rwx------"));
    }

    public static Path createNewFolder(Path folder) throws IOException {
        return Files.createDirectory(folder, permitting(folder, "rwx------"));
    }

    /** For a file that was made some other way, in a folder that is private already. */
    public static void restrict(Path file) throws IOException {
        for (FileAttribute<?> attribute : permitting(file, "rw-------")) {
            Files.setAttribute(file, attribute.name(), attribute.value());
        }
    }

    private static FileAttribute<?>[] permitting(Path path, String permissions) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
