package dev.riffle.app.mark;

import dev.riffle.model.Pixels;
import dev.riffle.model.Rect;
import dev.riffle.model.mark.PngFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes the picture of a signature: its ink on a transparent background. That is too slow for the JavaFX thread. */
final class SignaturePictures {

    /** An alpha value. A fainter pixel counts as the grain of the paper. */
    private static final int FAINTEST_INK = 40;

    private SignaturePictures() {}

    /** Makes the paper of a photograph or a scan transparent. */
    static Image inkOfPhotograph(Pixels picture) throws IOException {
        return new Image(new ByteArrayInputStream(inkOf(withoutPaper(picture))
                .orElseThrow(() -> new IOException("it is blank"))
                .bytes()));
    }

    static Pixels pixelsOf(Image image) {
        int width = (int) image.getWidth();
        int[] argb = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), argb, 0, width);
        return new Pixels(width, (int) image.getHeight(), argb);
    }

    /** The picture cropped to its ink. Empty if it has none. */
    static Optional<PngFile> inkOf(Pixels all) throws IOException {
        IntSummaryStatistics across = new IntSummaryStatistics();
        IntSummaryStatistics down = new IntSummaryStatistics();
        for (int at = 0; at < all.argb().length; at++) {
            if (all.argb()[at] >>> 24 >= FAINTEST_INK) {
                across.accept(at % all.width());
                down.accept(at / all.width());
            }
        }
        if (across.getCount() == 0) {
            return Optional.empty();
        }
        return Optional.of(
                pngOf(all.crop(Rect.between(across.getMin(), down.getMin(), across.getMax() + 1, down.getMax() + 1))));
    }

    static PngFile pngOf(Pixels ink) throws IOException {
        BufferedImage image = new BufferedImage(ink.width(), ink.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, ink.width(), ink.height(), ink.argb(), 0, ink.width());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        // Without a cache in memory, ImageIO would put the signature into a temporary file.
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        }
        return new PngFile(png.toByteArray());
    }

    static boolean isSound(PngFile picture) {
        try {
            return ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(picture.bytes()))) != null
                    && picture.aspect() > 0;
        } catch (IOException | RuntimeException damaged) {
            return false;
        }
    }

    /** Most of the picture is paper, so its usual lightness counts as white. A picture with transparent pixels is left as it is. */
    private static Pixels withoutPaper(Pixels picture) {
        int[] argb = picture.argb();
        if (Arrays.stream(argb).anyMatch(pixel -> pixel >>> 24 == 0)) {
            return picture;
        }
        double paper = Math.max(
                1,
                Arrays.stream(argb).map(SignaturePictures::lightnessOf).sorted().toArray()[argb.length * 3 / 4]);
        return new Pixels(
                picture.width(),
                picture.height(),
                Arrays.stream(argb)
                        .map(pixel ->
                                (int) (255 * Math.max(0, Math.min((0.78 - lightnessOf(pixel) / paper) / 0.25, 1))) << 24
                                        | (pixel & 0xFFFFFF))
                        .map(pixel -> pixel >>> 24 == 0 ? 0 : pixel)
                        .toArray());
    }

    private static int lightnessOf(int pixel) {
        return (3 * (pixel >> 16 & 255) + 6 * (pixel >> 8 & 255) + (pixel & 255)) / 10;
    }
}
