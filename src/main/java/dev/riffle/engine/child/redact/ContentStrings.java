package dev.riffle.engine.child.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.engine.child.objects.Cos;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.fontbox.cmap.CMap;
import org.apache.fontbox.cmap.CMapParser;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.jspecify.annotations.Nullable;

/** The strings in a content stream. */
final class ContentStrings {
    private static final Pattern DESCRIPTION = Pattern.compile("/(Alt|E|ActualText)\\s*[(<]");

    private ContentStrings() {}

    /** What a form shows, as far as its fonts tell what their codes mean. */
    static String shownBy(COSStream form) {
        COSDictionary fonts = Cos.dictionary(Cos.dictionary(form, COSName.RESOURCES), COSName.FONT);
        StringBuilder text = new StringBuilder();
        Function<COSString, String> decoder = COSString::getString;
        for (Object token : tokensOf(Cos.readable(form))) {
            if (token instanceof COSName name && fonts.containsKey(name)) {
                decoder = decoderOf(Cos.dictionary(fonts, name));
            }
            for (Object part : token instanceof COSArray array ? Cos.items(array) : List.of(token)) {
                text.append(part instanceof COSString shown ? decoder.apply(shown) : "");
            }
        }
        return text.toString();
    }

    /** The descriptions that tags carry within a stream. Few have any, and parsing is slow. */
    static List<COSString> descriptionsIn(COSStream content) {
        byte[] bytes = Cos.readable(content);
        return !DESCRIPTION.matcher(new String(bytes, ISO_8859_1)).find()
                ? List.of()
                : tokensOf(bytes).stream()
                        .flatMap(
                                token -> token instanceof COSDictionary tag ? tag.getValues().stream() : Stream.empty())
                        .filter(COSString.class::isInstance)
                        .map(COSString.class::cast)
                        .toList();
    }

    private static List<Object> tokensOf(byte[] content) {
        List<Object> tokens = new ArrayList<>();
        try {
            PDFStreamParser parser = new PDFStreamParser(content);
            for (Object token = parser.parseNextToken(); token != null; token = parser.parseNextToken()) {
                tokens.add(token);
            }
        } catch (IOException damaged) {
            // No reader draws what lies beyond the damage.
        }
        return tokens;
    }

    /** Turns a font's codes into text. PDFBox's font classes are avoided, since they first scan all installed fonts. */
    private static Function<COSString, String> decoderOf(COSDictionary font) {
        Map<Integer, String> differences = new HashMap<>();
        int code = 0;
        for (COSBase item : Cos.items(Cos.dictionary(font, COSName.ENCODING), COSName.DIFFERENCES)) {
            if (item instanceof COSName glyph) {
                differences.put(
                        code++,
                        Objects.requireNonNullElse(GlyphList.getAdobeGlyphList().toUnicode(glyph.getName()), ""));
            } else if (item instanceof COSNumber next) {
                code = next.intValue();
            }
        }
        CMap meanings = meaningsOf(font);
        int width = COSName.TYPE0.equals(font.getCOSName(COSName.SUBTYPE)) ? 2 : 1;
        return shown -> {
            byte[] bytes = shown.getBytes();
            StringBuilder text = new StringBuilder();
            for (int at = 0; at + width <= bytes.length; at += width) {
                int next = width == 1 ? bytes[at] & 255 : (bytes[at] & 255) << 8 | (bytes[at + 1] & 255);
                text.append(Optional.ofNullable(meanings)
                        .map(known -> known.toUnicode(next))
                        .orElse(differences.getOrDefault(next, Character.toString(next))));
            }
            return text.toString();
        };
    }

    private static @Nullable CMap meaningsOf(COSDictionary font) {
        try {
            return font.getDictionaryObject(COSName.TO_UNICODE) instanceof COSStream map
                    ? new CMapParser().parse(new RandomAccessReadBuffer(Cos.readable(map)))
                    : null;
        } catch (IOException damaged) {
            return null;
        }
    }
}
