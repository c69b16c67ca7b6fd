package dev.riffle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes files that have a name in a random mixture of the ways in which one is hard to find or to remove. */
public final class Planter {
    public static final String NAME = "Marlowe Quillfeather";

    /** Any part by which it could be known. */
    public static final Pattern TRACE = Pattern.compile("(?i)marlow|quill|feath");

    /** Every page says this too, and must still say it afterwards. */
    public static final String PLAIN = "The parties agreed the terms set out below";

    public enum Way {
        PICTURE,
        TILTED_SCAN,
        CROPPED_PICTURE,
        OUTLINES,
        BAD_LAYER,
        SHIFTED_LAYER,
        STAMP,
        WRONG_MAPPING,
        ACTUAL_TEXT,
        PATTERN,
        NUMBERED_LINES,
        COLUMNS,
        NARROW_CELL,
        DROP_CAPITAL,
        SLANTED,
        PAGE_BREAK,
        NO_SIZE,
        COVERED,
        TAG,
        COMMENT,
        FONT_NAME,
        NOTE,
        TINY_PICTURE,
        BOXED_OUTLINES,
        LAYER_THAT_IS_OFF
    }

    /** The content of a page, and the entries of its resources and its own. */
    private record Planted(String content, String resources, String fonts, String entries) {}

    private final Random random;
    private final List<Consumer<RawPdf>> objects = new ArrayList<>();
    private final List<Planted> pages = new ArrayList<>();
    private final int firstObject;

    private Planter(Random random, int pageCount) {
        this.random = random;
        firstObject = 4 + pageCount;
        objects.add(pdf -> pdf.object("<</Type/OCG/Name(Draft)>>"));
    }

    /** A page for each way, and one more for each page break. */
    public static Path write(Path file, List<Way> ways, Random random) throws IOException {
        Planter planter = new Planter(random, ways.size() + Collections.frequency(ways, Way.PAGE_BREAK));
        ways.forEach(planter::plant);
        List<String> entries = planter.pages.stream()
                .map(page -> "/MediaBox[0 0 420 260]/Rotate " + 90 * random.nextInt(4) + "/Contents "
                        + planter.stream("", page.content()) + "/Resources<</Font<</F 3 0 R" + page.fonts() + ">>"
                        + page.resources() + ">>" + page.entries())
                .toList();
        RawPdf pdf = RawPdf.withPages(
                "/OCProperties<</OCGs[%1$d 0 R]/D<</OFF[%1$d 0 R]>>>>".formatted(planter.firstObject),
                entries.toArray(String[]::new));
        planter.objects.forEach(object -> object.accept(pdf));
        return pdf.save(file);
    }

    private void plant(Way way) {
        int x = 20 + random.nextInt(40);
        int y = 110 + random.nextInt(60);
        int size = 10 + random.nextInt(6);
        String said = "Signed by " + NAME + " today";
        switch (way) {
            case PICTURE -> add(place(x, y, 300, 30), picture(said));
            case TILTED_SCAN ->
                add(
                        "q " + turn(random.nextInt(17) - 8, x, y - 20) + " cm " + place(0, 0, 300, 30) + "Q ",
                        picture(said));
            case CROPPED_PICTURE -> add("q " + x + " 0 60 260 re W n " + place(x, y, 300, 30) + "Q ", picture(said));
            case OUTLINES -> add("q 1 0 0 -1 " + x + " " + y + " cm " + outlinesOf(said, size + 4) + "Q ", "");
            case TINY_PICTURE -> add(place(x, y, 15, 2), picture(said));
            case BOXED_OUTLINES ->
                add("q 1 0 0 -1 " + x + " " + y + " cm " + outlinesOf(said, size + 4) + "Q 0 100 420 100 re f ", "");
            case LAYER_THAT_IS_OFF ->
                add(
                        "/OC/L BDC " + place(x, y, 300, 30) + "EMC ",
                        picture(said) + "/Properties<</L " + firstObject + " 0 R>>");
            case BAD_LAYER ->
                add(
                        place(x, y, 300, 30) + "q 3 Tr " + text(x, y + 8, 16, "Signed by Mar1owe Qui11feathcr today")
                                + "Q ",
                        picture(said));
            case SHIFTED_LAYER ->
                add(place(x, y, 300, 30) + "q 3 Tr " + text(x, y - 30, 16, said) + "Q ", picture(said));
            case STAMP -> {
                String look = stream(
                        "/Subtype/Form/BBox[0 0 300 30]/Resources<<" + picture(said) + ">>", place(0, 0, 300, 30));
                add(
                        "",
                        "",
                        "",
                        "/Annots[<</Subtype/Stamp/F 4/Rect[" + x + " " + y + " " + (x + 300) + " " + (y + 30)
                                + "]/AP<</N " + look + ">>>>]");
            }
            case WRONG_MAPPING -> {
                String map = stream(
                        "",
                        "begincmap 1 begincodespacerange<00><ff>endcodespacerange 1 beginbfrange<41><7a><0044>endbfrange endcmap");
                add(
                        text(x, y, size, said).replace("/F ", "/G "),
                        "",
                        "/G<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/ToUnicode " + map + ">>",
                        "");
            }
            case ACTUAL_TEXT -> add("/Span<</ActualText(A logo)>>BDC " + text(x, y, size, said) + "EMC ", "");
            case PATTERN ->
                add(
                        "/Pattern cs/P scn 0 0 420 200 re f 0 g ",
                        "/Pattern<</P "
                                + stream(
                                        "/PatternType 1/PaintType 1/TilingType 1/BBox[0 0 420 100]/XStep 420/YStep 100/Resources<</Font<</F 3 0 R>>>>",
                                        text(x, 40, size, said))
                                + ">>");
            case NUMBERED_LINES ->
                add(
                        text(x, y, size, "7")
                                + text(x + 25, y, size, "Q. And then you spoke to Marlowe")
                                + text(x, y - 24, size, "8")
                                + text(x + 25, y - 24, size, "Quillfeather on that day?"),
                        "");
            case COLUMNS ->
                add(
                        text(x, y, 10, "It was seen by Marlowe")
                                + text(x + 170, y, 10, "Barges")
                                + text(x, y - 13, 10, "Quillfeather")
                                + text(x + 170, y - 13, 10, "Gravel"),
                        "");
            case NARROW_CELL ->
                add(
                        text(x, y, size, "Marlowe")
                                + text(x, y - size - 2, size, "Quillfea")
                                + text(x, y - 2 * size - 4, size, "ther"),
                        "");
            case DROP_CAPITAL ->
                add(
                        text(x, y - 14, 34, "M")
                                + text(x + 30, y, 11, "arlowe Quillfeather came")
                                + text(x + 30, y - 14, 11, "to the house."),
                        "");
            case SLANTED ->
                add("q " + turn(10 + random.nextInt(25), x, 30) + " cm " + text(0, 0, size + 4, said) + "Q ", "");
            case PAGE_BREAK -> {
                add(text(x, 50, size, "It was signed by Marlowe Quill-") + text(200, 15, 9, "Page 1"), "");
                add(text(x, 245, size, "feather on that day."), "");
            }
            case NO_SIZE -> add(text(x, y, 0, NAME), "");
            case COVERED -> add(text(x, y, size, said) + random.nextInt(2) + " g 0 100 420 100 re f 0 g ", "");
            case TAG ->
                add(
                        "/X Do ",
                        "/XObject<</X "
                                + stream(
                                        "/Subtype/Form/BBox[0 0 420 260]",
                                        "/Figure<</Alt(" + said + ")>>BDC 20 20 50 50 re f EMC")
                                + ">>");
            case COMMENT -> add("\n% from " + NAME.replace(' ', '_') + ".docx\n", "");
            case FONT_NAME ->
                add(
                        text(x, y, size, "Yours truly").replace("/F ", "/G "),
                        "",
                        "/G<</Type/Font/Subtype/Type1/BaseFont/MarloweQuillfeatherHand>>",
                        "");
            case NOTE -> add("", "", "", "/Annots[<</Subtype/Text/Rect[20 20 40 40]/Contents(" + said + ")>>]");
        }
    }

    private void add(String content, String resources) {
        add(content, resources, "", "");
    }

    private void add(String content, String resources, String fonts, String entries) {
        pages.add(new Planted(content + text(20, 215, 11, PLAIN), resources, fonts, entries));
    }

    /** Returns a reference to it. */
    private String stream(String entries, String data) {
        objects.add(pdf -> pdf.stream(entries, data));
        return (firstObject + objects.size() - 1) + " 0 R";
    }

    /** The resources for a picture of some words, as /I. */
    private String picture(String words) {
        BufferedImage image = new BufferedImage(900, 90, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = image.createGraphics();
        boolean inverse = random.nextInt(4) == 0;
        pen.setColor(inverse ? Color.BLACK : Color.WHITE);
        pen.fillRect(0, 0, 900, 90);
        pen.setColor(inverse ? Color.WHITE : Color.BLACK);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.translate(10, 62);
        pen.fill(shapeOf(words, 42));
        String samples = new String(((DataBufferByte) image.getRaster().getDataBuffer()).getData(), ISO_8859_1);
        return "/XObject<</I "
                + stream("/Subtype/Image/Width 900/Height 90/ColorSpace/DeviceGray/BitsPerComponent 8", samples) + ">>";
    }

    private String outlinesOf(String words, int size) {
        StringBuilder path = new StringBuilder();
        float[] point = new float[6];
        for (PathIterator next = shapeOf(words, size).getPathIterator(null, 0.02); !next.isDone(); next.next()) {
            int kind = next.currentSegment(point);
            path.append(
                    kind == PathIterator.SEG_CLOSE
                            ? "h "
                            : String.format(
                                    Locale.ROOT,
                                    "%.3f %.3f %s ",
                                    point[0],
                                    point[1],
                                    kind == PathIterator.SEG_MOVETO ? "m" : "l"));
        }
        return path + "f ";
    }

    private Shape shapeOf(String words, int size) {
        Font font = new Font(random.nextBoolean() ? Font.SERIF : Font.SANS_SERIF, Font.PLAIN, size);
        return font.createGlyphVector(new FontRenderContext(null, true, true), words)
                .getOutline();
    }

    private static String text(int x, int y, int size, String words) {
        return "BT /F " + size + " Tf " + x + " " + y + " Td (" + words + ") Tj ET ";
    }

    private static String place(int x, int y, int width, int height) {
        return "q " + width + " 0 0 " + height + " " + x + " " + y + " cm /I Do Q ";
    }

    private static String turn(int degrees, int x, int y) {
        double angle = Math.toRadians(degrees);
        return String.format(
                Locale.ROOT,
                "%.4f %.4f %.4f %.4f %d %d",
                Math.cos(angle),
                Math.sin(angle),
                -Math.sin(angle),
                Math.cos(angle),
                x,
                y);
    }
}
