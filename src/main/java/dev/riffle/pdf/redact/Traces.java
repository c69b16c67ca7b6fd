package dev.riffle.pdf.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import dev.riffle.pdf.objects.Cos;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.jspecify.annotations.Nullable;

/** Finds secrets where only programs put words: in names, such as a font's, and among the bytes of fonts and pictures. */
final class Traces {
    /** A phrase this long is not part of a name or a longer word by chance. */
    private static final int DISTINCT = 8;

    /** Shorter words are found among compressed bytes by chance, and in the licence of every font. */
    private static final int SHORTEST_IN_BYTES = 6;

    private static final int SHORTEST_RUN = 8;

    /** The names that PDF itself has, and those of common fonts and their makers. They tell nothing, even if one is also a secret. */
    private static final Set<String> VOCABULARY = Stream.concat(
                    Arrays.stream(COSName.class.getFields())
                            .filter(field -> field.getType() == COSName.class)
                            .map(Traces::nameIn),
                    Stream.concat(
                            Standard14Fonts.getNames().stream(),
                            Stream.of(
                                    "Riffle",
                                    "Letters",
                                    "Adobe",
                                    "Table",
                                    "Figure",
                                    "Link",
                                    "Square",
                                    "Circle",
                                    "Line",
                                    "Stamp",
                                    "Note",
                                    "Black",
                                    "White",
                                    "Roman",
                                    "Times",
                                    "Georgia",
                                    "Arial",
                                    "Calibri",
                                    "Cambria",
                                    "Verdana",
                                    "Garamond",
                                    "Franklin",
                                    "Gill",
                                    "Baskerville",
                                    "Lucida",
                                    "Light",
                                    "Bold",
                                    "Microsoft",
                                    "Monotype",
                                    "Google",
                                    "Apple",
                                    "American")))
            .map(name -> name.toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());

    private final Secrets inNames;
    private final Secrets inBytes;
    private final Map<String, Boolean> names = new HashMap<>();

    Traces(Secrets everywhere) {
        // A short number would be found in every date and every name that a program makes up.
        List<Query> phrases = everywhere.phrases().queries().stream()
                .filter(query -> query.typed().chars().anyMatch(Character::isLetter)
                        || Secrets.lettersIn(query.typed()) >= DISTINCT)
                .filter(query -> Secrets.lettersIn(query.typed()) > 2
                        && !VOCABULARY.contains(query.typed().toLowerCase(Locale.ROOT)))
                .map(query ->
                        Secrets.lettersIn(query.typed()) < DISTINCT ? query.with(Query.Option.WHOLE_WORDS) : query)
                .toList();
        inNames = new Secrets(phrases);
        inBytes = new Secrets(phrases.stream()
                .filter(query -> Secrets.lettersIn(query.typed()) >= SHORTEST_IN_BYTES)
                .toList());
    }

    /** Without what the value leads to. */
    boolean areIn(@Nullable COSBase value) {
        if (inNames.queries().isEmpty()) {
            return false;
        }
        if (value instanceof COSName name) {
            return names.computeIfAbsent(
                    name.getName(),
                    text -> !VOCABULARY.contains(text.toLowerCase(Locale.ROOT))
                            && inNames.occurIn(text)
                            && GlyphList.getAdobeGlyphList().toUnicode(text) == null);
        }
        return value instanceof COSString text
                ? inNames.occurIn(text.getString())
                : value instanceof COSStream stream && areAmongBytesOf(stream);
    }

    private boolean areAmongBytesOf(COSStream stream) {
        List<COSBase> filters = Cos.items(stream, COSName.FILTER);
        boolean isCoded = filters.contains(COSName.DCT_DECODE) || filters.contains(COSName.JPX_DECODE);
        if (!isCoded && COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE))) {
            return false;
        }
        byte[] bytes;
        try {
            bytes = isCoded
                    ? new PDStream(stream)
                            .createInputStream(List.of(COSName.DCT_DECODE.getName(), COSName.JPX_DECODE.getName()))
                            .readAllBytes()
                    : Cos.readable(stream);
        } catch (IOException damaged) {
            return false;
        }
        return (isCoded && captionsOf(bytes).stream().anyMatch(inNames::occurIn)) || inBytes.occurIn(printable(bytes));
    }

    /** The comments of a JPEG and the start of its other metadata, in each encoding that they may have. */
    private static List<String> captionsOf(byte[] jpeg) {
        List<String> captions = new ArrayList<>();
        for (int at = 2; at + 4 < jpeg.length && jpeg[at] == (byte) 0xFF && jpeg[at + 1] != (byte) 0xDA; ) {
            int length = Math.min((jpeg[at + 2] & 255) << 8 | (jpeg[at + 3] & 255), jpeg.length - at - 2);
            // Exif and XMP, IPTC, and a comment.
            if (length > 2 && Set.of(0xE1, 0xED, 0xFE).contains(jpeg[at + 1] & 255)) {
                byte[] segment = Arrays.copyOfRange(jpeg, at + 4, at + 2 + length);
                captions.add(printable(segment));
                Stream.of(UTF_8, ISO_8859_1)
                        .forEach(encoding ->
                                captions.add(new String(segment, 0, Math.min(segment.length, 4096), encoding)));
            }
            at += 2 + length;
        }
        return captions;
    }

    /** The runs of ASCII. Single zero bytes are passed over, so that UTF-16 counts too. */
    private static String printable(byte[] bytes) {
        StringBuilder runs = new StringBuilder();
        int start = 0;
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] >= ' ') {
                runs.append((char) bytes[at]);
            } else if (bytes[at] != 0 || (at > 0 && bytes[at - 1] == 0)) {
                if (runs.length() - start < SHORTEST_RUN) {
                    runs.setLength(start);
                } else {
                    start = runs.append('\n').length();
                }
            }
        }
        return runs.toString();
    }

    private static String nameIn(java.lang.reflect.Field constant) {
        try {
            return ((COSName) constant.get(null)).getName();
        } catch (IllegalAccessException itIsPublic) {
            throw new LinkageError(constant.getName(), itIsPublic);
        }
    }
}
