package dev.riffle.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What tells one version of a file from the next, without reading it. */
public record FileStamp(
        long size, FileTime modified, @Nullable Object key) {
    /** Empty if the file is missing or cannot be looked at. */
    public static Optional<FileStamp> of(Path file) {
        try {
            return Optional.of(of(Files.readAttributes(file, BasicFileAttributes.class)));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** The system's name for the file itself, or else empty. */
    public static String keyOf(Path file) {
        return of(file).map(FileStamp::key).map(Object::toString).orElse("");
    }

    public static FileStamp of(BasicFileAttributes file) {
        return new FileStamp(file.size(), file.lastModifiedTime(), file.fileKey());
    }

    public boolean stillDescribes(Path file) {
        return of(file).filter(this::equals).isPresent();
    }

    // Written out for a quick start, as in PageId.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FileStamp stamp
                && size == stamp.size
                && modified.equals(stamp.modified)
                && Objects.equals(key, stamp.key);
    }

    @Override
    public int hashCode() {
        return Objects.hash(size, modified, key);
    }
}
