package dev.riffle.formats;

import dev.riffle.model.ImageFormat;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.IntBuffer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Opaque ARGB pixels to encode, row by row, on the heap or in a native bitmap. */
public record Picture(IntBuffer argb, int width, int height, double pixelsPerPoint) {
    /** High, since JPEG rings around the edges of text. */
    private static final float JPEG_QUALITY = 0.9f;

    public void write(ImageFormat format, OutputStream out) throws IOException {
        switch (format) {
            case PNG -> new Png(this, out).write();
            case JPEG -> writeJpeg(out, JPEG_QUALITY);
        }
    }

    public void readRow(int y, int[] row) {
        argb.get(y * width, row);
    }

    /** Most pages have no colour, and as grey are a third of the data. */
    public boolean isGrey() {
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            readRow(y, row);
            int colour = 0;
            for (int pixel : row) {
                colour |= pixel ^ pixel >> 8;
            }
            if ((colour & 0xFFFF) != 0) {
                return false;
            }
        }
        return true;
    }

    /** The quality is from 0 to 1. */
    public void writeJpeg(OutputStream out, float quality) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality);
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(asBytes(), null, null), settings);
        } finally {
            writer.dispose();
        }
    }

    /** The layouts that the JPEG writer takes without converting each pixel. */
    private BufferedImage asBytes() {
        boolean grey = isGrey();
        BufferedImage image =
                new BufferedImage(width, height, grey ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_3BYTE_BGR);
        byte[] bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int[] row = new int[width];
        for (int y = 0, to = 0; y < height; y++) {
            readRow(y, row);
            for (int pixel : row) {
                bytes[to++] = (byte) pixel;
                if (!grey) {
                    bytes[to++] = (byte) (pixel >> 8);
                    bytes[to++] = (byte) (pixel >> 16);
                }
            }
        }
        return image;
    }
}
