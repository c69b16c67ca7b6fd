package dev.riffle.document.export;

import dev.riffle.model.Progress;
import java.nio.file.Path;

/** Hears how an export goes. */
public interface ExportListener {
    void progressed(Progress progress);

    /** A file was opened, and there is something to know about it. */
    default void remarked(Path file, String remark) {}

    /** Something was not written. The text names the page or image if there is one, and the reason. */
    void failed(Path file, String problem);
}
