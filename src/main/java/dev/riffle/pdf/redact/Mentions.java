package dev.riffle.pdf.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Gap;
import dev.riffle.model.Pages;
import dev.riffle.model.Target;
import dev.riffle.model.text.RichText;
import dev.riffle.model.text.Secrets;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.protocol.FindSecrets;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/**
 * Finds secrets among a file's objects: in strings however they are written, in streams, in names, and in what pages and
 * appearances draw.
 */
public final class Mentions {
    /** Keys whose strings are written by programs. A short secret, such as a year, would be found in them by chance. */
    private static final Set<String> TECHNICAL = Set.of(
            "DA",
            "DS",
            "M",
            "CreationDate",
            "ModDate",
            "Lang",
            "ColorSpace",
            "CS",
            "Font",
            "OutputIntents",
            "CheckSum");

    private static final Set<String> TEXT_STREAMS = Set.of("Metadata", "JS", "RC", "RV", "V", "DV");

    /** Keys whose values are PDF names that a person may have chosen. */
    private static final Set<String> STATES = Set.of("V", "DV", "AS", "Name");

    /** Keys of what is not looked into: attached files, and the names of a font's glyphs. */
    private static final Set<String> OPAQUE = Set.of("EF", "RF", "CharSet", "CIDSystemInfo");

    private static final int EDGE = Secrets.LONGEST;

    private final Secrets secrets;

    private final Secrets phrases;
    private final Secrets expressions;
    private final Traces traces;
    private final ContentStrings.Reader contents = new ContentStrings.Reader();

    /** Whether each part of some content has a secret in itself. Pages share their fonts and many of their forms. */
    private final IdentityHashMap<COSBase, Boolean> parts = new IdentityHashMap<>();

    public Mentions(FindSecrets asked) {
        secrets = asked.outsidePages();
        Secrets everywhere = asked.everywhere();
        phrases = everywhere.phrases();
        expressions = everywhere.expressions();
        traces = new Traces(everywhere);
    }

    /** As {@link FindSecrets} answers. */
    public String placeIn(FileObjects file) {
        List<COSDictionary> pages = file.pages();
        String foot = "";
        for (int index = 0; index < pages.size(); index++) {
            ContentStrings content = read(pages.get(index));
            String shown = content.shown().strip();
            if (!foot.isEmpty()
                    && phrases.occurIn(foot + Gap.WRAP + shown.substring(0, Math.min(shown.length(), EDGE)))
                    && !areIn(content)) {
                return "across the break before page " + Pages.numberAt(index);
            }
            foot = shown.substring(Math.max(0, shown.length() - EDGE));
            if (areInContentOf(pages.get(index), content)
                    || Cos.dictionaries(pages.get(index), COSName.ANNOTS).stream()
                            .anyMatch(this::areDrawnBy)) {
                return "in what page " + Pages.numberAt(index) + " draws";
            }
        }
        List<COSDictionary> roots = List.of(file.catalog, file.info());
        boolean found = areInKeysOf(file.info())
                || areInKeysOf(Cos.dictionary(file.catalog, COSName.DESTS))
                || reachedFrom(roots, any -> true).stream().anyMatch(this::areDirectlyIn)
                || everythingFrom(roots, any -> true).stream().anyMatch(this::areInPart);
        return found ? "in it, outside its pages" : "";
    }

    /** In what a page draws, or draws with, whether or not that can be seen. */
    boolean areInContentOf(COSDictionary page) {
        return areInContentOf(page, read(page));
    }

    private ContentStrings read(COSDictionary page) {
        Cos.dictionaries(page, COSName.CONTENTS).forEach(stream -> parts.put(stream, false));
        return contents.read(Cos.contentOf(page), Cos.resourcesOf(page));
    }

    private boolean areInContentOf(COSDictionary page, ContentStrings content) {
        return areIn(content) || contentOf(page).stream().anyMatch(this::areInPart);
    }

    /** Every dictionary and array among a page's resources. */
    static Set<COSBase> contentOf(COSDictionary page) {
        return partsOf(Cos.resourcesOf(page));
    }

    /** Every dictionary and array that some resources or appearances are made of. */
    static Set<COSBase> partsOf(COSDictionary holder) {
        return everythingFrom(List.of(holder), part -> !isPageOrCatalog(part));
    }

    /** Like {@link #reachedFrom}, but also through the keys that only programs write. */
    static Set<COSBase> everythingFrom(List<? extends COSBase> roots, Predicate<COSBase> wanted) {
        return Cos.reachedFrom(roots, wanted, OPAQUE);
    }

    /** In a dictionary's or an array's own names, or in a stream's data. */
    boolean areInPart(COSBase part) {
        return parts.computeIfAbsent(
                part,
                unknown -> part instanceof COSDictionary dictionary
                        ? (part instanceof COSStream stream && areInDataOf(stream))
                                || dictionary.keySet().stream().anyMatch(key -> isTraceAt(dictionary, key))
                        : Cos.items((COSArray) part).stream().anyMatch(this::isTrace));
    }

    boolean isTraceAt(COSDictionary holder, COSName key) {
        return isTrace(key) || (!OPAQUE.contains(key.getName()) && isTrace(holder.getDictionaryObject(key)));
    }

    /** Whether it is a name or a string that has a secret which is to be nowhere. */
    boolean isTrace(@Nullable COSBase value) {
        return !(value instanceof COSStream) && traces.areIn(value);
    }

    boolean areInDataOf(COSStream stream) {
        return stream.containsKey(COSName.BBOX)
                ? areIn(contents.read(Cos.readable(stream), Cos.dictionary(stream, COSName.RESOURCES)))
                : traces.areIn(stream);
    }

    /** An expression is matched within each line, since the order of drawing puts any numbers side by side. */
    private boolean areIn(ContentStrings content) {
        return phrases.occurIn(content.shown())
                || (!expressions.queries().isEmpty()
                        && expressions.occurIn(content.shown().replace(Gap.WRAP, "\n\uFFFC\n")))
                || content.remarks().stream().anyMatch(this::areIn);
    }

    private static boolean isPageOrCatalog(COSBase part) {
        return ((COSDictionary) part).getDictionaryObject(COSName.TYPE) instanceof COSName type
                && Set.of(COSName.PAGE, COSName.PAGES, COSName.CATALOG).contains(type);
    }

    /** Every dictionary and array that leads from some roots through those that are wanted. */
    static Set<COSBase> reachedFrom(List<? extends COSBase> roots, Predicate<COSBase> wanted) {
        return Cos.reachedFrom(roots, wanted, TECHNICAL);
    }

    static List<COSName> keysOf(COSDictionary dictionary) {
        return dictionary.keySet().stream()
                .filter(key -> !TECHNICAL.contains(key.getName()))
                .toList();
    }

    /** In an action or an annotation and what belongs to it, but not in the pages and the other marks that it leads to. */
    boolean areWithin(COSBase root) {
        return reachedFrom(
                        List.of(root),
                        next -> next.equals(root)
                                || Stream.of(COSName.RECT, COSName.MEDIA_BOX, COSName.KIDS, COSName.CONTENTS)
                                        .noneMatch(((COSDictionary) next)::containsKey))
                .stream()
                .anyMatch(this::areDirectlyIn);
    }

    boolean areAt(COSDictionary holder, COSName key) {
        COSBase value = holder.getDictionaryObject(key);
        if (value instanceof COSStream stream && TEXT_STREAMS.contains(key.getName())) {
            return areIn(new COSString(Cos.readable(stream)));
        }
        return value instanceof COSString text
                ? areIn(text)
                : value instanceof COSName name && STATES.contains(key.getName()) && secrets.occurIn(name.getName());
    }

    /** Programs also write UTF-8 where they should not, escape addresses, and break up words with tags. */
    boolean areIn(COSString string) {
        return Stream.of(string.getString(), new String(string.getBytes(), UTF_8))
                .flatMap(text -> Stream.of(
                        text,
                        text.contains("%") ? Target.unescaped(text) : text,
                        text.contains("<") || text.contains("&") ? RichText.plain(text) : text))
                .distinct()
                .anyMatch(secrets::occurIn);
    }

    boolean areInKeysOf(COSDictionary dictionary) {
        return dictionary.keySet().stream().anyMatch(this::areInKey);
    }

    /** Standard keys such as Title are in every file, so they never count as a secret. */
    boolean areInKey(COSName key) {
        return Arrays.stream(DocumentInfo.Tag.values())
                        .noneMatch(tag -> tag.key().equals(key.getName()))
                && secrets.occurIn(key.getName());
    }

    boolean areDrawnBy(COSDictionary annotation) {
        COSDictionary looks = Cos.dictionary(annotation, COSName.AP);
        return Cos.values(looks).stream().anyMatch(states -> !(states instanceof COSStream) && areInKeysOf(states))
                || partsOf(looks).stream()
                        .anyMatch(part -> areInPart(part)
                                || (part instanceof COSStream form
                                        && form.containsKey(COSName.BBOX)
                                        && secrets.occurIn(contents.read(
                                                        Cos.readable(form), Cos.dictionary(form, COSName.RESOURCES))
                                                .shown())));
    }

    private boolean areDirectlyIn(COSBase container) {
        return container instanceof COSDictionary dictionary
                ? keysOf(dictionary).stream().anyMatch(key -> areAt(dictionary, key))
                : Cos.items((COSArray) container).stream()
                        .anyMatch(item -> item instanceof COSString text && areIn(text));
    }
}
