package dev.riffle.document.insert;

import dev.riffle.document.export.PlainPdf;
import dev.riffle.model.PageSize;
import dev.riffle.model.Rotation;
import dev.riffle.system.PdfHeader;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Makes a PDF of a JPEG, PNG, GIF, BMP or TIFF file, with a page for each picture of a TIFF. */
final class PicturePages {
    private static final long MOST_PIXELS = 64_000_000;
    private static final long LARGEST_JPEG_BYTES = 100L << 20;

    /** A picture whose two resolutions differ by more has one of them wrong. */
    private static final int MOST_UNEVEN = 8;

    private PicturePages() {}

    static boolean canRead(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file) || PdfHeader.isIn(file)) {
            return false;
        }
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            return ImageIO.getImageReaders(in).hasNext();
        }
    }

    static void write(Path file, PageSize paper, Path empty) throws IOException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile());
                PlainPdf pdf = new PlainPdf(empty)) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            String format = reader.getFormatName().toLowerCase(Locale.ROOT);
            if (format.equals("jpeg")) {
                if (Files.size(file) > LARGEST_JPEG_BYTES) {
                    throw new IOException("it is larger than " + (LARGEST_JPEG_BYTES >> 20) + " MiB");
                }
                Jpeg jpeg = Jpeg.of(Files.readAllBytes(file));
                add(pdf, 0, jpeg.picture(), 1, jpeg.turn(), paper);
            } else {
                for (int index = 0; index < (format.startsWith("tif") ? reader.getNumImages(true) : 1); index++) {
                    add(pdf, index, decoded(reader, index), pixelHeight(reader, index), Rotation.NONE, paper);
                }
            }
            pdf.finish();
        } catch (IIOException | IndexOutOfBoundsException | IllegalArgumentException damaged) {
            throw new IOException("the picture is damaged, or of a kind that Riffle cannot read", damaged);
        }
    }

    private static void add(
            PlainPdf pdf, int index, PlainPdf.Picture picture, double pixelHeight, Rotation turn, PageSize paper)
            throws IOException {
        PageSize pixels = new PageSize(picture.width(), picture.height() * pixelHeight);
        PageSize size = pixels.scaled(Math.max(
                pixels.scaleToFit(paper.widthPoints(), paper.heightPoints()),
                pixels.scaleToFit(paper.heightPoints(), paper.widthPoints())));
        pdf.add(index, size, turn, picture, size);
    }

    /** In widths of a pixel. Those of a fax are often twice as high as they are wide. */
    private static double pixelHeight(ImageReader reader, int index) throws IOException {
        IIOMetadataNode facts = (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_1.0");
        double[] sizes = Stream.of("VerticalPixelSize", "HorizontalPixelSize")
                .map(name -> facts.getElementsByTagName(name).item(0))
                .mapToDouble(size -> size instanceof IIOMetadataNode known
                        ? Double.parseDouble(known.getAttribute("value"))
                        : Double.NaN)
                .toArray();
        double height = sizes[0] / sizes[1];
        return height > 1.0 / MOST_UNEVEN && height < MOST_UNEVEN ? height : 1;
    }

    private static PlainPdf.Picture decoded(ImageReader reader, int index) throws IOException {
        if ((long) reader.getWidth(index) * reader.getHeight(index) > MOST_PIXELS) {
            throw new IOException("it has more than " + MOST_PIXELS / 1_000_000 + " million pixels");
        }
        BufferedImage image = reader.read(index);
        int width = image.getWidth();
        // Unlike getRGB, drawing does not lighten greys.
        BufferedImage row = new BufferedImage(width, 1, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = row.createGraphics();
        pen.setComposite(AlphaComposite.Src);
        IntFunction<int[]> rows = y -> {
            pen.drawImage(image, 0, -y, null);
            return row.getRGB(0, 0, width, 1, null, 0, width);
        };
        return isBlackAndWhite(image)
                ? PlainPdf.Picture.bilevel(width, image.getHeight(), rows)
                : PlainPdf.Picture.deflated(
                        width, image.getHeight(), image.getColorModel().getNumColorComponents() == 1, rows);
    }

    private static boolean isBlackAndWhite(BufferedImage image) {
        return image.getColorModel() instanceof IndexColorModel palette
                && palette.getMapSize() == 2
                && IntStream.of(0, 1).map(palette::getRGB).allMatch(argb -> argb == 0xFF000000 || argb == 0xFFFFFFFF);
    }
}
