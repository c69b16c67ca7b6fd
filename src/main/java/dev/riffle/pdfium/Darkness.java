package dev.riffle.pdfium;

import dev.riffle.model.Rect;
import java.nio.IntBuffer;
import java.util.List;

/** Turns a drawn page light on dark. PDFium's own colour schemes would paint every filled shape one colour. */
final class Darkness {
    /** What white and black become. pages.css gives undrawn paper the same grey. */
    private static final int PAPER = 0x22;

    private static final int INK = 0xE4;

    /**
     * A pixel that is lighter than this, and less tinted than {@link #PAPER_TINT}, counts as paper. That includes a
     * yellowed scan with text on it, when it is drawn small.
     */
    private static final int PAPER_LIGHTNESS = 170;

    private static final int PAPER_TINT = 60;

    private Darkness() {}

    /** A scan or a chart is mostly paper, and should darken like text. A photograph is not. */
    static boolean isPhotograph(Bitmap smallPage, Rect image) {
        IntBuffer pixels = smallPage.bytes().asIntBuffer();
        long paper = 0;
        for (int y = image.y(); y < image.bottom(); y++) {
            for (int x = image.x(); x < image.right(); x++) {
                int pixel = pixels.get(y * smallPage.area().width() + x);
                paper += least(pixel) > PAPER_LIGHTNESS && most(pixel) - least(pixel) < PAPER_TINT ? 1 : 0;
            }
        }
        // An image of a few pixels is a rule, a bullet or a glyph.
        return Math.min(image.width(), image.height()) > 6 && paper < image.area() * 0.6;
    }

    /** Mirrors each pixel's lightness, which keeps its hue, except within the given rectangles of the page. */
    static void apply(Bitmap bitmap, List<Rect> photographs) {
        Rect area = bitmap.area();
        IntBuffer pixels = bitmap.bytes().asIntBuffer();
        int[] before = new int[area.width()];
        int[] after = new int[area.width()];
        for (int y = 0; y < area.height(); y++) {
            pixels.get(y * area.width(), before);
            for (int x = 0; x < before.length; x++) {
                after[x] = x > 0 && before[x] == before[x - 1] ? after[x - 1] : mirror(before[x]);
            }
            for (Rect photograph : photographs) {
                Rect kept = photograph.intersection(new Rect(area.x(), area.y() + y, area.width(), 1));
                if (!kept.isEmpty()) {
                    System.arraycopy(before, kept.x() - area.x(), after, kept.x() - area.x(), kept.width());
                }
            }
            pixels.put(y * area.width(), after);
        }
    }

    private static int mirror(int pixel) {
        int most = most(pixel);
        int least = least(pixel);
        int shift = 255 - most - least;
        // Blue is made lighter. By this measure pure blue is as light as pure red, yet it is unreadable on grey.
        int lift = Math.max(0, (pixel & 255) - Math.max(pixel >> 16 & 255, pixel >> 8 & 255)) * 2 / 5;
        return 0xFF000000
                | tone((pixel >> 16 & 255) + shift, lift) << 16
                | tone((pixel >> 8 & 255) + shift, lift) << 8
                | tone((pixel & 255) + shift, lift);
    }

    private static int tone(int channel, int lift) {
        return PAPER + (channel + (255 - channel) * lift / 255) * (INK - PAPER) / 255;
    }

    private static int most(int pixel) {
        return Math.max(pixel >> 16 & 255, Math.max(pixel >> 8 & 255, pixel & 255));
    }

    private static int least(int pixel) {
        return Math.min(pixel >> 16 & 255, Math.min(pixel >> 8 & 255, pixel & 255));
    }
}
