package dev.riffle.testing;

import java.util.Locale;
import java.util.Random;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** Makes up floor plans on sheets of A3, each with a frame, a grid of bays and walls of its own. */
public final class Plans {
    public static final PDRectangle SHEET = new PDRectangle(1191, 842);

    /** In points. At 1:100 it is 5 m. */
    public static final double BAY = 5000 / 100.0 / 25.4 * 72;

    private Plans() {}

    /** The content of a sheet that is shifted so far to the right, and whose one free wall has moved so far. Both are in points. */
    public static String sheet(int number, double shift, double wallMoved) {
        Random random = new Random(number);
        StringBuilder content = new StringBuilder(
                String.format(Locale.ROOT, "1 0 0 1 %.3f 0 cm 1 w 30 30 1131 782 re S 0.25 w ", shift));
        for (int line = 0; line < 7; line++) {
            content.append(String.format(Locale.ROOT, "%1$.3f 80 m %1$.3f 760 l S ", 100 + line * BAY));
        }
        for (int line = 0; line < 5; line++) {
            content.append(String.format(Locale.ROOT, "80 %1$.3f m 1000 %1$.3f l S ", 120 + line * BAY));
        }
        for (int wall = 0; wall < 24; wall++) {
            boolean isLevel = random.nextBoolean();
            content.append(String.format(
                    Locale.ROOT,
                    "%d %d %d %d re f ",
                    420 + random.nextInt(500),
                    130 + random.nextInt(500),
                    isLevel ? 90 : 4,
                    isLevel ? 4 : 90));
        }
        return content + String.format(Locale.ROOT, "1 w %1$.3f 430 m %1$.3f 520 l S", 290 + wallMoved);
    }
}
