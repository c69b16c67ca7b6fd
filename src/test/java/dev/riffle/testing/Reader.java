package dev.riffle.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.model.Pixels;
import dev.riffle.model.geometry.Area;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** The programs that people will open Riffle's files with. Each draws the first page at two pixels a point. */
public enum Reader {
    POPPLER,
    MUPDF;

    public static final String ARE_PRESENT = "dev.riffle.testing.Reader#arePresent";

    public static boolean arePresent() {
        return Programs.isInstalled("pdftoppm") && Programs.isInstalled("mutool") && Qpdf.isPresent();
    }

    public BufferedImage draw(Path file, String password) throws IOException, InterruptedException {
        Path stem = file.resolveSibling(file.getFileName() + "-" + name());
        Path image = Path.of(stem + ".png");
        if (this == POPPLER) {
            Programs.run("pdftoppm", "-q", "-r", 144, "-cropbox", "-singlefile", "-png", "-upw", password, file, stem);
        } else {
            Programs.run("mutool", "draw", "-q", "-r", 144, "-p", password, "-o", image, file, 1);
        }
        return ImageIO.read(image.toFile());
    }

    /** Of all that is not white within a part of a picture, in fractions of the whole. */
    public static Optional<Area> inkIn(BufferedImage image, Area part) {
        double width = image.getWidth();
        double height = image.getHeight();
        return IntStream.range((int) (part.top() * height), (int) (part.bottom() * height))
                .boxed()
                .flatMap(y -> IntStream.range((int) (part.left() * width), (int) (part.right() * width))
                        .filter(x -> (image.getRGB(x, y) & 0xE0E0E0) != 0xE0E0E0)
                        .mapToObj(x -> new Area(x / width, y / height, (x + 1) / width, (y + 1) / height)))
                .reduce(Area::union);
    }

    public static BufferedImage imageOf(Pixels pixels) {
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, pixels.width(), pixels.height(), pixels.argb(), 0, pixels.width());
        return image;
    }

    public static void assertNear(Area found, Area expected, double tolerance, Object what) {
        assertThat(new double[] {found.left(), found.top(), found.right(), found.bottom()})
                .as("%s", what)
                .containsExactly(
                        new double[] {expected.left(), expected.top(), expected.right(), expected.bottom()},
                        within(tolerance));
    }
}
