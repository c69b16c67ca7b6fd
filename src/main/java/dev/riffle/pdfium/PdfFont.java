package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.sun.jna.Pointer;
import dev.riffle.model.GreyPixels;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A font that a loaded page draws with. It can show what it would draw for the letters that it claims to have. */
public final class PdfFont {
    private static final List<String> STANDARD = List.of(
            "Helvetica",
            "Helvetica-Bold",
            "Helvetica-Oblique",
            "Helvetica-BoldOblique",
            "Times-Roman",
            "Times-Bold",
            "Times-Italic",
            "Times-BoldItalic",
            "Courier",
            "Courier-Bold",
            "Courier-Oblique",
            "Courier-BoldOblique");

    private static final float SAMPLE_HEIGHT = 36;
    private static final float WIDEST_SAMPLE = 4000;

    private final Pointer document;
    private final Pointer handle;

    PdfFont(Pointer document, Pointer handle) {
        this.document = document;
        this.handle = handle;
    }

    /** The shapes that the standard fonts have for the ASCII characters. They cannot be wrong. */
    static Set<Long> standardShapes(Pointer document) {
        Set<Long> shapes = new HashSet<>();
        for (String name : STANDARD) {
            Pointer handle = PDFIUM.FPDFText_LoadStandardFont(document, name);
            if (handle != null) {
                IntStream.rangeClosed('0', 'z')
                        .forEach(letter -> shapes.add(new PdfFont(document, handle).shapeOf(letter)));
                PDFIUM.FPDFFont_Close(handle);
            }
        }
        return shapes;
    }

    public boolean isEmbedded() {
        return PDFIUM.FPDFFont_GetIsEmbedded(handle) != 0;
    }

    /** A number that stands for a character together with the glyph that the font has for it. */
    public long shapeOf(int character) {
        long font = Pointer.nativeValue(handle);
        long path = Direct.FPDFFont_GetGlyphPath(font, character, 1);
        int segments = path == 0 ? 0 : Direct.FPDFGlyphPath_CountGlyphSegments(path);
        float[][] point = new float[2][1];
        if (segments > 0) {
            Direct.FPDFPathSegment_GetPoint(
                    Direct.FPDFGlyphPath_GetGlyphPathSegment(path, segments / 2), point[0], point[1]);
        } else {
            // A Type 3 font has no outlines.
            PDFIUM.FPDFFont_GetGlyphWidth(handle, character, 1, point[1]);
        }
        return (long) character << 44
                | (long) (segments & 0xFFF) << 32
                | Integer.toUnsignedLong(Float.floatToIntBits(point[1][0]));
    }

    /** The characters in one level line, black on white. Empty if nothing is drawn for them. */
    public Optional<GreyPixels> sample(String characters) {
        Pointer object = PDFIUM.FPDFPageObj_CreateTextObj(document, handle, 12);
        if (object == null) {
            return Optional.empty();
        }
        try {
            PDFIUM.FPDFText_SetText(object, (characters + "\0").getBytes(UTF_16LE));
            Area box =
                    new PageObject(Pointer.nativeValue(object), PageObject.Kind.TEXT, Quad.of(Area.WHOLE), null).area();
            float scale = (float) Math.min(SAMPLE_HEIGHT / box.height(), WIDEST_SAMPLE / box.width());
            return Float.isFinite(scale) && scale > 0
                    ? Bitmap.takeGrey(PDFIUM.FPDFTextObj_GetRenderedBitmap(document, null, object, scale))
                    : Optional.empty();
        } finally {
            PDFIUM.FPDFPageObj_Destroy(object);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PdfFont font && handle.equals(font.handle);
    }

    @Override
    public int hashCode() {
        return handle.hashCode();
    }
}
