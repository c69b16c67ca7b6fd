package dev.riffle.pdfium;

import dev.riffle.model.Look;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.Rotation;
import java.nio.IntBuffer;
import java.util.Arrays;

/** Turns DeviceCMYK into the colours that PDFium gives it. PDFium draws a grid of inks once, and other inks are interpolated from that. */
final class Cmyk {
    /** The grid has an ink at every 16 of 256, and at both ends. */
    private static final int STEPS = 17;

    /** For each ink, how far its next step is in the grid. */
    private static final int[] STRIDES = {1, STEPS, STEPS * STEPS, STEPS * STEPS * STEPS};

    /** Blue, green and red, with 16 bits for each. */
    private final long[] grid = new long[STEPS * STRIDES[3]];

    Cmyk() throws PdfException {
        int side = STEPS * STEPS;
        StringBuilder content =
                new StringBuilder("200 0 0 100 0 0 cm BI/W " + side + "/H " + side + "/BPC 8/CS/CMYK ID ");
        for (int at = 0; at < grid.length; at++) {
            for (int stride : STRIDES) {
                content.append((char) Math.min(255, at / stride % STEPS * 16));
            }
        }
        Raster raster = new Raster(new PageId(0, 0), side, side, Rotation.NONE, Look.CONTENT_ONLY);
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            SamplePage.draw(content + " EI", bitmap, raster);
            IntBuffer argb = bitmap.bytes().asIntBuffer();
            Arrays.setAll(
                    grid,
                    at -> (argb.get(at) & 0xFF) | (argb.get(at) & 0xFF00) << 8 | (argb.get(at) & 0xFF0000L) << 16);
        }
    }

    /** In place. Each pixel has cyan in its lowest byte, and becomes ARGB. */
    void convert(IntBuffer pixels, int width, boolean isInverted) {
        int[] line = new int[width];
        for (int start = 0; start < pixels.limit(); start += width) {
            pixels.get(start, line);
            for (int at = 0; at < width; at++) {
                line[at] = argbOf(isInverted ? ~line[at] : line[at]);
            }
            pixels.put(start, line);
        }
    }

    /** It goes from the corner of the grid's cell to the opposite one, first along the ink that is furthest from that corner. */
    private int argbOf(int inks) {
        int corner =
                (inks >> 4 & 15) + STEPS * ((inks >> 12 & 15) + STEPS * ((inks >> 20 & 15) + STEPS * (inks >>> 28)));
        // Each has an ink's way from the corner in its high half, and its stride in its low one.
        int cyan = (inks & 15) << 16 | 1;
        int magenta = (inks >> 8 & 15) << 16 | STEPS;
        int yellow = (inks >> 16 & 15) << 16 | STEPS * STEPS;
        int black = (inks >> 24 & 15) << 16 | STEPS * STEPS * STEPS;
        int high = Math.min(Math.max(cyan, magenta), Math.max(yellow, black));
        int low = Math.max(Math.min(cyan, magenta), Math.min(yellow, black));
        int first = Math.max(Math.max(cyan, magenta), Math.max(yellow, black));
        int second = Math.max(high, low);
        int third = Math.min(high, low);
        int last = Math.min(Math.min(cyan, magenta), Math.min(yellow, black));
        long sum = 0x000800080008L
                + grid[corner] * (16 - (first >> 16))
                + grid[corner + (char) first] * ((first >> 16) - (second >> 16))
                + grid[corner + (char) (first + second)] * ((second >> 16) - (third >> 16))
                + grid[corner + (char) (first + second + third)] * ((third >> 16) - (last >> 16))
                + grid[corner + (char) (first + second + third + last)] * (last >> 16);
        return 0xFF000000 | (int) ((sum >>> 4 & 0xFF) | (sum >>> 12 & 0xFF00) | (sum >>> 20 & 0xFF0000));
    }
}
