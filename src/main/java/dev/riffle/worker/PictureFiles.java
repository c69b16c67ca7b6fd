package dev.riffle.worker;

import dev.riffle.formats.Jpeg;
import dev.riffle.formats.PlainPdf;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.protocol.ConvertPicture;
import dev.riffle.protocol.DecodePicture;
import dev.riffle.protocol.Open;
import dev.riffle.system.FileErrors;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** The services that read a JPEG, PNG, GIF, BMP or TIFF file. */
final class PictureFiles {
    private static final long MOST_PIXELS = 64_000_000;
    private static final long LARGEST_JPEG_BYTES = 100L << 20;

    /** To reduce a mark's picture from. Of one that has several times as many, some are skipped. */
    private static final int ENOUGH_PIXELS_A_SIDE = 3 * DecodePicture.LONGEST_SIDE;

    /** A picture whose two resolutions differ by more has one of them wrong. */
    private static final int MOST_UNEVEN = 8;

    private interface Reading<T> {
        T from(Path file, ImageReader reader, String format) throws IOException;
    }

    private PictureFiles() {}

    /** Each picture of a TIFF gets a page. */
    static boolean convert(ConvertPicture request, OutputStream out) throws PdfException {
        return read(request.file(), (file, reader, format) -> {
            PlainPdf pdf = new PlainPdf(out);
            if (format.equals("jpeg")) {
                Jpeg jpeg = jpegOf(file);
                add(pdf, 0, jpeg.picture(), 1, jpeg.turn(), request.paper());
            } else {
                for (int index = 0; index < (format.startsWith("tif") ? reader.getNumImages(true) : 1); index++) {
                    add(
                            pdf,
                            index,
                            stored(decoded(reader, index)),
                            pixelHeight(reader, index),
                            Rotation.NONE,
                            request.paper());
                }
            }
            pdf.finish();
            return true;
        });
    }

    static Pixels decode(DecodePicture request) throws PdfException {
        return read(request.file(), (file, reader, format) -> {
            ImageReadParam sparse = reader.getDefaultReadParam();
            int step = Math.max(1, Math.max(reader.getWidth(0), reader.getHeight(0)) / ENOUGH_PIXELS_A_SIDE);
            sparse.setSourceSubsampling(step, step, 0, 0);
            BufferedImage image = reader.read(0, sparse);
            Rotation turn = format.equals("jpeg") ? jpegOf(file).turn() : Rotation.NONE;
            // By halves, since one step would skip most of a photograph's pixels.
            do {
                double longest = Math.max(image.getWidth(), image.getHeight());
                image = drawn(image, Math.max(0.5, Math.min(DecodePicture.LONGEST_SIDE / longest, 1)), turn);
                turn = Rotation.NONE;
            } while (Math.max(image.getWidth(), image.getHeight()) > DecodePicture.LONGEST_SIDE);
            return new Pixels(
                    image.getWidth(),
                    image.getHeight(),
                    image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()));
        });
    }

    private static <T> T read(Open request, Reading<T> reading) throws PdfException {
        Path file = Path.of(request.path());
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("it is no PNG, JPEG, GIF, BMP or TIFF picture");
            }
            ImageReader reader = readers.next();
            reader.setInput(in);
            return reading.from(file, reader, reader.getFormatName().toLowerCase(Locale.ROOT));
        } catch (IIOException | EOFException | RuntimeException damaged) {
            throw new PdfException(
                    Fault.DAMAGED, "the picture is damaged, or of a kind that Riffle cannot read", damaged);
        } catch (IOException refused) {
            throw new PdfException(Fault.UNREADABLE, FileErrors.describe(refused), refused);
        }
    }

    private static Jpeg jpegOf(Path file) throws IOException {
        if (Files.size(file) > LARGEST_JPEG_BYTES) {
            throw new IOException("it is larger than " + (LARGEST_JPEG_BYTES >> 20) + " MiB");
        }
        return Jpeg.of(Files.readAllBytes(file));
    }

    private static BufferedImage drawn(BufferedImage image, double scale, Rotation turn) {
        PageSize size = turn.turn(new PageSize(
                Math.max(1, Math.rint(image.getWidth() * scale)), Math.max(1, Math.rint(image.getHeight() * scale))));
        BufferedImage result =
                new BufferedImage((int) size.widthPoints(), (int) size.heightPoints(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = result.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.scale(result.getWidth(), result.getHeight());
        pen.transform(AffineTransform.getQuadrantRotateInstance(turn.quarterTurns(), 0.5, 0.5));
        pen.drawImage(image, 0, 0, 1, 1, null);
        return result;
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

    private static BufferedImage decoded(ImageReader reader, int index) throws IOException {
        if ((long) reader.getWidth(index) * reader.getHeight(index) > MOST_PIXELS) {
            throw new IOException("it has more than " + MOST_PIXELS / 1_000_000 + " million pixels");
        }
        return reader.read(index);
    }

    private static PlainPdf.Picture stored(BufferedImage image) throws IOException {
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
