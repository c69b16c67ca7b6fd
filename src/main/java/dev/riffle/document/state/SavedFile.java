package dev.riffle.document.state;

import dev.riffle.engine.FileStamp;
import dev.riffle.model.edit.Draft;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/**
 * What is on disk, as far as a document knows.
 *
 * @param stamp the file as it was read or last saved. Empty if it is known to be something else by now.
 * @param draft what it held then. Empty if no step of the history gives that.
 * @param agreed the risks that were accepted in writing it, which saving it again does not ask about
 */
public record SavedFile(Path path, Optional<FileStamp> stamp, Optional<Draft> draft, Set<Risk> agreed) {
    public SavedFile {
        agreed = Set.copyOf(agreed);
    }
}
