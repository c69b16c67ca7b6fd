package dev.riffle.document.export;

import dev.riffle.model.Progress;
import java.nio.file.Path;

/** Hears how an export goes. */
public interface ExportListener {
    void progressed(Progress progress);

    /** Something was not written. The text names the page or image if there is one, and the reason. */
    void failed(Path file, String problem);
}
