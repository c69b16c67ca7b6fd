package dev.riffle.worker;

import dev.riffle.protocol.Grant;
import dev.riffle.protocol.Open;
import dev.riffle.system.FileStamp;
import dev.riffle.worker.sandbox.Sandbox;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where this engine finds the documents that its owner names. */
final class GrantedFiles {
    private final Optional<File> inbox;
    private final Map<String, String> heldByKey = new HashMap<>();

    /** Opens the files that are read in place, so it must run before the engine is confined. */
    GrantedFiles(Grant grant) {
        inbox = grant.inbox().map(File::new);
        for (Open file : grant.held()) {
            // The owner may have closed its descriptor meanwhile, and used the number for another file.
            Sandbox.hold(file.path(), path -> FileStamp.keyOf(Path.of(path)).equals(file.key()))
                    .ifPresent(path -> heldByKey.put(file.key(), path));
        }
    }

    List<File> places() {
        return Stream.concat(inbox.stream(), heldByKey.values().stream().map(File::new))
                .toList();
    }

    Open locate(Open file) {
        String otherwise = inbox.isPresent() ? new File(inbox.get(), file.key()).getPath() : file.path();
        return new Open(heldByKey.getOrDefault(file.key(), otherwise), file.key(), file.password());
    }
}
