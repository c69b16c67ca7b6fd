package dev.riffle.pdf.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.riffle.formats.Picture;
import dev.riffle.model.Rect;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdfium.Group4Encoder;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Stores a page's pixels compactly. Type and drawings have few colours, and each becomes a stencil mask, coded as a fax is.
 * All else, such as a photograph, is one image beneath them.
 */
final class ColourLayers {
    static final int BLACK = 0xFF000000;
    static final int WHITE = 0xFFFFFFFF;

    private static final int MOST_INKS = 16;
    private static final int MOST_COUNTED = 4096;
    private static final float[] QUALITIES = {0.9f, 0.8f, 0.7f, 0.55f, 0.4f, 0.3f};

    private final Picture picture;
    private final COSDictionary images = new COSDictionary();
    private final StringBuilder content = new StringBuilder();
    private long bytes;

    /**
     * It paints over the picture as it takes it apart.
     *
     * @param isScan whether the photographs are the page itself, and so stay whole
     * @param budget the bytes that it should take
     */
    ColourLayers(Picture picture, List<Rect> photographs, boolean isScan, long budget) throws IOException {
        this.picture = picture;
        if (isScan && !photographs.isEmpty()) {
            place(shaded(picture, budget), whole());
            return;
        }
        List<Integer> colours = usualColours(photographs);
        int paper = colours.isEmpty() ? WHITE : colours.size() == 2 && colours.contains(WHITE) ? WHITE : colours.get(0);
        List<Integer> inks = colours.stream()
                .filter(colour -> colour != paper)
                .limit(MOST_INKS)
                .toList();
        List<COSStream> stencils = new ArrayList<>();
        Optional<Rect> rest = takeOut(inks, paper, stencils);
        content.append(colourOf(paper)).append("0 0 1 1 re f\n");
        if (rest.isPresent()) {
            place(
                    shaded(
                            cut(rest.get()),
                            budget
                                    - stencils.stream()
                                            .mapToLong(COSStream::getLength)
                                            .sum()),
                    rest.get());
        }
        for (int ink = 0; ink < inks.size(); ink++) {
            COSStream stencil = stencils.get(ink);
            // Viewers know black on white for a scan, and reduce it better than a mask.
            if (ink == 0 && rest.isEmpty() && paper == WHITE && inks.get(ink) == BLACK) {
                stencil.setItem(COSName.COLORSPACE, COSName.DEVICEGRAY);
            } else {
                stencil.setBoolean(COSName.IMAGE_MASK, true);
                content.append(colourOf(inks.get(ink)));
            }
            place(stencil, whole());
        }
    }

    long bytes() {
        return bytes;
    }

    /** It fills the unit square. */
    COSStream form() throws IOException {
        COSDictionary resources = new COSDictionary();
        resources.setItem(COSName.XOBJECT, images);
        COSStream form = Drawing.form(new Rectangle2D.Double(0, 0, 1, 1), resources);
        try (OutputStream out = form.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(content.toString().getBytes(ISO_8859_1));
        }
        return form;
    }

    /** Those outside the photographs, the most frequent first. */
    private List<Integer> usualColours(List<Rect> photographs) {
        Map<Integer, Long> counts = new HashMap<>();
        int[] row = new int[picture.width()];
        for (int y = 0; y < picture.height(); y++) {
            picture.readRow(y, row);
            for (Rect photograph : photographs) {
                if (y >= photograph.y() && y < photograph.bottom()) {
                    Arrays.fill(row, photograph.x(), photograph.right(), 0);
                }
            }
            for (int start = 0, end = 1; start < row.length; start = end++) {
                while (end < row.length && row[end] == row[start]) {
                    end++;
                }
                if (row[start] != 0 && (counts.size() < MOST_COUNTED || counts.containsKey(row[start]))) {
                    counts.merge(row[start], (long) end - start, Long::sum);
                }
            }
        }
        return counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Makes a stencil of each ink, and gives its pixels the colour beside them. Returns where anything but paper is left. */
    private Optional<Rect> takeOut(List<Integer> inks, int paper, List<COSStream> stencils) throws IOException {
        int stride = (picture.width() + 7) / 8;
        byte[][] bits = new byte[inks.size()][stride * picture.height()];
        int[] row = new int[picture.width()];
        Rect rest = null;
        for (int y = 0; y < picture.height(); y++) {
            picture.readRow(y, row);
            int first = -1;
            int last = -1;
            for (int x = 0, ink = -1, before = paper; x < row.length; x++) {
                if (row[x] != paper) {
                    ink = row[x] == before ? ink : inks.indexOf(row[x]);
                    before = row[x];
                    if (ink >= 0) {
                        bits[ink][y * stride + x / 8] |= (byte) (0x80 >> (x & 7));
                        row[x] = x == 0 ? paper : row[x - 1];
                    } else {
                        first = first < 0 ? x : first;
                        last = x;
                    }
                }
            }
            picture.argb().put(y * row.length, row);
            if (first >= 0) {
                Rect own = new Rect(first, y, last + 1 - first, 1);
                rest = rest == null ? own : Rect.around(List.of(rest, own));
            }
        }
        for (byte[] plane : bits) {
            stencils.add(stencil(plane));
        }
        return Optional.ofNullable(rest);
    }

    /** The bits are set where there is ink. A fax's code is far smaller for type, and far larger for dithered shades. */
    private COSStream stencil(byte[] bits) throws IOException {
        ByteArrayOutputStream coded = Group4Encoder.encode(bits, picture.width(), picture.height());
        COSStream image = imageOf(coded, COSName.CCITTFAX_DECODE, picture, COSName.DEVICEGRAY);
        image.setItem(COSName.DECODE_PARMS, Cos.faxParameters(picture.width(), picture.height()));
        if (coded.size() > bits.length / 6) {
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            try (OutputStream out = new DeflaterOutputStream(deflated)) {
                out.write(bits);
            }
            if (deflated.size() < coded.size()) {
                image = imageOf(deflated, COSName.FLATE_DECODE, picture, COSName.DEVICEGRAY);
                image.setItem(COSName.DECODE, Cos.arrayOf(1, 0));
            }
        }
        image.setInt(COSName.BITS_PER_COMPONENT, 1);
        image.removeItem(COSName.COLORSPACE);
        return image;
    }

    /** Without loss if that fits the budget, and otherwise as the finest JPEG that does. */
    private static COSStream shaded(Picture part, long budget) throws IOException {
        boolean grey = part.isGrey();
        COSName colours = grey ? COSName.DEVICEGRAY : COSName.DEVICERGB;
        Optional<ByteArrayOutputStream> deflated =
                deflated(part, grey ? 1 : 3, Math.max(budget, (long) part.width() * part.height() / 20));
        ByteArrayOutputStream smallest = deflated.orElse(null);
        COSName filter = COSName.FLATE_DECODE;
        for (int at = 0; at < QUALITIES.length && (smallest == null || smallest.size() > budget); at++) {
            ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
            part.writeJpeg(jpeg, QUALITIES[at]);
            if (smallest == null || jpeg.size() < smallest.size()) {
                smallest = jpeg;
                filter = COSName.DCT_DECODE;
            }
        }
        return imageOf(requireNonNull(smallest), filter, part, colours);
    }

    /** It gives up once it has taken more than so many bytes. */
    private static Optional<ByteArrayOutputStream> deflated(Picture part, int samples, long most) throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            int[] row = new int[part.width()];
            byte[] bytes = new byte[samples * row.length];
            for (int y = 0; y < part.height() && deflated.size() <= most; y++) {
                part.readRow(y, row);
                int to = 0;
                for (int pixel : row) {
                    for (int shift = 8 * (samples - 1); shift >= 0; shift -= 8) {
                        bytes[to++] = (byte) (pixel >> shift);
                    }
                }
                out.write(bytes);
            }
        }
        return Optional.of(deflated).filter(whole -> whole.size() <= most);
    }

    private static COSStream imageOf(ByteArrayOutputStream coded, COSName filter, Picture shown, COSName colours)
            throws IOException {
        COSStream image = new COSStream();
        try (OutputStream out = image.createRawOutputStream()) {
            coded.writeTo(out);
        }
        Cos.describeImage(image, shown.width(), shown.height(), colours);
        image.setItem(COSName.FILTER, filter);
        return image;
    }

    /** Moves a part of the picture to the start of its buffer. */
    private Picture cut(Rect part) {
        int[] row = new int[part.width()];
        for (int y = 0; y < part.height(); y++) {
            picture.argb().get((part.y() + y) * picture.width() + part.x(), row).put(y * row.length, row);
        }
        return new Picture(picture.argb(), part.width(), part.height(), 1);
    }

    private void place(COSStream image, Rect part) {
        String name = "I" + images.size();
        images.setItem(name, image);
        bytes += image.getLength();
        double width = picture.width();
        double height = picture.height();
        content.append(String.format(
                Locale.ROOT,
                "q %.7f 0 0 %.7f %.7f %.7f cm /%s Do Q ",
                part.width() / width,
                part.height() / height,
                part.x() / width,
                1 - part.bottom() / height,
                name));
    }

    private Rect whole() {
        return new Rect(0, 0, picture.width(), picture.height());
    }

    private static String colourOf(int rgb) {
        return String.format(
                Locale.ROOT,
                "%.4f %.4f %.4f rg ",
                (rgb >> 16 & 255) / 255.0,
                (rgb >> 8 & 255) / 255.0,
                (rgb & 255) / 255.0);
    }
}
