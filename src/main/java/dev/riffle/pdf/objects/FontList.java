package dev.riffle.pdf.objects;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The fonts that a file's pages can use. */
public final class FontList {
    /** Whatever these lead to is no resource of the page. */
    private static final Set<String> ELSEWHERE =
            Set.of("Parent", "P", "Dest", "A", "AA", "B", "Widths", "W", "ColorSpace", "PieceInfo", "Properties");

    private FontList() {}

    /** Such as "Helvetica (Type1, not embedded)". */
    public static List<String> of(FileObjects file) {
        List<COSDictionary> resources =
                file.pages().stream().map(Cos::resourcesOf).toList();
        return Cos.reachedFrom(resources, any -> true, ELSEWHERE).stream()
                .filter(COSDictionary.class::isInstance)
                .flatMap(holder -> Cos.values(Cos.dictionary((COSDictionary) holder, COSName.FONT)).stream())
                .distinct()
                .map(FontList::describe)
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    private static String describe(COSDictionary font) {
        COSDictionary glyphs = Cos.dictionaries(font, COSName.DESCENDANT_FONTS).stream()
                .findFirst()
                .orElse(font);
        String kind = glyphs.getNameAsString(COSName.SUBTYPE, "");
        String name = font.getNameAsString(COSName.BASE_FONT, "Unnamed");
        String plain = name.replaceFirst("^[A-Z]{6}\\+", "");
        boolean isEmbedded = kind.equals("Type3")
                || Stream.of(COSName.FONT_FILE, COSName.FONT_FILE2, COSName.FONT_FILE3)
                        .anyMatch(Cos.dictionary(glyphs, COSName.FONT_DESC)::containsKey);
        return plain + " (" + kind + ", "
                + (!isEmbedded ? "not embedded" : plain.equals(name) ? "embedded" : "embedded subset") + ")";
    }
}
