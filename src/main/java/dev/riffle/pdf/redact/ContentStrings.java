package dev.riffle.pdf.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.Gap;
import dev.riffle.pdf.objects.Cos;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.fontbox.cmap.CMap;
import org.apache.fontbox.cmap.CMapParser;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.jspecify.annotations.Nullable;

/**
 * The words in a content stream, as PDFBox reads them. They are in the order of drawing, and do not depend on PDFium, on the
 * layout, or on whether they can be seen.
 *
 * @param shown its text, as far as its fonts tell what their codes mean, with a line break wherever it moves on
 * @param remarks its comments, and the strings that its tags carry
 */
record ContentStrings(String shown, List<COSString> remarks) {
    // In thousandths of the font's size.
    private static final int SPACE = 150;
    private static final int CELL = 700;

    private static final Set<String> MOVING = Set.of("Td", "TD", "Tm", "T*", "'", "\"", "ET");

    /** From a percent sign that follows white space, since one within a string seldom does. */
    private static final Pattern COMMENT = Pattern.compile("(?:^|(?<=[\\s\\p{Alpha})>\\]]))%[^\r\n]*");

    /** Reads streams, and keeps what it has learnt of their fonts. */
    static final class Reader {
        private final IdentityHashMap<COSDictionary, Function<COSString, String>> decoders = new IdentityHashMap<>();

        ContentStrings read(byte[] content, COSDictionary resources) {
            COSDictionary fonts = Cos.dictionary(resources, COSName.FONT);
            StringBuilder shown = new StringBuilder();
            List<COSString> remarks = new ArrayList<>();
            Function<COSString, String> decoder = COSString::getString;
            List<Object> operands = new ArrayList<>();
            boolean moved = false;
            int lastLength = 0;
            for (Object token : Cos.tokensOf(content)) {
                if (token instanceof Operator operator) {
                    moved |= MOVING.contains(operator.getName());
                    for (Object operand : operands) {
                        if (operand instanceof COSName name
                                && operator.getName().equals("Tf")) {
                            decoder = fonts.containsKey(name)
                                    ? decoders.computeIfAbsent(Cos.dictionary(fonts, name), ContentStrings::decoderOf)
                                    : COSString::getString;
                        } else if (operand instanceof COSDictionary tag) {
                            tag.getValues().stream()
                                    .filter(COSString.class::isInstance)
                                    .forEach(text -> remarks.add((COSString) text));
                        } else {
                            String text = shownBy(operand, decoder);
                            // Some programs place each glyph by itself.
                            shown.append(
                                            moved && !text.isEmpty() && (text.length() > 1 || lastLength > 1)
                                                    ? Gap.WRAP
                                                    : "")
                                    .append(text);
                            moved &= text.isEmpty();
                            lastLength = text.isEmpty() ? lastLength : text.length();
                        }
                    }
                    operands.clear();
                } else if (!(token instanceof COSNumber)) {
                    operands.add(token);
                }
            }
            String whole = new String(content, ISO_8859_1);
            if (whole.indexOf('%') >= 0) {
                COMMENT.matcher(whole)
                        .results()
                        .map(MatchResult::group)
                        .filter(comment -> comment.chars()
                                        .filter(each -> each < ' ' && each != '\t')
                                        .count()
                                == 0)
                        .forEach(comment -> remarks.add(new COSString(comment.getBytes(ISO_8859_1))));
            }
            return new ContentStrings(shown.toString(), remarks);
        }

        private static String shownBy(Object operand, Function<COSString, String> decoder) {
            StringBuilder shown = new StringBuilder();
            for (Object part : operand instanceof COSArray array ? Cos.items(array) : List.of(operand)) {
                if (part instanceof COSString string) {
                    shown.append(decoder.apply(string));
                } else if (part instanceof COSNumber move && -move.floatValue() > SPACE) {
                    shown.append(-move.floatValue() > CELL ? Gap.CELL : Gap.SPACE);
                }
            }
            return shown.toString();
        }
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
