package dev.riffle.pdf.marks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.mark.Cubics;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Writes glyphs as a CID-keyed font in the Compact Font Format. Each one's CID is its place in the list, counted from 1. */
final class CffFont {
    // Operators of dictionaries. One above 255 is written as 12 and its lower byte.
    private static final int FONT_BBOX = 5;
    private static final int CHARSET = 15;
    private static final int CHAR_STRINGS = 17;
    private static final int PRIVATE = 18;
    private static final int DEFAULT_WIDTH = 20;
    private static final int REGISTRY_ORDERING_SUPPLEMENT = 0xC1E;
    private static final int CID_COUNT = 0xC22;
    private static final int FD_ARRAY = 0xC24;
    private static final int FD_SELECT = 0xC25;

    // Operators of glyphs.
    private static final int LINE = 5;
    private static final int CURVE = 8;
    private static final int END = 14;
    private static final int MOVE = 21;

    /** The ids of a font's own strings start here. */
    private static final int FIRST_STRING = 391;

    private CffFont() {}

    /** There must be a glyph. */
    static byte[] bytesOf(String name, List<Glyph> glyphs, Rectangle2D bounds) {
        int count = glyphs.size() + 1;
        byte[] head = join(new byte[] {1, 0, 4, 4}, index(List.of(name.getBytes(ISO_8859_1))));
        byte[] strings =
                join(index(List.of("Adobe".getBytes(ISO_8859_1), "Identity".getBytes(ISO_8859_1))), index(List.of()));
        // One range of CIDs from 1, and one range of glyphs that use the only font dictionary.
        byte[] charset = ByteBuffer.allocate(5)
                .put((byte) 2)
                .putShort((short) 1)
                .putShort((short) (count - 2))
                .array();
        byte[] selection = ByteBuffer.allocate(8)
                .put((byte) 3)
                .putShort((short) 1)
                .putShort((short) 0)
                .put((byte) 0)
                .putShort((short) count)
                .array();
        byte[] shapes =
                index(Stream.concat(Stream.of(new byte[] {END}), glyphs.stream().map(CffFont::programOf))
                        .toList());
        byte[] hints = entry(DEFAULT_WIDTH, 0);
        IntFunction<byte[]> top = start -> index(List.of(join(
                entry(REGISTRY_ORDERING_SUPPLEMENT, FIRST_STRING, FIRST_STRING + 1, 0),
                entry(FONT_BBOX, (int) bounds.getMinX(), (int) bounds.getMinY(), (int) bounds.getMaxX(), (int)
                        bounds.getMaxY()),
                entry(CID_COUNT, count),
                entry(CHARSET, start),
                entry(FD_SELECT, start + charset.length),
                entry(CHAR_STRINGS, start + charset.length + selection.length),
                entry(FD_ARRAY, start + charset.length + selection.length + shapes.length + hints.length))));
        // Every number takes five bytes, so the top dictionary is as long whatever its offsets are.
        int start = head.length + top.apply(0).length + strings.length;
        byte[] fonts =
                index(List.of(entry(PRIVATE, hints.length, start + charset.length + selection.length + shapes.length)));
        return join(head, top.apply(start), strings, charset, selection, shapes, hints, fonts);
    }

    /** Its width, and then each step relative to the last. Points are rounded first, so that no error adds up. */
    private static byte[] programOf(Glyph glyph) {
        ByteArrayOutputStream program = new ByteArrayOutputStream();
        writeShort(program, Math.round(glyph.advance()));
        long[] last = new long[2];
        Cubics.trace(glyph.outline(), (step, points) -> {
            for (int at = 0; at < points.length; at++) {
                writeShort(program, Math.round(points[at]) - last[at % 2]);
                last[at % 2] = Math.round(points[at]);
            }
            if (step != Cubics.Step.CLOSE) {
                program.write(step == Cubics.Step.MOVE ? MOVE : step == Cubics.Step.LINE ? LINE : CURVE);
            }
        });
        program.write(END);
        return program.toByteArray();
    }

    private static void writeShort(ByteArrayOutputStream program, long number) {
        program.writeBytes(
                ByteBuffer.allocate(3).put((byte) 28).putShort((short) number).array());
    }

    private static byte[] entry(int operator, int... operands) {
        ByteBuffer entry = ByteBuffer.allocate(5 * operands.length + (operator > 255 ? 2 : 1));
        Arrays.stream(operands).forEach(operand -> entry.put((byte) 29).putInt(operand));
        return (operator > 255 ? entry.putShort((short) operator) : entry.put((byte) operator)).array();
    }

    private static byte[] index(List<byte[]> items) {
        if (items.isEmpty()) {
            return new byte[2];
        }
        ByteBuffer offsets = ByteBuffer.allocate(7 + Integer.BYTES * items.size());
        int offset = 1;
        offsets.putShort((short) items.size()).put((byte) Integer.BYTES).putInt(offset);
        for (byte[] item : items) {
            offset += item.length;
            offsets.putInt(offset);
        }
        return join(offsets.array(), join(items.toArray(byte[][]::new)));
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }
}
