package dev.riffle.engine;

import java.util.Optional;

/** The archive of classes that an engine starts from. Any engine can do any work, but loads what its archive lacks more slowly. */
public enum Archive {
    DRAWING,
    /** It also has PDFBox, Rhino and Bouncy Castle, which would cost each of a reader's engines memory. */
    WRITING;

    /** The launcher gives each as an option for Java. */
    Optional<String> option() {
        return Optional.ofNullable(this == WRITING ? System.getProperty("riffle.writer.option") : null)
                .or(() -> Optional.ofNullable(System.getProperty("riffle.engine.option")));
    }
}
