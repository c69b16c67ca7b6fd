package dev.riffle.document.export;

import dev.riffle.model.ImageFormat;
import dev.riffle.model.ImageSize;
import dev.riffle.model.PageRanges;
import java.nio.file.Path;
import java.time.Duration;

/**
 * What to write, and where.
 *
 * @param sheetColumns how many pages lie side by side on a contact sheet, or 0 for an image of each page
 * @param timeout how long one page may take
 */
public record ExportSettings(
        Path folder, PageRanges pages, ImageSize size, ImageFormat format, int sheetColumns, Duration timeout) {
    public static final int USUAL_TIMEOUT_SECONDS = 60;
}
