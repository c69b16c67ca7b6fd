package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.riffle.model.Gap;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.reading.Piece;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A page's characters as PDFium lists them, and where they lie. Quads are in the page's own points, but with y downwards. */
final class Glyphs {
    /** What PDFium's bulk call gives both for a hyphen that breaks a word and for an unknown glyph. */
    private static final char HYPHEN_OR_UNKNOWN = '\uFFFE';

    /** For the numbers that one call returns. Only one thread calls PDFium. */
    private static final Memory SCRATCH = new Memory(6L * Float.BYTES);

    private static final long AT_SCRATCH = Pointer.nativeValue(SCRATCH);
    private static final ByteBuffer NUMBERS = SCRATCH.getByteBuffer(0, SCRATCH.size());

    private final long text;
    private final String chars;

    /** PDFium's index of each character. Null if that is its offset. */
    private int @Nullable [] indexes;

    /** The characters that stand upright in lines that run downwards, as in Japanese. */
    private final BitSet stacked = new BitSet();

    /** The characters of the words that were found level. */
    private final BitSet level = new BitSet();

    Glyphs(Pointer handle, int count) {
        text = Pointer.nativeValue(handle);
        char[] found = inBulk(handle, count).orElseGet(() -> oneByOne(count));
        for (int at = 0; at < found.length; at++) {
            if (found[at] < ' ' || found[at] >= '\uFFFC') {
                found[at] = cleaned(found, at);
            }
        }
        chars = new String(found);
    }

    /** White space is a space or a line feed, and a character without a meaning is U+0000. */
    String chars() {
        return chars;
    }

    int indexOf(int offset) {
        return indexes == null ? offset : indexes[offset];
    }

    /** The address of the text object that draws a character, or 0. */
    long objectOf(int offset) {
        return Direct.FPDFText_GetTextObject(text, indexOf(offset));
    }

    /** Whether PDFium has only a character's code, which may or may not be what it means. */
    boolean isUnmapped(int offset) {
        return Direct.FPDFText_HasUnicodeMapError(text, indexOf(offset)) == 1;
    }

    /** The words, in the order of drawing. One is cut in two wherever it does not go on in a line. */
    List<Piece> pieces() {
        List<Piece> pieces = new ArrayList<>();
        for (int start = 0, end = 0; start < chars.length(); start = end) {
            boolean goesOn = chars.charAt(end++) > ' ' || chars.charAt(start) == 0;
            if (goesOn) {
                while (end < chars.length() && (chars.charAt(end) > ' ' || chars.charAt(end) == 0)) {
                    end++;
                }
                addWord(start, end, pieces);
            }
        }
        return pieces;
    }

    Quad quadOf(int offset) {
        Quad box = boxOf(offset);
        Quad upright = level.get(offset) ? box : turned(box, offset);
        return stacked.get(offset) ? upright.carry(new Quad(1, 0, 0, 1, -1, 0)) : upright;
    }

    /** At the angle of the letter, whichever way its line runs. */
    Quad ownBoxOf(int offset) {
        return turned(boxOf(offset), offset);
    }

    /** Asking for every character would make a search several times slower, so a level word is known by its two ends. */
    private void addWord(int start, int end, List<Piece> pieces) {
        Quad first = boxOf(start);
        Quad last = end - start > 1 ? boxOf(end - 1) : first;
        double width = last.x() + last.alongX() - first.x();
        double top = Math.min(first.y(), last.y());
        double height = Math.max(first.y() + first.downY(), last.y() + last.downY()) - top;
        boolean inLine = (end - start > 1 ? last.x() >= first.x() : !Gap.isUnspaced(chars.charAt(start)))
                && width < 1.3 * (end - start) * height
                && height < 1.4 * Math.min(first.downY(), last.downY());
        if (inLine && ((last.x() > first.x() && last.y() == first.y()) || isLevel(start))) {
            level.set(start, end);
            pieces.add(new Piece(start, end, new Quad(first.x(), top, width, 0, 0, height)));
        } else {
            addLetterByLetter(start, end, pieces);
        }
    }

    /** It leaves the character's matrix among the numbers. */
    private boolean isLevel(int offset) {
        Direct.FPDFText_GetMatrix(text, indexOf(offset), AT_SCRATCH);
        float across = NUMBERS.getFloat(0);
        float up = NUMBERS.getFloat(4);
        return across >= 0 && Math.abs(up) <= 0.001 * across;
    }

    private void addLetterByLetter(int start, int end, List<Piece> pieces) {
        if (runsDownwards(start, end)) {
            stacked.set(start, end);
        }
        int from = start;
        Quad word = quadOf(start);
        for (int at = start + 1; at < end; at++) {
            Quad letter = quadOf(at);
            if (word.isEmpty() || letter.isEmpty() || adjoins(word, letter, at - from)) {
                word = letter.isEmpty() ? word : word.union(letter);
            } else {
                pieces.add(new Piece(from, at, word));
                from = at;
                word = letter;
            }
        }
        pieces.add(new Piece(from, end, word));
    }

    private static boolean adjoins(Quad word, Quad letter, int letters) {
        Area place = word.placeOf(letter);
        double room = Math.max(place.left() - 1, -place.right()) * word.width();
        boolean afterDropCapital = letters <= 2 && word.height() > 1.7 * letter.height();
        return place.top() < 0.8 && place.bottom() > 0.2 && room < 0.7 * word.height() && !afterDropCapital;
    }

    private boolean runsDownwards(int start, int end) {
        if (!Gap.isUnspaced(chars.charAt(start)) && !Gap.isUnspaced(chars.charAt(end - 1))) {
            return false;
        }
        int other = end - start > 1 ? start + 1 : stacked.previousSetBit(start);
        if (other < 0 || start - other > 3) {
            return false;
        }
        Quad first = turned(boxOf(start), start);
        Quad next = boxOf(other);
        return other < start
                || (Math.abs(first.along(next.middleX(), next.middleY()) - 0.5) < 0.5
                        && first.down(next.middleX(), next.middleY()) > 1);
    }

    /** PDFium's box is upright on the page, even around a slanted letter. */
    private Quad boxOf(int offset) {
        Direct.FPDFText_GetLooseCharBox(text, indexOf(offset), AT_SCRATCH);
        float left = NUMBERS.getFloat(0);
        float top = NUMBERS.getFloat(4);
        float width = NUMBERS.getFloat(8) - left;
        float height = top - NUMBERS.getFloat(12);
        return Float.isFinite(width + height) ? new Quad(left, -top, width, 0, 0, height) : Quad.NONE;
    }

    /** The letter's own box, from the upright one around it. */
    private Quad turned(Quad box, int offset) {
        if (isLevel(offset)) {
            return box;
        }
        double length = Math.hypot(NUMBERS.getFloat(0), NUMBERS.getFloat(4));
        double cos = NUMBERS.getFloat(0) / length;
        double sin = -NUMBERS.getFloat(4) / length;

        Direct.FPDFText_GetCharOrigin(text, indexOf(offset), AT_SCRATCH, AT_SCRATCH + Double.BYTES);
        double across = Math.abs(cos) + Math.abs(sin);
        double both = (box.alongX() + box.downY()) / across;
        double width = Math.abs(Math.abs(cos) - Math.abs(sin)) > 0.3
                ? (both + (box.alongX() - box.downY()) / (Math.abs(cos) - Math.abs(sin))) / 2
                // Near 45 degrees the upright box is square whatever the letter's shape, but its middle is half a
                // letter on.
                : 2
                        * Math.abs((box.middleX() - NUMBERS.getDouble(0)) * cos
                                + (box.middleY() + NUMBERS.getDouble(Double.BYTES)) * sin);
        return new Quad(box.middleX(), box.middleY(), cos, sin, -sin, cos)
                .part(new Area(-width / 2, (width - both) / 2, width / 2, (both - width) / 2));
    }

    /** Control codes that a font gives must not be taken for the gaps of a layout. */
    private char cleaned(char[] found, int at) {
        int character = found[at] == HYPHEN_OR_UNKNOWN ? Direct.FPDFText_GetUnicode(text, indexOf(at)) : found[at];
        boolean endsLine = character == '\n' || (character == '\r' && at + 1 < found.length && found[at + 1] == '\n');
        if (character == Gap.HYPHEN && at > 0 && Character.isLetterOrDigit(found[at - 1])) {
            return '-';
        }
        return endsLine ? '\n' : character == '\t' ? ' ' : 0;
    }

    /** Empty if the call has omitted some characters, as it does. */
    private static Optional<char[]> inBulk(Pointer handle, int count) {
        try (Memory buffer = new Memory(2L * count + 2)) {
            if (PDFIUM.FPDFText_GetText(handle, 0, count, buffer) != count + 1) {
                return Optional.empty();
            }
            char[] found = new char[count];
            buffer.getByteBuffer(0, 2L * count).asCharBuffer().get(found);
            return Optional.of(found);
        }
    }

    private char[] oneByOne(int count) {
        StringBuilder found = new StringBuilder();
        int[] all = new int[2 * count];
        for (int index = 0; index < count; index++) {
            int value = Direct.FPDFText_GetUnicode(text, index);
            int from = found.length();
            found.appendCodePoint(Character.isValidCodePoint(value) ? value : 0);
            Arrays.fill(all, from, found.length(), index);
        }
        indexes = all;
        return found.toString().toCharArray();
    }
}
