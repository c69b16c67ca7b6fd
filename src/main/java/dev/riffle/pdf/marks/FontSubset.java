package dev.riffle.pdf.marks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import dev.riffle.pdf.objects.Cos;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * An embedded font with just the glyphs of one appearance, from whichever installed fonts had them. A shared one would
 * still spell the words of a mark that has been deleted. It is made from outlines, since PDFBox can subset only TrueType,
 * and most fonts for Chinese and Japanese are not that.
 */
final class FontSubset {
    /** Its name in the resources of an appearance. */
    static final String RESOURCE = "Letters";

    static final int ASCENT = 905;
    static final int DESCENT = -212;

    private static final int MOST_GLYPHS = 0xFFFE;
    private static final int SYMBOLIC = 4;

    private final Map<String, Integer> codes = new HashMap<>();
    private final List<Glyph> glyphs = new ArrayList<>();

    boolean isEmpty() {
        return glyphs.isEmpty();
    }

    int codeOf(Glyph glyph) {
        return codes.computeIfAbsent(
                glyph.key(), unknown -> glyphs.size() < MOST_GLYPHS && glyphs.add(glyph) ? glyphs.size() : 0);
    }

    COSDictionary dictionary() throws IOException {
        String name = tag() + "+Riffle";
        COSDictionary system = new COSDictionary();
        system.setString(COSName.REGISTRY, "Adobe");
        system.setString(COSName.ORDERING, "Identity");
        system.setInt(COSName.SUPPLEMENT, 0);
        COSDictionary shapes = new COSDictionary();
        describe(shapes, COSName.CID_FONT_TYPE0, name);
        shapes.setItem(COSName.CIDSYSTEMINFO, system);
        shapes.setItem(COSName.FONT_DESC, descriptor(name));
        shapes.setItem(
                COSName.W,
                Cos.array(List.of(
                        COSInteger.ONE,
                        Cos.arrayOf(glyphs.stream()
                                .mapToDouble(glyph -> Math.rint(glyph.advance()))
                                .toArray()))));
        COSDictionary font = new COSDictionary();
        describe(font, COSName.TYPE0, name);
        font.setItem(COSName.ENCODING, COSName.IDENTITY_H);
        font.setItem(COSName.DESCENDANT_FONTS, Cos.array(List.of(shapes)));
        font.setItem(COSName.TO_UNICODE, Cos.stream(meanings().getBytes(ISO_8859_1)));
        return font;
    }

    private static void describe(COSDictionary dictionary, COSName kind, String name) {
        dictionary.setItem(COSName.TYPE, COSName.FONT);
        dictionary.setItem(COSName.SUBTYPE, kind);
        dictionary.setName(COSName.BASE_FONT, name);
    }

    /** Six capitals, which tell this subset from others. */
    private String tag() {
        return new Random(codes.hashCode())
                .ints(6, 'A', 'Z' + 1)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private COSDictionary descriptor(String name) throws IOException {
        Rectangle2D bounds = new Rectangle2D.Double();
        glyphs.forEach(glyph -> bounds.add(glyph.outline().getBounds()));
        COSStream program = Cos.stream(CffFont.bytesOf(name, glyphs, bounds));
        program.setName(COSName.SUBTYPE, "CIDFontType0C");
        COSDictionary descriptor = new COSDictionary();
        descriptor.setItem(COSName.TYPE, COSName.FONT_DESC);
        descriptor.setName(COSName.FONT_NAME, name);
        descriptor.setItem(COSName.FONT_BBOX, Cos.arrayOf(bounds));
        descriptor.setItem(COSName.FONT_FILE3, program);
        descriptor.setInt(COSName.FLAGS, SYMBOLIC);
        descriptor.setInt(COSName.ITALIC_ANGLE, 0);
        descriptor.setInt(COSName.ASCENT, ASCENT);
        descriptor.setInt(COSName.DESCENT, DESCENT);
        descriptor.setInt(COSName.CAP_HEIGHT, 716);
        descriptor.setInt(COSName.STEM_V, 80);
        return descriptor;
    }

    /** The ToUnicode map, which lets the text be found and copied. */
    private String meanings() {
        StringBuilder map = new StringBuilder("""
                /CIDInit/ProcSet findresource begin 12 dict begin begincmap
                /CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def/CMapName/Adobe-Identity-UCS def/CMapType 2 def
                1 begincodespacerange<0000><ffff>endcodespacerange
                """);
        for (int at = 0; at < glyphs.size(); at++) {
            // A glyph without text of its own would be copied as its code.
            String text =
                    glyphs.get(at).text().isEmpty() ? "\u200B" : glyphs.get(at).text();
            map.append(String.format(
                    Locale.ROOT,
                    "1 beginbfchar<%04x><%s>endbfchar\n",
                    at + 1,
                    HexFormat.of().formatHex(text.getBytes(UTF_16BE))));
        }
        return map + "endcmap CMapName currentdict/CMap defineresource pop end end";
    }
}
