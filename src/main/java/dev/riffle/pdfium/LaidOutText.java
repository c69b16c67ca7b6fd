package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.riffle.model.PageSpace;
import dev.riffle.model.PdfException;
import dev.riffle.model.Target;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.reading.Arrangement;
import dev.riffle.model.reading.Piece;
import dev.riffle.model.text.BidiOrder;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.RawText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A page's text while PDFium has it laid out. */
final class LaidOutText implements AutoCloseable {
    /** A scan with fewer invisible words has only a scanner's remark, and has not been recognised. */
    private static final int FEWEST_RECOGNISED = 8;

    /** The part of a page that a notice takes, such as a court or a library adds to a scan. */
    private static final double LARGEST_NOTICE = 0.05;

    /** More than a running head and a caption, which may stand upright beside a picture that lies on its side. */
    private static final int FEWEST_UPRIGHT = 200;

    private static final double LEAST_UPRIGHT_SHARE = 0.9;

    /** The steepest slope of a letter's baseline that counts as level. */
    private static final double MOST_SLOPE = 0.1;

    /** The words that are drawn and those of the layer, and the two in reading order. */
    private record Parts(List<Piece> drawn, List<Piece> layer, Arrangement first, Arrangement second, String body) {}

    private final Pointer handle;
    private final Glyphs glyphs;
    private final BooleanSupplier mayHaveLayer;
    private @Nullable Parts parts;

    /** With {@code hasLayer}, the invisible text is laid out by itself. */
    LaidOutText(Pointer page, BooleanSupplier hasLayer) throws PdfException {
        handle = PDFIUM.FPDFText_LoadPage(page);
        if (handle == null) {
            throw PdfException.damagedPage();
        }
        glyphs = new Glyphs(handle, Math.max(0, Math.min(PDFIUM.FPDFText_CountChars(handle), PageText.MOST_DRAWN)));
        mayHaveLayer = hasLayer;
    }

    Glyphs glyphs() {
        return glyphs;
    }

    /** The words that are not in a layer, in the order of drawing. */
    List<Piece> drawn() {
        return parts().drawn();
    }

    boolean hasLayer() {
        return !parts().layer().isEmpty();
    }

    /** Whether the page has more characters than are read. */
    boolean isCutShort() {
        return PDFIUM.FPDFText_CountChars(handle) > PageText.MOST_DRAWN;
    }

    int length() {
        return glyphs.chars().length();
    }

    boolean isBlank() {
        return glyphs.chars().isBlank();
    }

    boolean hasFewRecognised() {
        return parts().layer().size() < FEWEST_RECOGNISED;
    }

    /** Whether there is too little visible text for it to be that of a scanned page. */
    boolean isOnlyANotice(PageSpace space) {
        return drawn().stream()
                        .mapToDouble(piece -> space.toShown(piece.quad()).size())
                        .sum()
                < LARGEST_NOTICE;
    }

    /** It goes by the letters themselves, since lines may run downwards or leftwards. */
    boolean isUpright(PageSpace space) {
        int all = 0;
        int upright = 0;
        for (Piece word : drawn()) {
            Quad letter = space.toShown(glyphs.ownBoxOf(word.start()));
            all += word.end() - word.start();
            upright += Math.abs(letter.alongY()) < MOST_SLOPE * letter.alongX() ? word.end() - word.start() : 0;
        }
        return upright >= Math.max(FEWEST_UPRIGHT, LEAST_UPRIGHT_SHARE * all);
    }

    /** Whether many characters have no meaning, as in a font that has no mapping to Unicode. */
    boolean isGarbled() {
        String all = glyphs.chars();
        int unknown = 0;
        for (int at = all.indexOf(0); at >= 0; at = all.indexOf(0, at + 1)) {
            unknown++;
        }
        return unknown > 10 && unknown > all.length() / 10;
    }

    /** The same string as that of {@link #withBoxes}. */
    String chars() {
        String body = parts().body();
        return BidiOrder.isNeededIn(body)
                ? withBoxes(PageSpace.plain(PageSize.LETTER)).chars()
                : body;
    }

    PageText withBoxes(PageSpace space) {
        return withBoxes(space, origins());
    }

    /** The origins are moved along with the characters of right-to-left lines. */
    PageText withBoxes(PageSpace space, int[] origins) {
        String body = parts().body();
        PageText found =
                PageText.of(body, at -> origins[at] < 0 ? Quad.NONE : space.toShown(glyphs.quadOf(origins[at])));
        return BidiOrder.isNeededIn(body) ? BidiOrder.of(found, origins) : found;
    }

    /** For each character of the body its offset among the glyphs, or -1. Right-to-left lines are not in order. */
    int[] origins() {
        return IntStream.concat(
                        IntStream.concat(parts().first().origins(), IntStream.of(-1)),
                        parts().second().origins())
                .toArray();
    }

    /** Addresses that are written out in the text, whether or not the file marks them as links. */
    List<PageDetails.Link> writtenLinks(PageSpace space) {
        List<PageDetails.Link> found = new ArrayList<>();
        Pointer links = PDFIUM.FPDFLink_LoadWebLinks(handle);
        try (Memory buffer = new Memory(2L * Target.Web.LONGEST)) {
            double[][] edges = new double[4][1];
            for (int link = 0; link < Math.min(PDFIUM.FPDFLink_CountWebLinks(links), PageDetails.MOST_LINKS); link++) {
                int units = PDFIUM.FPDFLink_GetURL(links, link, buffer, Target.Web.LONGEST);
                Optional<Target.Web> web =
                        Target.Web.of(new String(buffer.getByteArray(0, 2 * Math.max(0, units - 1)), UTF_16LE));
                for (int part = 0; web.isPresent() && part < PDFIUM.FPDFLink_CountRects(links, link); part++) {
                    PDFIUM.FPDFLink_GetRect(links, link, part, edges[0], edges[1], edges[2], edges[3]);
                    found.add(new PageDetails.Link(
                            space.between(edges[0][0], edges[1][0], edges[2][0], edges[3][0]), web.get()));
                }
            }
        } finally {
            PDFIUM.FPDFLink_CloseWebLinks(links);
        }
        return found;
    }

    @Override
    public void close() {
        PDFIUM.FPDFText_ClosePage(handle);
    }

    private Parts parts() {
        if (parts == null) {
            List<Piece> drawn = new ArrayList<>();
            List<Piece> layer = new ArrayList<>();
            boolean layered = mayHaveLayer.getAsBoolean();
            for (Piece piece : glyphs.pieces()) {
                (layered && PageObjects.isInvisibleText(glyphs.objectOf(piece.start())) ? layer : drawn).add(piece);
            }
            Arrangement first = new Arrangement(glyphs.chars(), drawn);
            Arrangement second = new Arrangement(glyphs.chars(), layer);
            parts = new Parts(drawn, layer, first, second, RawText.body(first.text(), second.text()));
        }
        return parts;
    }
}
