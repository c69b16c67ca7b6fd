package dev.riffle.pdfium;

import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Quad;
import java.nio.IntBuffer;

/** Paints a picture at an angle, as a scan that has been straightened lies. Each pixel is a blend of the four nearest. */
final class Slanting {
    /** Places in the picture are counted in 65,536ths of a pixel. */
    private static final int ONE = 1 << 16;

    private Slanting() {}

    /** The picture has about the size of its place, which is in pixels. The part lies within the bitmap. */
    static void paint(Bitmap picture, Quad place, Rect part, Bitmap bitmap) {
        int width = picture.area().width();
        int height = picture.area().height();
        int[] from = new int[width * height];
        picture.bytes().asIntBuffer().get(from);
        IntBuffer out = bitmap.bytes().asIntBuffer();
        Rect inside = part.relativeTo(bitmap.area());
        int[] line = new int[part.width()];
        long stepX = Math.round(ONE * (place.along(1, 0) - place.along(0, 0)) * width);
        long stepY = Math.round(ONE * (place.down(1, 0) - place.down(0, 0)) * height);
        for (int row = 0; row < part.height(); row++) {
            int start = (inside.y() + row) * bitmap.area().width() + inside.x();
            // Measured from the page's own first column, so that neighbouring tiles agree.
            long x = Math.round(ONE * (place.along(0.5, part.y() + row + 0.5) * width - 0.5)) + stepX * part.x();
            long y = Math.round(ONE * (place.down(0.5, part.y() + row + 0.5) * height - 0.5)) + stepY * part.x();
            out.get(start, line);
            paintLine(from, width, height, x, y, stepX, stepY, line);
            out.put(start, line);
        }
    }

    private static void paintLine(
            int[] from, int width, int height, long firstX, long firstY, long stepX, long stepY, int[] line) {
        long x = firstX;
        long y = firstY;
        for (int at = 0; at < line.length; at++, x += stepX, y += stepY) {
            if (x >= 0 && y >= 0 && x >> 16 < width - 1 && y >> 16 < height - 1) {
                int corner = (int) (y >> 16) * width + (int) (x >> 16);
                int right = (int) (x >> 8) & 255;
                line[at] = blend(
                        blend(from[corner], from[corner + 1], right),
                        blend(from[corner + width], from[corner + width + 1], right),
                        (int) (y >> 8) & 255);
            } else if (x >= -ONE / 2 && y >= -ONE / 2 && (x + ONE / 2) >> 16 < width && (y + ONE / 2) >> 16 < height) {
                line[at] = from[(int) ((y + ONE / 2) >> 16) * width + (int) ((x + ONE / 2) >> 16)];
            }
        }
    }

    /** The share is that of the second, out of 256. */
    private static int blend(int one, int other, int share) {
        int redAndBlue = ((one & 0xFF00FF) * (256 - share) + (other & 0xFF00FF) * share + 0x800080) >>> 8;
        int green = ((one & 0xFF00) * (256 - share) + (other & 0xFF00) * share + 0x8000) >>> 8;
        return 0xFF000000 | (redAndBlue & 0xFF00FF) | (green & 0xFF00);
    }
}
