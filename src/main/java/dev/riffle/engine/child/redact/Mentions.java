package dev.riffle.engine.child.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.FileObjects;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Target;
import dev.riffle.model.text.RichText;
import dev.riffle.model.text.Secrets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/** Finds secrets among a file's objects: in strings however they are written, in texts that are streams, and in appearances. */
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

    private final Secrets secrets;

    public Mentions(Secrets secrets) {
        this.secrets = secrets;
    }

    public boolean areIn(FileObjects file) {
        return areInKeysOf(file.info())
                || areInKeysOf(Cos.dictionary(file.catalog, COSName.DESTS))
                || reachedFrom(List.of(file.catalog, file.info()), any -> true).stream()
                        .anyMatch(this::areDirectlyIn)
                || file.pages().stream()
                        .flatMap(page -> Cos.dictionaries(page, COSName.ANNOTS).stream())
                        .anyMatch(this::areDrawnBy)
                || file.pages().stream().anyMatch(this::areInTagsOf);
    }

    /** Every dictionary and array that leads from some roots through those that are wanted. */
    static Set<COSBase> reachedFrom(List<? extends COSBase> roots, Predicate<COSBase> wanted) {
        Set<COSBase> reached = Cos.identitySet();
        Deque<COSBase> ahead = new ArrayDeque<>(roots);
        while (!ahead.isEmpty()) {
            COSBase next = ahead.pop();
            if (next instanceof COSDictionary dictionary && wanted.test(next) && reached.add(next)) {
                keysOf(dictionary).stream()
                        .map(dictionary::getDictionaryObject)
                        .filter(Objects::nonNull)
                        .forEach(ahead::push);
            } else if (next instanceof COSArray array && reached.add(next)) {
                Cos.items(array).forEach(ahead::push);
            }
        }
        return reached;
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

    /** In the descriptions that tags carry within a page's content. */
    public boolean areInTagsOf(COSDictionary page) {
        return Cos.dictionaries(page, COSName.CONTENTS).stream()
                .anyMatch(part -> part instanceof COSStream content
                        && ContentStrings.descriptionsIn(content).stream().anyMatch(this::areIn));
    }

    boolean areDrawnBy(COSDictionary annotation) {
        COSDictionary looks = Cos.dictionary(annotation, COSName.AP);
        return Cos.values(looks).stream().anyMatch(states -> !(states instanceof COSStream) && areInKeysOf(states))
                || reachedFrom(List.of(looks), any -> true).stream()
                        .anyMatch(part -> part instanceof COSStream form
                                && form.containsKey(COSName.BBOX)
                                && secrets.occurIn(ContentStrings.shownBy(form)));
    }

    private boolean areDirectlyIn(COSBase container) {
        return container instanceof COSDictionary dictionary
                ? keysOf(dictionary).stream().anyMatch(key -> areAt(dictionary, key))
                : Cos.items((COSArray) container).stream()
                        .anyMatch(item -> item instanceof COSString text && areIn(text));
    }
}
