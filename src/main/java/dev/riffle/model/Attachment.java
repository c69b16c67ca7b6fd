package dev.riffle.model;

import java.util.Locale;
import java.util.Optional;

/**
 * A file inside a PDF.
 *
 * @param name fit to be a file's name
 * @param bytes as the PDF claims it, or -1
 * @param page present if it is clipped to one
 */
public record Attachment(String name, String description, long bytes, Optional<PageId> page) {
    /** Judges by the name alone. A name without an extension may be a PDF's. */
    public boolean mayBePdf() {
        return name.toLowerCase(Locale.ROOT).endsWith(".pdf") || !name.matches(".*\\.\\p{Alpha}\\w{0,7}");
    }
}
