package dev.riffle.model.signature;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.mark.PngFile;
import java.util.Optional;

/**
 * Where a new signature goes, and what it says of itself.
 *
 * @param field the name of an empty signature field, or nothing for a new one
 * @param position that of a new field's page
 * @param area that of a new field, on its page as that is shown. Without one the signature is invisible.
 */
public record SignatureLook(String field, int position, Optional<Area> area, Optional<PngFile> picture, String reason) {
    public static final int LONGEST_REASON = 500;
}
