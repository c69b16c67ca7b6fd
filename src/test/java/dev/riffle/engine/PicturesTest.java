package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.riffle.model.Look;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.testing.Programs;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.TestPdf;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterInputStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each page is drawn twice: as it is, and with a key in its picture that changes nothing but leaves it to PDFium. */
class PicturesTest extends EngineFixture {
    /** The mean difference of a colour's components, out of 255. */
    private static final double TOLERANCE = 2.5;

    /** The same for any square of 8 pixels, so that nothing small is out of place. */
    private static final double LOCAL_TOLERANCE = 16;

    private static final int WIDTH = 1203;
    private static final int HEIGHT = 1601;
    private static final String FILLING = "595 0 0 842 0 0 cm /P Do";
    private static final String RGB = "/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter[/ASCIIHexDecode/DCTDecode]";
    private static final String GREY = RGB.replace("RGB", "Gray");
    private static final String CMYK = RGB.replace("RGB", "CMYK");
    private static final String BITS = "/ColorSpace/DeviceGray/BitsPerComponent 1/Filter/FlateDecode";
    private static final String FAX = BITS.replace("/FlateDecode", "[/ASCIIHexDecode/CCITTFaxDecode]")
            + "/DecodeParms[null<</K -1/Columns " + WIDTH + ">>]";
    private static final String HIGHLIGHT = "/Annots[<</Subtype/Highlight/F 4/Rect[100 100 400 400]/AP<</N 10 0 R>>>>]";

    /** By the options with which ImageMagick makes it. */
    private static final Map<String, byte[]> PICTURES = new ConcurrentHashMap<>();

    /** An edge that falls exactly between two pixels may go either way, so these avoid that. */
    static Stream<Arguments> plain() {
        return Stream.of(
                arguments("colour", RGB, FILLING, ""),
                arguments("grey", GREY, FILLING, ""),
                arguments("CMYK", CMYK, FILLING, ""),
                arguments("CMYK as Adobe writes it", CMYK + "/Decode[1 0 1 0 1 0 1 0]", FILLING, ""),
                arguments(
                        "overprinted",
                        CMYK + "/Decode[1 0 1 0 1 0 1 0]",
                        "1 0 0 rg 0 0 300 300 re f /Over gs " + FILLING,
                        ""),
                arguments(
                        "calibrated", RGB.replace("/DeviceRGB", "[/CalRGB<</WhitePoint[0.95 1 1.09]>>]"), FILLING, ""),
                arguments("with a profile", RGB.replace("/DeviceRGB", "[/ICCBased 8 0 R]"), FILLING, ""),
                arguments("with the usual Decode", RGB + "/Decode[0 1 0.0 1.0 0 1]", FILLING, ""),
                arguments("fax", FAX, FILLING, ""),
                arguments("fax with 1 for black", FAX.replace("/K", "/BlackIs1 true/K"), FILLING, ""),
                arguments("inverted fax", FAX + "/Decode[1 0]", FILLING, ""),
                arguments("bits", BITS, FILLING, ""),
                arguments("inverted bits", BITS + "/Decode[1 0]", FILLING, ""),
                arguments("on a turned page", RGB, FILLING, "/Rotate 90"),
                arguments("on a cropped page", RGB, FILLING, "/Rotate 270/CropBox[50 90 560 800]"),
                arguments("upside down", RGB, "-500 0 0 -700 551.3 751.3 cm /P Do", ""),
                arguments("mirrored", RGB, "-500 0 0 700 551.3 51.3 cm /P Do", ""),
                arguments("on its side", RGB, "0 400 -500 0 551.3 51.3 cm /P Do", ""),
                arguments("clipped", RGB, "100 150 300 400 re W n " + FILLING, ""),
                arguments("in a form", RGB, "0.8 0 0 0.8 30 30 cm /Form Do", ""),
                arguments(
                        "between others",
                        RGB,
                        "1 0 0 rg 0 0 400 400 re f q 300 0 0 400 101.3 101.3 cm /P Do Q 0 1 0 rg 200 200 300 400 re f q 200 0 0 200 351.3 501.3 cm /P Do Q",
                        ""),
                arguments("multiplied", RGB, "q " + FILLING + " Q /Multiply gs 1 1 0 rg 100 100 300 300 re f", ""),
                arguments("highlighted", RGB, FILLING, HIGHLIGHT));
    }

    static Stream<Arguments> unusual() throws IOException {
        return Stream.of(
                arguments("CMYK with a profile", CMYK.replace("/DeviceCMYK", "[/ICCBased 13 0 R]"), FILLING, ""),
                arguments("inverted", RGB + "/Decode[1 0 1 0 1 0]", FILLING, ""),
                arguments("with a soft mask", RGB + "/SMask 7 0 R", FILLING, ""),
                arguments("with colours masked", RGB + "/Mask[0 128 0 255 0 255]", FILLING, ""),
                arguments(
                        "stencil", FAX.replace("/ColorSpace/DeviceGray", "/ImageMask true"), "1 0 0 rg " + FILLING, ""),
                arguments(
                        "with a palette",
                        BITS.replace("/DeviceGray", "[/Indexed/DeviceRGB 1<ff000000ff00>]"),
                        FILLING,
                        ""),
                arguments("untransformed", RGB + "/DecodeParms[null<</ColorTransform 0>>]", FILLING, ""),
                arguments("with an escaped key", RGB + "/S#4Dask 7 0 R", FILLING, ""),
                arguments("with a number for a flag", FAX.replace("/K", "/BlackIs1 1/K"), FILLING, ""),
                arguments(
                        "inline, and as large as another",
                        BITS,
                        "1 0 0 rg 595 0 0 842 0 0 cm BI/W 1203/H 1601/IM true/F[/AHx/Fl] ID "
                                + hex(deflated(new byte[151 * HEIGHT])) + " EI",
                        ""),
                arguments("in a triangle", RGB, "100 100 m 500 100 l 500 700 l h W n " + FILLING, ""),
                arguments("in a curve", RGB, "100 100 m 500 100 500 700 100 700 c W n " + FILLING, ""),
                arguments("in letters", RGB, "BT 7 Tr /F 400 Tf 50 200 Td (AB) Tj ET " + FILLING, ""),
                arguments("translucent", RGB, "/Half gs " + FILLING, ""),
                arguments("itself multiplied", RGB, "1 0 0 rg 0 0 300 300 re f /Multiply gs " + FILLING, ""),
                arguments("damaged", RGB + "/Cut true", FILLING, ""),
                arguments("a damaged fax", FAX + "/Cut true", FILLING, ""));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("plain")
    void aPlainPictureLooksAsPdfiumWouldDrawIt(String name, String picture, String content, String page)
            throws Exception {
        open(pair(picture, content, page), "");

        assertThat(meanDifference(draw(0, 0.24), draw(1, 0.24)))
                .as("it is drawn in another way")
                .isPositive();
        for (double scale : new double[] {0.24, 0.45, 0.9, 1.7}) {
            assertAlike(draw(0, scale), draw(1, scale));
        }
        Rect part = new Rect(130, 170, 256, 128);
        assertAlike(render(Raster.of(pages.get(0), 0.9), part), render(Raster.of(pages.get(1), 0.9), part));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("unusual")
    void anyOtherIsLeftToPdfium(String name, String picture, String content, String page) throws Exception {
        open(pair(picture, content, page), "");

        assertThat(meanDifference(draw(0, 0.24), draw(1, 0.24))).isZero();
    }

    /** Each program blurs such a picture in its own way, so only the mean colour of each square can agree. */
    @ParameterizedTest
    @ValueSource(strings = {"500 20 -20 700 50 50", "-20 400 -500 -25 560 100"})
    @EnabledIf(Reader.ARE_PRESENT)
    void aSlantedPictureLiesWhereMupdfPutsIt(String matrix) throws Exception {
        Path file = pair(RGB, matrix + " cm /P Do", "");
        open(file, "");
        BufferedImage theirs = Reader.MUPDF.draw(file, "");
        Raster raster = Raster.of(pages.get(0), 2);

        assertThat(meanDifference(draw(0, 0.24), draw(1, 0.24)))
                .as("it is drawn in another way")
                .isPositive();
        for (Rect part : List.of(raster.bounds(), new Rect(130, 170, 512, 256))) {
            int[] expected = theirs.getRGB(part.x(), part.y(), part.width(), part.height(), null, 0, part.width());
            assertAlike(inSquares(render(raster, part)), inSquares(new Pixels(part.width(), part.height(), expected)));
        }
    }

    private static Pixels inSquares(Pixels picture) {
        int side = 8;
        int columns = picture.width() / side;
        int[] means = new int[columns * (picture.height() / side)];
        for (int at = 0; at < means.length; at++) {
            int corner = side * (at / columns * picture.width() + at % columns);
            for (int shift : new int[] {0, 8, 16}) {
                int mean = IntStream.range(0, side * side)
                                .map(inner ->
                                        picture.argb()[corner + inner / side * picture.width() + inner % side] >> shift
                                                & 255)
                                .sum()
                        / (side * side);
                means[at] |= mean << shift;
            }
        }
        return new Pixels(columns, means.length / columns, means);
    }

    @Test
    void aPictureIsJudgedByItsOwnPageInAnUnevenTree() throws Exception {
        String image = "/Subtype/Image/Width " + WIDTH + "/Height " + HEIGHT + BITS;
        String zeros = new String(deflated(new byte[151 * HEIGHT]), ISO_8859_1);
        String page = "<</Type/Page/Contents 8 0 R/Resources<</XObject<</P %d 0 R>>>>>>";
        open(
                new RawPdf()
                                .object("<</Type/Catalog/Pages 2 0 R>>")
                                .object("<</Type/Pages/Count 3/Kids[3 0 R 6 0 R 7 0 R]/MediaBox[0 0 595 842]>>")
                                .object("<</Type/Pages/Count 2/Kids[4 0 R 5 0 R]>>")
                                .object(page.formatted(9))
                                .object(page.formatted(10))
                                .object(page.formatted(9))
                                .object("<</Type/Pages/Count 0/Kids[]>>")
                                .stream("", FILLING)
                                .stream(image, zeros)
                                .stream(image + "/Decode[1 0]", zeros)
                                .save(folder.resolve("tree.pdf")),
                "");

        assertThat(List.of(
                        draw(0, 0.2).argb()[0],
                        draw(1, 0.2).argb()[0],
                        draw(2, 0.2).argb()[0]))
                .containsExactly(TestPdf.BLACK, TestPdf.WHITE, TestPdf.BLACK);
    }

    @Test
    void aComparisonSeesNoDifferenceBetweenTheTwoWays() throws Exception {
        open(pair(RGB, FILLING, ""), "");

        Raster one = Raster.of(pages.get(0), 0.24, Look.COMPARED);
        assertThat(meanDifference(
                        render(one, one.bounds()), render(Raster.of(pages.get(1), 0.24, Look.COMPARED), one.bounds())))
                .isZero();
    }

    @Test
    void aFaxWithRunsOfEveryLengthHasExactlyItsInk() throws Exception {
        int side = 2800;
        BufferedImage picture = new BufferedImage(side, 2 * side, BufferedImage.TYPE_BYTE_BINARY);
        int[] white = new int[side];
        Arrays.fill(white, 1);
        // A white row between two others keeps each from being coded by the one above.
        for (int run = 0; run < side; run++) {
            picture.getRaster().setPixels(0, 2 * run, side, 1, white);
            picture.getRaster().setPixels(0, 2 * run + 1, run, 1, white);
            picture.getRaster().setPixels(side - 8, 2 * run + 1, 8, 1, white);
        }
        ImageIO.write(picture, "png", folder.resolve("runs.png").toFile());
        Programs.run("convert", folder.resolve("runs.png"), "group4:" + folder.resolve("runs"));
        open(
                RawPdf.withPages("", "/MediaBox[0 0 700 1400]/Contents 5 0 R/Resources<</XObject<</P 6 0 R>>>>").stream(
                                "", "700 0 0 1400 0 0 cm /P Do")
                        .stream(
                                "/Subtype/Image/Width 2800/Height 5600" + FAX.replace("" + WIDTH, "2800"),
                                hex(Files.readAllBytes(folder.resolve("runs"))))
                        .save(folder.resolve("runs.pdf")),
                "");

        int[] expected = new int[700 * 1400];
        Arrays.setAll(expected, at -> {
            int ink = 16
                    - Arrays.stream(picture.getRaster().getPixels(at % 700 * 4, at / 700 * 4, 4, 4, new int[16]))
                            .sum();
            return 0xFF000000 | (255 - 255 * ink / 16) * 0x010101;
        });
        assertThat(Arrays.mismatch(render(0).argb(), expected)).isEqualTo(-1);
    }

    @Test
    void aRuledTableIsAsLightInItsThumbnailAsOnItsPage() throws Exception {
        String rules = IntStream.range(0, 50)
                .mapToObj(at -> "50 %1$d m 540 %1$d l %2$d 60 m %2$d 746 l S 50 %3$d 490 0.4 re f "
                        .formatted(60 + 14 * at, 50 + 10 * at, 67 + 14 * at))
                .collect(Collectors.joining());
        open(new TestPdf().page(PDRectangle.A4, "0.4 w " + rules));

        double inked = (2 * 0.4 / 14 + 0.4 / 10) * 490 * 690 / 595 / 842;
        assertThat(Arrays.stream(draw(0, 0.24).argb())
                        .mapToDouble(pixel -> 1 - (pixel & 255) / 255.0)
                        .average()
                        .orElseThrow())
                .isBetween(inked, 3 * inked);
    }

    @Test
    void aPageOfVeryManyLongLinesIsNotDrawnLargerForItsThumbnail() throws Exception {
        open(new TestPdf().costly(2));

        Raster plain = Raster.of(pages.get(0), 0.24, Look.COMPARED);
        assertThat(meanDifference(draw(0, 0.24), render(plain, plain.bounds()))).isZero();
    }

    private Pixels draw(int position, double scale) throws PdfException {
        Raster raster = Raster.of(pages.get(position), scale);
        return render(raster, raster.bounds());
    }

    /** The first page has the picture, and the second its twin. */
    private Path pair(String picture, String content, String page) throws Exception {
        byte[] data = dataFor(picture);
        String coded = picture.contains("Flate")
                ? new String(data, ISO_8859_1)
                : hex(picture.contains("/Cut") ? Arrays.copyOf(data, data.length / 2) : data);
        String image = "/Subtype/Image/Width " + WIDTH + "/Height " + HEIGHT + picture;
        String states = "/ExtGState<</Multiply<</BM/Multiply>>/Half<</ca 0.5>>/Over<</OP true/op true>>>>";
        String entries =
                page + "/Contents 6 0 R/Resources<</Font<</F 3 0 R>>" + states + "/XObject<</P %d 0 R/Form 9 0 R>>>>";
        return RawPdf.withPages("", entries.formatted(11), entries.formatted(12)).stream("", content).stream(
                        "/Subtype/Image/Width 2/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/ASCIIHexDecode",
                        "20e0>")
                .stream(
                        "/N 3/Filter/FlateDecode",
                        new String(
                                deflated(ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB)
                                        .getData()),
                                ISO_8859_1))
                .stream("/Subtype/Form/BBox[40 40 500 700]", FILLING)
                .stream(
                        "/Subtype/Form/BBox[0 0 9 9]/Group<</S/Transparency/I true>>/Resources<<" + states + ">>",
                        "/Multiply gs 1 1 0 rg 0 0 9 9 re f")
                .stream(image, coded)
                .stream(image + "/Alternates[]", coded)
                .stream("/N 4", "")
                .save(folder.resolve("pair.pdf"));
    }

    /** Clouds of colour that are different in each corner. */
    private byte[] dataFor(String picture) throws Exception {
        String options = picture.contains("CCITT")
                ? "-colorspace gray -threshold 50% group4"
                : picture.contains("Flate")
                        ? "-colorspace gray -threshold 50% -depth 1 gray"
                        : picture.contains("Gray")
                                ? "-colorspace gray jpeg"
                                : picture.contains("CMYK") ? "-colorspace cmyk jpeg" : "-sampling-factor 2x2 jpeg";
        if (!PICTURES.containsKey(options)) {
            Path file = folder.resolve("picture");
            String[] words = ("-size 8x10 -seed 5 xc:orange +noise Random -resize " + WIDTH + "x" + HEIGHT + "! "
                            + options)
                    .split(" ", -1);
            words[words.length - 1] += ":" + file;
            Programs.run("convert", (Object[]) words);
            byte[] bytes = Files.readAllBytes(file);
            PICTURES.put(options, picture.contains("Flate") ? deflated(bytes) : bytes);
        }
        return PICTURES.get(options);
    }

    private static byte[] deflated(byte[] bytes) throws IOException {
        return new DeflaterInputStream(new ByteArrayInputStream(bytes)).readAllBytes();
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes) + ">";
    }

    private static void assertAlike(Pixels one, Pixels other) {
        assertThat(meanDifference(one, other)).isLessThan(TOLERANCE);
        double worst = 0;
        for (int y = 0; y + 8 <= one.height(); y += 8) {
            for (int x = 0; x + 8 <= one.width(); x += 8) {
                worst = Math.max(worst, meanDifference(one, other, new Rect(x, y, 8, 8)));
            }
        }
        assertThat(worst).isLessThan(LOCAL_TOLERANCE);
    }

    private static double meanDifference(Pixels one, Pixels other) {
        return meanDifference(one, other, new Rect(0, 0, one.width(), one.height()));
    }

    private static double meanDifference(Pixels one, Pixels other, Rect part) {
        long sum = 0;
        for (int y = part.y(); y < part.bottom(); y++) {
            for (int at = y * one.width() + part.x(); at < y * one.width() + part.right(); at++) {
                for (int shift = 0; shift < 24; shift += 8) {
                    sum += Math.abs((one.argb()[at] >> shift & 255) - (other.argb()[at] >> shift & 255));
                }
            }
        }
        return sum / 3.0 / part.area();
    }
}
