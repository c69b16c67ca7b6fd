package dev.riffle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.PDEmbeddedFilesNameTreeNode;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDPageLabelRange;
import org.apache.pdfbox.pdmodel.common.PDPageLabels;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.interactive.action.PDAction;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionGoTo;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageXYZDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDSignatureField;

/** Writes the PDFs that tests need. */
public final class TestPdf {
    public static final int WHITE = 0xFFFFFFFF;
    public static final int BLACK = 0xFF000000;
    public static final int RED = 0xFFFF0000;
    public static final int GREEN = 0xFF00FF00;
    public static final int BLUE = 0xFF0000FF;

    private static final PDRectangle A4 = new PDRectangle(595, 842);

    private final PDDocument document = new PDDocument();
    private final COSDictionary helvetica = helveticaDictionary();
    private final COSArray kids = document.getPages().getCOSObject().getCOSArray(COSName.KIDS);
    private PDPage last;
    private COSStream strokes;

    /** The colour of a page that {@link #coloured} wrote, which tells its index. */
    public static int colourOf(int index) {
        return 0xFF400000 | (index + 1) * 7;
    }

    /** Pages that are one colour each, from edge to edge. */
    @CanIgnoreReturnValue
    public TestPdf coloured(int count) throws IOException {
        for (int made = 0; made < count; made++) {
            filled(colourOf(kids.size()));
        }
        return this;
    }

    @CanIgnoreReturnValue
    public TestPdf filled(int argb) throws IOException {
        return page(A4, fill(argb, 0, 0, 595, 842));
    }

    /** A page with a line of 12-point text for each string, the first at (72, 760). */
    @CanIgnoreReturnValue
    public TestPdf text(String... lines) throws IOException {
        String shown = Arrays.stream(lines).map(line -> "(" + line + ") Tj T*").collect(Collectors.joining(" "));
        return page(A4, "BT /F 12 Tf 16 TL 72 760 Td " + shown + " ET");
    }

    /** Red top left, green top right, blue bottom left and black bottom right. */
    @CanIgnoreReturnValue
    public TestPdf quarters(float width, float height) throws IOException {
        float w = width / 2;
        float h = height / 2;
        return page(
                new PDRectangle(width, height),
                fill(RED, 0, h, w, h) + fill(GREEN, w, h, w, h) + fill(BLUE, 0, 0, w, h) + fill(BLACK, w, 0, w, h));
    }

    /** A page that never finishes and never pauses: its pattern is painted with itself. It draws a red top first. */
    @CanIgnoreReturnValue
    public TestPdf endless() throws IOException {
        COSStream pattern = stream("/Inner Do /Inner Do");
        COSStream painter = form("/Pattern cs /Self scn 0 0 399 399 re f", resource("Pattern", "Self", pattern));
        pattern.setInt(COSName.PATTERN_TYPE, 1);
        pattern.setInt(COSName.PAINT_TYPE, 1);
        pattern.setInt(COSName.TILING_TYPE, 1);
        pattern.setInt(COSName.X_STEP, 400);
        pattern.setInt(COSName.Y_STEP, 400);
        pattern.setItem(COSName.BBOX, new PDRectangle(400, 400));
        pattern.setItem(COSName.RESOURCES, resource("XObject", "Inner", painter));
        return drawing(fill(RED, 0, 800, 595, 42) + "1 0 0 1 0 400 cm /X Do", painter);
    }

    /** A page whose loading takes memory without end: each form draws the next twice. */
    @CanIgnoreReturnValue
    public TestPdf hungry() throws IOException {
        COSStream form = form("0 0 1 1 re f", new COSDictionary());
        for (int depth = 0; depth < 36; depth++) {
            form = form("/X Do /X Do", resource("XObject", "X", form));
        }
        return drawing("/X Do", form);
    }

    /** A page whose loading takes many minutes, in little memory: a long form that draws nothing, over and over. */
    @CanIgnoreReturnValue
    public TestPdf slowToLoad() throws IOException {
        return drawing("/X Do ".repeat(20_000), form("q Q ".repeat(500_000), new COSDictionary()));
    }

    /** A page with more text than Riffle reads of one. */
    @CanIgnoreReturnValue
    public TestPdf tooMuchText() throws IOException {
        String lines = IntStream.range(0, 6000)
                .mapToObj(number -> "(" + number + "abcdefghij".repeat(9) + ") Tj T*")
                .collect(Collectors.joining(" "));
        return page(new PDRectangle(595, 14_000), "BT /F 2 Tf 2.2 TL 10 13900 Td " + lines + " ET");
    }

    /** A page that takes longer than a frame even as a thumbnail, as a scan or a drawing does. */
    @CanIgnoreReturnValue
    public TestPdf costly() throws IOException {
        if (strokes == null) {
            strokes = form("0 0 m 400 390 l S\n".repeat(12_000), new COSDictionary());
        }
        return drawing("/X Do", strokes);
    }

    /** A page that takes about as long as the given number of costly ones. */
    @CanIgnoreReturnValue
    public TestPdf costly(int times) throws IOException {
        return costly().withLast(page -> page.setContents(new PDStream(stream("/X Do ".repeat(times)))));
    }

    /** A page whose left half is a dark photograph and whose right half is a scan: white with a black bar. */
    @CanIgnoreReturnValue
    public TestPdf photographAndScan() throws IOException {
        byte[] scan = new byte[100];
        Arrays.fill(scan, 10, 100, (byte) 255);
        drawing(
                "q 297 0 0 842 0 0 cm /X Do Q 298 0 0 842 297 0 cm /Y Do",
                image(new byte[] {40, 90, 20}, 1, 1, COSName.DEVICERGB));
        last.getResources()
                .getCOSObject()
                .getCOSDictionary(COSName.XOBJECT)
                .setItem("Y", image(scan, 10, 10, COSName.DEVICEGRAY));
        return this;
    }

    /** A page that is one picture, with any other content over it. */
    @CanIgnoreReturnValue
    public TestPdf scan(int width, byte[] grey, String over) throws IOException {
        return drawing(
                "q 595 0 0 842 0 0 cm /X Do Q " + over, image(grey, width, grey.length / width, COSName.DEVICEGRAY));
    }

    /** A picture of a {@link #text} page, which is to be turned to be read. Its lines then begin at (72, 82) from the top left. */
    @CanIgnoreReturnValue
    public TestPdf scanOf(Rotation turn, String over, String... lines) throws IOException {
        BufferedImage picture = new BufferedImage(2 * 595, 2 * 842, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = picture.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, picture.getWidth(), picture.getHeight());
        PageSize upright = turn.turn(new PageSize(595, 842));
        pen.translate(595, 842);
        pen.rotate(-Math.PI / 2 * turn.quarterTurns());
        pen.scale(2, 2);
        pen.translate(-upright.widthPoints() / 2, -upright.heightPoints() / 2);
        pen.setColor(Color.BLACK);
        pen.setFont(new Font("Liberation Sans", Font.PLAIN, 12));
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        IntStream.range(0, lines.length).forEach(at -> pen.drawString(lines[at], 72, 82 + 16 * at));
        return scan(picture.getWidth(), ((DataBufferByte) picture.getRaster().getDataBuffer()).getData(), over);
    }

    /** Makes the first line of a {@link #text} page a link. */
    @CanIgnoreReturnValue
    public TestPdf link(int fromPage, PDAction action) throws IOException {
        PDAnnotationLink link = new PDAnnotationLink();
        link.setRectangle(new PDRectangle(70, 755, 200, 16));
        link.setAction(action);
        document.getPage(fromPage).getAnnotations().add(link);
        return this;
    }

    public PDActionGoTo goTo(int page, int top) {
        PDPageXYZDestination place = new PDPageXYZDestination();
        place.setPage(document.getPage(page));
        place.setTop(top);
        place.setZoom(4);
        PDActionGoTo action = new PDActionGoTo();
        action.setDestination(place);
        return action;
    }

    /** Adds an entry to the outline, at the top level or under another. */
    @CanIgnoreReturnValue
    public PDOutlineItem bookmark(PDOutlineItem parent, String title, int page) {
        if (document.getDocumentCatalog().getDocumentOutline() == null) {
            document.getDocumentCatalog().setDocumentOutline(new PDDocumentOutline());
        }
        PDOutlineItem item = new PDOutlineItem();
        item.setTitle(title);
        item.setDestination(document.getPage(page));
        (parent == null ? document.getDocumentCatalog().getDocumentOutline() : parent).addLast(item);
        return item;
    }

    @CanIgnoreReturnValue
    public TestPdf attachment(String name, String content) throws IOException {
        var file = new org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification();
        file.setFile(name);
        file.setEmbeddedFile(new org.apache.pdfbox.pdmodel.common.filespecification.PDEmbeddedFile(stream(content)));
        PDEmbeddedFilesNameTreeNode files = new PDEmbeddedFilesNameTreeNode();
        files.setNames(Map.of(name, file));
        new PDDocumentNameDictionary(document.getDocumentCatalog()).setEmbeddedFiles(files);
        return this;
    }

    /** A page of so many large translucent shapes that it takes minutes, but between which PDFium can pause. */
    @CanIgnoreReturnValue
    public TestPdf slowButPausable() throws IOException {
        COSDictionary translucent = new COSDictionary();
        translucent.setFloat(COSName.CA_NS, 0.5f);
        page(A4, "/G gs " + "0 0 m 595 0 l 300 842 l f\n".repeat(200_000));
        last.getResources().getCOSObject().addAll(resource("ExtGState", "G", translucent));
        return this;
    }

    /**
     * A page of 1024 points square, covered by a JPEG 2000 checkerboard of single pixels. The image was made from a
     * PGM with OpenJPEG's {@code opj_compress} and its default, lossless, settings.
     */
    @CanIgnoreReturnValue
    public TestPdf jpeg2000Checkers() throws IOException {
        try (InputStream in = TestPdf.class.getResourceAsStream("checkers.jp2")) {
            COSStream image = image(in.readAllBytes(), 1024, 1024, COSName.DEVICEGRAY);
            image.setItem(COSName.FILTER, COSName.JPX_DECODE);
            drawing("1024 0 0 1024 0 0 cm /X Do", image);
            return withLast(page -> page.setMediaBox(new PDRectangle(1024, 1024)));
        }
    }

    @CanIgnoreReturnValue
    public TestPdf page(PDRectangle size, String content) throws IOException {
        last = new PDPage(size);
        last.setResources(new PDResources(resource("Font", "F", helvetica)));
        last.setContents(new PDStream(stream(content)));
        // PDFBox's own addPage takes time in proportion to the pages that are already there.
        last.getCOSObject().setItem(COSName.PARENT, document.getPages());
        kids.add(last);
        document.getPages().getCOSObject().setInt(COSName.COUNT, kids.size());
        return this;
    }

    @CanIgnoreReturnValue
    public TestPdf withLast(Change<PDPage> change) throws IOException {
        change.apply(last);
        return this;
    }

    @CanIgnoreReturnValue
    public TestPdf with(Change<PDDocument> change) throws IOException {
        change.apply(document);
        return this;
    }

    @CanIgnoreReturnValue
    public TestPdf signed() throws IOException {
        PDAcroForm form = new PDAcroForm(document);
        document.getDocumentCatalog().setAcroForm(form);
        PDSignatureField field = new PDSignatureField(form);
        COSDictionary signature = new COSDictionary();
        signature.setItem(COSName.BYTERANGE, new COSArray());
        field.getCOSObject().setItem(COSName.V, signature);
        form.getFields().add(field);
        return this;
    }

    /** Makes it a form whose pages only say that another viewer is needed. */
    @CanIgnoreReturnValue
    public TestPdf pureXfa() {
        PDAcroForm form = new PDAcroForm(document);
        form.getCOSObject().setItem(COSName.XFA, new COSArray());
        document.getDocumentCatalog().setAcroForm(form);
        document.getDocumentCatalog().getCOSObject().setBoolean("NeedsRendering", true);
        return this;
    }

    /** Labels the first pages i, ii, iii and so on, and the rest from 1. */
    @CanIgnoreReturnValue
    public TestPdf frontMatter(int pages) {
        PDPageLabels labels = new PDPageLabels(document);
        PDPageLabelRange roman = new PDPageLabelRange();
        roman.setStyle(PDPageLabelRange.STYLE_ROMAN_LOWER);
        PDPageLabelRange decimal = new PDPageLabelRange();
        decimal.setStyle(PDPageLabelRange.STYLE_DECIMAL);
        labels.setLabelItem(0, roman);
        labels.setLabelItem(pages, decimal);
        document.getDocumentCatalog().setPageLabels(labels);
        return this;
    }

    @CanIgnoreReturnValue
    public TestPdf locked(String password) throws IOException {
        StandardProtectionPolicy policy = new StandardProtectionPolicy("owner", password, new AccessPermission());
        policy.setEncryptionKeyLength(256);
        document.protect(policy);
        return this;
    }

    @CanIgnoreReturnValue
    public Path save(Path file) throws IOException {
        try (document;
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            document.save(out);
        }
        return file;
    }

    /** Saves it above the size that is copied on opening. The padding is a hole, and takes no room on disk. */
    @CanIgnoreReturnValue
    public Path saveLarge(Path file) throws IOException {
        String pdf = Files.readString(save(file), ISO_8859_1);
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.seek(129L << 20);
            out.writeBytes("\n" + pdf.substring(pdf.lastIndexOf("startxref")));
        }
        return file;
    }

    public static String fill(int argb, float x, float y, float width, float height) {
        return String.format(
                Locale.ROOT,
                "%.5f %.5f %.5f rg %.2f %.2f %.2f %.2f re f ",
                (argb >> 16 & 255) / 255.0,
                (argb >> 8 & 255) / 255.0,
                (argb & 255) / 255.0,
                x,
                y,
                width,
                height);
    }

    public interface Change<T> {
        void apply(T target) throws IOException;
    }

    @CanIgnoreReturnValue
    private TestPdf drawing(String content, COSStream xobject) throws IOException {
        page(A4, content);
        last.getResources().getCOSObject().addAll(resource("XObject", "X", xobject));
        return this;
    }

    private COSStream image(byte[] data, int width, int height, COSName colours) throws IOException {
        COSStream image = stream(new String(data, ISO_8859_1));
        image.setItem(COSName.SUBTYPE, COSName.IMAGE);
        image.setInt(COSName.WIDTH, width);
        image.setInt(COSName.HEIGHT, height);
        image.setInt(COSName.BITS_PER_COMPONENT, 8);
        image.setItem(COSName.COLORSPACE, colours);
        return image;
    }

    private COSStream form(String content, COSDictionary resources) throws IOException {
        COSStream form = stream(content);
        form.setItem(COSName.SUBTYPE, COSName.FORM);
        form.setItem(COSName.BBOX, new PDRectangle(400, 400));
        form.setItem(COSName.RESOURCES, resources);
        return form;
    }

    private COSStream stream(String content) throws IOException {
        COSStream stream = document.getDocument().createCOSStream();
        try (OutputStream out = stream.createRawOutputStream()) {
            out.write(content.getBytes(ISO_8859_1));
        }
        return stream;
    }

    private static COSDictionary resource(String kind, String name, COSBase value) {
        COSDictionary named = new COSDictionary();
        named.setItem(name, value);
        COSDictionary resources = new COSDictionary();
        resources.setItem(kind, named);
        return resources;
    }

    private static COSDictionary helveticaDictionary() {
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE1);
        font.setName(COSName.BASE_FONT, "Helvetica");
        font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
        return font;
    }
}
