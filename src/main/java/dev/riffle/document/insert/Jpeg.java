package dev.riffle.document.insert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.document.export.PlainPdf;
import dev.riffle.model.Rotation;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;

/**
 * A JPEG file, which a PDF takes without decoding it. What a camera noted in it, such as where it was, is left out.
 *
 * @param turn how it must be turned to be upright
 */
record Jpeg(PlainPdf.Picture picture, Rotation turn) {
    // The second bytes of markers.
    private static final int FIRST_FRAME = 0xC0;
    private static final int LAST_FRAME = 0xC2;
    private static final int SCAN = 0xDA;
    private static final int EXIF = 0xE1;
    private static final int COLOUR_PROFILE = 0xE2;
    private static final int ADOBE = 0xEE;
    private static final int COMMENT = 0xFE;

    private static final int ORIENTATION = 0x0112;

    /** Throws {@link IllegalArgumentException} or {@link IndexOutOfBoundsException} if it is damaged. */
    static Jpeg of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        kept.write(bytes, 0, 2);
        Rotation turn = Rotation.NONE;
        int frame = -1;
        int at = 2;
        while ((bytes[at + 1] & 255) != SCAN) {
            int marker = bytes[at + 1] & 255;
            int length = marker == 0xFF ? 1 : 2 + in.getChar(at + 2);
            frame = marker >= FIRST_FRAME && marker <= LAST_FRAME ? at : frame;
            if (marker == EXIF && new String(bytes, at + 4, 4, ISO_8859_1).equals("Exif")) {
                try {
                    turn = turnIn(in.slice(at + 10, length - 10));
                } catch (IndexOutOfBoundsException damagedExif) {
                    // The picture itself may be sound, and the Exif data is left out anyway.
                }
            }
            if (marker < EXIF || marker == COLOUR_PROFILE || marker == ADOBE || marker > COMMENT) {
                kept.write(bytes, at, length);
            }
            at += length;
        }
        if (frame < 0) {
            throw new IllegalArgumentException("no frame of a kind that PDF has");
        }
        kept.write(bytes, at, bytes.length - at);
        // Photoshop, which wrote nearly all CMYK JPEGs, stores their values inverted.
        String colours = bytes[frame + 9] == 1
                ? "/DeviceGray"
                : bytes[frame + 9] == 3 ? "/DeviceRGB" : "/DeviceCMYK/Decode[1 0 1 0 1 0 1 0]";
        return new Jpeg(
                new PlainPdf.Picture(
                        in.getChar(frame + 7), in.getChar(frame + 5), colours, "/DCTDecode", kept.toByteArray()),
                turn);
    }

    private static Rotation turnIn(ByteBuffer exif) {
        exif.order(exif.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int table = exif.getInt(4);
        for (int entry = table + 2;
                entry < table + 2 + 12 * exif.getChar(table) && entry + 12 <= exif.limit();
                entry += 12) {
            if (exif.getChar(entry) == ORIENTATION) {
                return Map.of(3, Rotation.HALF, 6, Rotation.RIGHT, 8, Rotation.LEFT)
                        .getOrDefault((int) exif.getChar(entry + 8), Rotation.NONE);
            }
        }
        return Rotation.NONE;
    }
}
