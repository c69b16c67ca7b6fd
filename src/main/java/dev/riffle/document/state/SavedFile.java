package dev.riffle.document.state;

import dev.riffle.model.edit.Draft;
import dev.riffle.system.FileStamp;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * What is on disk, as far as a document knows.
 *
 * @param stamp the file as it was read or last saved. Empty if it is known to be something else by now.
 * @param checksum of the bytes that were last saved, if any were
 * @param draft what it held then. Empty if no step of the history gives that.
 * @param agreed the risks that were accepted in writing it, which saving it again does not ask about
 */
public record SavedFile(
        Path path, Optional<FileStamp> stamp, OptionalLong checksum, Optional<Draft> draft, Set<Risk> agreed) {
    public SavedFile {
        agreed = Set.copyOf(agreed);
    }

    /** A file as it was read, before Riffle has saved it. */
    public static SavedFile read(Path path, Optional<FileStamp> stamp, Draft draft) {
        return new SavedFile(path, stamp, OptionalLong.empty(), Optional.of(draft), Set.of());
    }

    public static SavedFile gone(Path path) {
        return new SavedFile(path, Optional.empty(), OptionalLong.empty(), Optional.empty(), Set.of());
    }

    /** Whether nothing of the document was found on disk. */
    public boolean isGone() {
        return stamp.isEmpty() && draft.isEmpty();
    }

    public SavedFile stamped(Optional<FileStamp> other) {
        return new SavedFile(path, other, checksum, draft, agreed);
    }
}
