package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfparser.PDFStreamParser;

/**
 * Gives pages and forms just the resources that their content names. Many files share one list among all pages, through
 * which a deleted page's images would stay in the file.
 */
public final class ResourceTrimmer {
    private static final List<COSName> NAMED_BY_CONTENT = List.of(
            COSName.XOBJECT, COSName.PATTERN, COSName.SHADING, COSName.FONT, COSName.EXT_G_STATE, COSName.PROPERTIES);
    private static final String DELIMITERS = "()<>[]{}/%";
    private static final int LONGEST_NAME = 1024;

    /** For each holder that has been trimmed, the names that it leaves to the resources of whatever draws it. */
    private final IdentityHashMap<COSDictionary, Set<COSName>> unresolved = new IdentityHashMap<>();

    public void trimPage(COSDictionary page) {
        Set<COSName> names = new LinkedHashSet<>();
        for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
            for (COSDictionary look : Cos.values(Cos.dictionary(annotation, COSName.AP))) {
                (look instanceof COSStream ? List.of(look) : Cos.values(look))
                        .forEach(form -> names.addAll(trim(form, List.of(form), Set.of())));
            }
        }
        trim(page, Cos.dictionaries(page, COSName.CONTENTS), names);
    }

    /** Returns the names that the holder's own resources lack, which viewers then look for in the page's. */
    @CanIgnoreReturnValue
    private Set<COSName> trim(COSDictionary holder, List<COSDictionary> content, Set<COSName> alsoNamed) {
        Set<COSName> known = unresolved.putIfAbsent(holder, Set.of());
        if (known != null) {
            return known;
        }
        Deque<COSName> names = new ArrayDeque<>(alsoNamed);
        content.stream()
                .filter(COSStream.class::isInstance)
                .forEach(stream -> names.addAll(namesIn((COSStream) stream)));
        COSDictionary all = Cos.dictionary(holder, COSName.RESOURCES);
        COSDictionary used = new COSDictionary(all);
        NAMED_BY_CONTENT.stream().filter(all::containsKey).forEach(kind -> used.setItem(kind, new COSDictionary()));
        Set<COSName> lacking = new LinkedHashSet<>();
        for (Set<COSName> seen = new HashSet<>(); !names.isEmpty(); ) {
            COSName name = names.pop();
            if (seen.add(name)) {
                List<COSName> kinds = NAMED_BY_CONTENT.stream()
                        .filter(kind -> Cos.dictionary(all, kind).containsKey(name))
                        .toList();
                for (COSName kind : kinds) {
                    Cos.dictionary(used, kind)
                            .setItem(name, Cos.dictionary(all, kind).getItem(name));
                    names.addAll(trimResource(Cos.dictionary(Cos.dictionary(all, kind), name)));
                }
                if (kinds.isEmpty()) {
                    lacking.add(name);
                }
            }
        }
        if (holder.containsKey(COSName.RESOURCES)) {
            holder.setItem(COSName.RESOURCES, used);
        }
        unresolved.put(holder, lacking);
        return lacking;
    }

    /** A form, a pattern, a soft mask and a Type 3 font have content of their own. */
    private Set<COSName> trimResource(COSDictionary resource) {
        COSDictionary mask = Cos.dictionary(resource, COSName.SMASK);
        COSDictionary holder = mask.containsKey(COSName.G) ? Cos.dictionary(mask, COSName.G) : resource;
        // An editor's private data may hold the whole original.
        holder.removeItem(COSName.PIECE_INFO);
        boolean drawn =
                COSName.FORM.equals(holder.getCOSName(COSName.SUBTYPE)) || holder.getInt(COSName.PATTERN_TYPE) == 1;
        return trim(holder, drawn ? List.of(holder) : Cos.values(Cos.dictionary(holder, COSName.CHAR_PROCS)), Set.of());
    }

    /** Everything that looks like a name, which may be a few too many and never too few. */
    private static Set<COSName> namesIn(COSStream content) {
        Set<String> spellings = new LinkedHashSet<>();
        byte[] bytes = Cos.readable(content);
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] == '/') {
                int end = at + 1;
                while (end < bytes.length
                        && end - at < LONGEST_NAME
                        && (bytes[end] & 255) > ' '
                        && DELIMITERS.indexOf(bytes[end]) < 0) {
                    end++;
                }
                spellings.add(new String(bytes, at, end - at, ISO_8859_1));
                at = end - 1;
            }
        }
        Set<COSName> names = new LinkedHashSet<>();
        spellings.forEach(spelling -> nameSpelt(spelling).ifPresent(names::add));
        return names;
    }

    private static Optional<COSName> nameSpelt(String spelling) {
        try {
            return new PDFStreamParser((spelling + " ").getBytes(ISO_8859_1)).parseNextToken() instanceof COSName name
                    ? Optional.of(name)
                    : Optional.empty();
        } catch (IOException noName) {
            return Optional.empty();
        }
    }
}
