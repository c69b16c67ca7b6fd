package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.riffle.model.Area;
import dev.riffle.model.PageSize;
import dev.riffle.model.PageSpace;
import dev.riffle.model.PdfException;
import dev.riffle.model.Target;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.BidiOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A page's text while PDFium has it laid out. */
final class LaidOutText implements AutoCloseable {
    /** What PDFium's bulk call gives both for a hyphen that breaks a word and for an unknown glyph. */
    private static final char HYPHEN_OR_UNKNOWN = '\uFFFE';

    private static final int INVISIBLE = 3;

    private final Pointer handle;
    private final long address;
    private final int count;

    LaidOutText(Pointer page) throws PdfException {
        handle = PDFIUM.FPDFText_LoadPage(page);
        if (handle == null) {
            throw PdfException.damagedPage();
        }
        address = Pointer.nativeValue(handle);
        count = Math.max(0, Math.min(PDFIUM.FPDFText_CountChars(handle), PageText.MOST_CHARS / 2));
    }

    int count() {
        return count;
    }

    /** Whether any text is invisible, as the words that OCR adds to a scan are. */
    boolean isPartlyInvisible() {
        return IntStream.range(0, count)
                .anyMatch(at ->
                        PDFIUM.FPDFTextObj_GetTextRenderMode(PDFIUM.FPDFText_GetTextObject(handle, at)) == INVISIBLE);
    }

    /** The same string as that of {@link #withBoxes}. */
    String chars() {
        String asFound = charsAsFound();
        return BidiOrder.isNeededIn(asFound)
                ? withBoxes(PageSpace.plain(PageSize.LETTER)).chars()
                : asFound;
    }

    /** The characters in PDFium's order. Its bulk call omits some, and they are then all fetched one by one. */
    private String charsAsFound() {
        try (Memory buffer = new Memory(2L * count + 2)) {
            if (PDFIUM.FPDFText_GetText(handle, 0, count, buffer) != count + 1) {
                StringBuilder text = new StringBuilder();
                IntStream.range(0, count).forEach(at -> text.appendCodePoint(codePointAt(at)));
                return text.toString();
            }
            char[] chars = new char[count];
            buffer.getByteBuffer(0, 2L * count).asCharBuffer().get(chars);
            for (int at = 0; at < count; at++) {
                if (chars[at] == HYPHEN_OR_UNKNOWN) {
                    chars[at] = (char) codePointAt(at);
                }
            }
            return new String(chars);
        }
    }

    PageText withBoxes(PageSpace space) {
        StringBuilder text = new StringBuilder();
        FloatBuffer boxes = FloatBuffer.allocate(8 * count);
        int[] indexes = new int[2 * count];
        for (int at = 0; at < count; at++) {
            Area box = box(at, space);
            for (char unit : Character.toChars(codePointAt(at))) {
                indexes[text.length()] = at;
                text.append(unit);
                boxes.put((float) box.left())
                        .put((float) box.top())
                        .put((float) box.right())
                        .put((float) box.bottom());
            }
        }
        PageText found = new PageText(text.toString(), Arrays.copyOf(boxes.array(), boxes.position()));
        return BidiOrder.isNeededIn(text) ? BidiOrder.of(found, offset -> extent(indexes[offset])) : found;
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

    private int codePointAt(int index) {
        int value = Direct.FPDFText_GetUnicode(address, index);
        return Character.isValidCodePoint(value) ? value : 0;
    }

    /** Where a character starts and ends along its own baseline, which is at an angle on a turned page or label. */
    private BidiOrder.Extent extent(int index) {
        float[] edges = new float[4];
        Direct.FPDFText_GetLooseCharBox(address, index, edges);
        float[] matrix = new float[6];
        int drawn = index;
        // An inferred space has no direction, and takes that of what it follows.
        while (drawn > 0 && PDFIUM.FPDFText_IsGenerated(handle, drawn) == 1) {
            drawn--;
        }
        PDFIUM.FPDFText_GetMatrix(handle, drawn, matrix);
        boolean level = Math.abs(matrix[0]) >= Math.abs(matrix[1]);
        double sign = Math.signum(level ? matrix[3] : -matrix[2]);
        double one = sign * edges[level ? 0 : 1];
        double other = sign * edges[level ? 2 : 3];
        return new BidiOrder.Extent(Math.min(one, other), Math.max(one, other));
    }

    private Area box(int index, PageSpace space) {
        float[] edges = new float[4];
        Direct.FPDFText_GetLooseCharBox(address, index, edges);
        return space.between(edges);
    }
}
