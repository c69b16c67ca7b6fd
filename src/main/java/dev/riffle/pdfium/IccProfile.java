package dev.riffle.pdfium;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.WritableRaster;
import java.util.function.Consumer;

/** Turns the colours of a picture with an ICCBased colour space into sRGB, a line at a time. */
final class IccProfile implements Consumer<int[]> {
    private static final int CHANNELS = 3;

    private final int components;
    private final ColorConvertOp conversion;

    /** @throws IllegalArgumentException if the bytes are no profile for that many components */
    IccProfile(byte[] bytes, int components) {
        ICC_Profile own = ICC_Profile.getInstance(bytes);
        if (own.getColorSpaceType() != (components == 1 ? ColorSpace.TYPE_GRAY : ColorSpace.TYPE_RGB)) {
            throw new IllegalArgumentException("the profile is for other colours");
        }
        this.components = components;
        conversion = new ColorConvertOp(new ICC_Profile[] {own, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null);
        // A damaged profile shows itself only when it is first used.
        accept(new int[1]);
    }

    @Override
    public void accept(int[] line) {
        WritableRaster own = rasterOf(line.length, components);
        WritableRaster shown = rasterOf(line.length, CHANNELS);
        byte[] from = ((DataBufferByte) own.getDataBuffer()).getData();
        for (int at = 0, next = 0; at < line.length; at++) {
            for (int shift = 8 * (components - 1); shift >= 0; shift -= 8) {
                from[next++] = (byte) (line[at] >> shift);
            }
        }
        conversion.filter(own, shown);
        byte[] to = ((DataBufferByte) shown.getDataBuffer()).getData();
        for (int at = 0, next = 0; at < line.length; at++, next += CHANNELS) {
            line[at] = 0xFF000000 | (to[next] & 255) << 16 | (to[next + 1] & 255) << 8 | (to[next + 2] & 255);
        }
    }

    private static WritableRaster rasterOf(int width, int bands) {
        return WritableRaster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, 1, bands, null);
    }
}
