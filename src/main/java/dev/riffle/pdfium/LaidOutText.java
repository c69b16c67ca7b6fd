package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.riffle.model.PageSize;
import dev.riffle.model.PageSpace;
import dev.riffle.model.PdfException;
import dev.riffle.model.Quad;
import dev.riffle.model.Target;
import dev.riffle.model.reading.Arrangement;
import dev.riffle.model.reading.Piece;
import dev.riffle.model.text.BidiOrder;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.RawText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A page's text while PDFium has it laid out. */
final class LaidOutText implements AutoCloseable {
    /** A scan with fewer invisible words has only a scanner's remark, and has not been recognised. */
    private static final int FEWEST_RECOGNISED = 8;

    /** The part of a page that a stamp or a notice takes, such as a court or a library adds to a scan. */
    private static final double LARGEST_STAMP = 0.05;

    private final Pointer handle;
    private final Glyphs glyphs;
    private final List<Piece> drawn = new ArrayList<>();
    private final List<Piece> layer = new ArrayList<>();
    private final List<Arrangement> parts;
    private final String body;

    /** With {@code hasLayer}, the invisible text is laid out by itself. */
    LaidOutText(Pointer page, boolean hasLayer) throws PdfException {
        handle = PDFIUM.FPDFText_LoadPage(page);
        if (handle == null) {
            throw PdfException.damagedPage();
        }
        glyphs = new Glyphs(handle, Math.max(0, Math.min(PDFIUM.FPDFText_CountChars(handle), PageText.MOST_DRAWN)));
        for (Piece piece : glyphs.pieces()) {
            (hasLayer && PageObjects.isInvisibleText(glyphs.objectOf(piece.start())) ? layer : drawn).add(piece);
        }
        parts = List.of(new Arrangement(glyphs.chars(), drawn), new Arrangement(glyphs.chars(), layer));
        body = RawText.body(parts.get(0).text(), parts.get(1).text());
    }

    Glyphs glyphs() {
        return glyphs;
    }

    /** Whether the page has more characters than are read. */
    boolean isCutShort() {
        return PDFIUM.FPDFText_CountChars(handle) > PageText.MOST_DRAWN;
    }

    int length() {
        return body.length();
    }

    /** Whether there is too little text for it to be that of a scanned page. */
    boolean isOnlyAStamp(PageSpace space) {
        return layer.size() < FEWEST_RECOGNISED
                && drawn.stream()
                                .mapToDouble(
                                        piece -> space.toShown(piece.quad()).size())
                                .sum()
                        < LARGEST_STAMP;
    }

    /** Whether many characters have no meaning, as in a font that has no mapping to Unicode. */
    boolean isGarbled() {
        int unknown = 0;
        for (int at = body.indexOf(0); at >= 0; at = body.indexOf(0, at + 1)) {
            unknown++;
        }
        return unknown > 10 && unknown > body.length() / 10;
    }

    /** The same string as that of {@link #withBoxes}. */
    String chars() {
        return BidiOrder.isNeededIn(body)
                ? withBoxes(PageSpace.plain(PageSize.LETTER)).chars()
                : body;
    }

    PageText withBoxes(PageSpace space) {
        return withBoxes(space, origins());
    }

    /** The origins are moved along with the characters of right-to-left lines. */
    PageText withBoxes(PageSpace space, int[] origins) {
        PageText found =
                PageText.of(body, at -> origins[at] < 0 ? Quad.NONE : space.toShown(glyphs.quadOf(origins[at])));
        return BidiOrder.isNeededIn(body) ? BidiOrder.of(found, origins) : found;
    }

    /** For each character of the body its offset among the glyphs, or -1. Right-to-left lines are not in order. */
    int[] origins() {
        return IntStream.concat(
                        IntStream.concat(parts.get(0).origins(), IntStream.of(-1)),
                        parts.get(1).origins())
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
}
