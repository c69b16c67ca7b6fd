package dev.riffle.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.geometry.Rotation;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A JPEG file, which a PDF takes without decoding it. What a camera noted in it, such as where it was, is left out.
 *
 * @param turn how it must be turned to be upright
 */
public record Jpeg(PlainPdf.Picture picture, Rotation turn) {
    // The second bytes of markers.
    private static final int FIRST_FRAME = 0xC0;
    private static final int LAST_FRAME = 0xC2;
    private static final int FIRST_RESTART = 0xD0;
    private static final int LAST_RESTART = 0xD7;
    private static final int END = 0xD9;
    private static final int SCAN = 0xDA;
    private static final int EXIF = 0xE1;
    private static final int COLOUR_PROFILE = 0xE2;
    private static final int ADOBE = 0xEE;
    private static final int COMMENT = 0xFE;

    private static final int ORIENTATION = 0x0112;

    /** Throws {@link IllegalArgumentException} or {@link IndexOutOfBoundsException} if it is damaged. */
    public static Jpeg of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        kept.write(bytes, 0, 2);
        Rotation turn = Rotation.NONE;
        int frame = -1;
        int at = 2;
        // Phones put further pictures, or a video, behind the end, with notes of their own.
        while (at + 1 < bytes.length && (bytes[at + 1] & 255) != END) {
            int marker = bytes[at + 1] & 255;
            int length = marker == 0xFF ? 1 : 2 + in.getChar(at + 2);
            length = marker == SCAN ? nextMarker(bytes, at + length) - at : length;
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
        kept.write(0xFF);
        kept.write(END);
        // Photoshop, which wrote nearly all CMYK JPEGs, stores their values inverted.
        String colours = bytes[frame + 9] == 1
                ? "/DeviceGray"
                : bytes[frame + 9] == 3 ? "/DeviceRGB" : "/DeviceCMYK/Decode[1 0 1 0 1 0 1 0]";
        return new Jpeg(
                new PlainPdf.Picture(
                        in.getChar(frame + 7), in.getChar(frame + 5), colours, 8, "/DCTDecode", kept.toByteArray()),
                turn);
    }

    /** Within a scan, 0xFF is followed by zero or by a restart marker. The end of the file, if that is cut short. */
    private static int nextMarker(byte[] bytes, int from) {
        for (int at = from; at + 1 < bytes.length; at++) {
            int next = bytes[at + 1] & 255;
            if (bytes[at] == (byte) 0xFF && next != 0 && (next < FIRST_RESTART || next > LAST_RESTART)) {
                return at;
            }
        }
        return bytes.length;
    }

    /** A picture that is stored mirrored is set upright, and stays mirrored. */
    private static Rotation turnIn(ByteBuffer exif) {
        exif.order(exif.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int table = exif.getInt(4);
        for (int entry = table + 2;
                entry < table + 2 + 12 * exif.getChar(table) && entry + 12 <= exif.limit();
                entry += 12) {
            if (exif.getChar(entry) == ORIENTATION) {
                return switch (exif.getChar(entry + 8)) {
                    case 3, 4 -> Rotation.HALF;
                    case 5, 6 -> Rotation.RIGHT;
                    case 7, 8 -> Rotation.LEFT;
                    default -> Rotation.NONE;
                };
            }
        }
        return Rotation.NONE;
    }
}
