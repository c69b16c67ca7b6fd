package dev.riffle.pdf.signature;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.signature.LaterChange;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Signatures;
import dev.riffle.pdf.objects.Widgets;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;

/**
 * Finds how a whole file differs from a revision that was signed. It names what is harmless, and takes any other difference for
 * an alteration.
 */
final class LaterChanges {
    /** They say nothing of what the pages show, and programs renew them whenever they add anything. */
    private static final Set<String> FREE_IN_CATALOG =
            Set.of("Metadata", "Extensions", "Version", "StructTreeRoot", "MarkInfo");

    private static final Set<String> FREE_IN_PAGE = Set.of("Annots", "Tabs", "StructParents", "LastModified");
    private static final Set<String> FREE_IN_FIELD = Set.of("M", "P", "StructParent", "Type");
    private static final Set<String> OF_A_VALUE = Set.of("V", "AP", "AS", "I", "RV", "TI", "DA", "DR", "Ff");

    /** What a form's scripts change as it is filled in. */
    private static final Set<String> OF_SCRIPTS = Set.of("F", "MK", "Opt");

    private static final Set<String> OF_SIGNING = Set.of("V", "AP", "F", "Ff", "MK", "DA", "DR", "Lock");

    /** Programs write out what a page inherits, or has by default. What they come to is compared instead. */
    private static final Set<String> OF_THE_FRAME =
            Set.of("MediaBox", "CropBox", "BleedBox", "TrimBox", "ArtBox", "Rotate");

    private final FileObjects signed;
    private final FileObjects now;
    private final Signatures locks;
    private final Sameness exact;
    private final Sameness apart;
    private final Set<LaterChange> found = EnumSet.noneOf(LaterChange.class);
    private final long signedBytes;

    /** The fields and widgets of the whole file that have been filled in or signed. */
    private final Set<COSDictionary> filled = Cos.identitySet();

    LaterChanges(FileObjects signed, long signedBytes, FileObjects now) throws IOException {
        this.signedBytes = signedBytes;
        this.signed = signed;
        this.now = now;
        locks = new Signatures(signed.catalog);
        Set<COSDictionary> own = Cos.identitySet();
        own.add(signed.catalog);
        own.addAll(signed.pages());
        own.addAll(signed.treeNodes);
        own.addAll(fieldsOf(signed).values());
        signed.pages().forEach(page -> own.addAll(Cos.dictionaries(page, COSName.ANNOTS)));
        own.removeIf(COSStream.class::isInstance);
        exact = new Sameness(signed, now, Set.of());
        apart = new Sameness(signed, now, own);
        compareCatalogs();
        comparePages();
        compareForms();
    }

    Set<LaterChange> found() {
        return found;
    }

    /** Where a page has widgets that have been filled in or signed. */
    List<Area> filledOn(int index) {
        return Stream.of(index)
                .filter(at -> at < now.pages().size())
                .map(now.pages()::get)
                .flatMap(page -> Cos.dictionaries(page, COSName.ANNOTS).stream()
                        .filter(widget -> filled.contains(widget) || filled.contains(Widgets.fieldOf(widget)))
                        .map(widget ->
                                new PageFrame(page).toShown(Cos.rectangle(widget.getDictionaryObject(COSName.RECT)))))
                .toList();
    }

    /** Whether the pages or the form were found to use the object of a number. */
    boolean uses(long number) {
        return exact.hasReached(number) || apart.hasReached(number);
    }

    private void compareCatalogs() throws IOException {
        for (String key :
                apart.differences(signed.catalog, now.catalog, union(FREE_IN_CATALOG, Set.of("AcroForm", "Pages")))) {
            found.add(
                    key.equals("DSS") && keepsRevocations()
                            ? LaterChange.EVIDENCE
                            : key.equals("OCProperties") ? LaterChange.PAGES : LaterChange.OTHER);
        }
        if (!exact.holds(
                trailerOf(signed).getItem(COSName.ENCRYPT), trailerOf(now).getItem(COSName.ENCRYPT))) {
            found.add(LaterChange.OTHER);
        }
    }

    private boolean keepsRevocations() {
        return Stream.of("CRLs", "OCSPs").allMatch(kind -> storedIn(now, kind).containsAll(storedIn(signed, kind)));
    }

    private static Set<ByteBuffer> storedIn(FileObjects file, String kind) {
        return Revocations.streamsIn(Cos.dictionary(file.catalog, COSName.getPDFName("DSS")), kind).stream()
                .map(ByteBuffer::wrap)
                .collect(Collectors.toSet());
    }

    /** What a page draws is compared to the end, even where it leads to a field. */
    private void comparePages() throws IOException {
        Deque<List<COSDictionary>> ahead = new ArrayDeque<>(List.of(
                List.of(Cos.dictionary(signed.catalog, COSName.PAGES), Cos.dictionary(now.catalog, COSName.PAGES))));
        for (Set<COSDictionary> seen = Cos.identitySet(); !ahead.isEmpty(); ) {
            COSDictionary before = ahead.peek().get(0);
            COSDictionary after = ahead.pop().get(1);
            List<COSDictionary> kids = Cos.dictionaries(before, COSName.KIDS);
            List<COSDictionary> kidsNow = Cos.dictionaries(after, COSName.KIDS);
            if (!Objects.equals(before.getKey(), after.getKey())
                    || kids.size() != kidsNow.size()
                    || !OF_THE_FRAME.containsAll(apart.differences(before, after, FREE_IN_PAGE))
                    || !new PageFrame(before).box().equals(new PageFrame(after).box())
                    || new PageFrame(before).rotation() != new PageFrame(after).rotation()
                    || !exact.holds(before.getItem(COSName.CONTENTS), after.getItem(COSName.CONTENTS))
                    || !exact.holds(before.getItem(COSName.RESOURCES), after.getItem(COSName.RESOURCES))) {
                found.add(LaterChange.PAGES);
            } else if (seen.add(before)) {
                IntStream.range(0, kids.size()).forEach(at -> ahead.push(List.of(kids.get(at), kidsNow.get(at))));
                compareAnnotations(before, after);
            }
        }
    }

    private void compareAnnotations(COSDictionary page, COSDictionary pageNow) throws IOException {
        List<COSDictionary> before = Cos.dictionaries(page, COSName.ANNOTS);
        List<COSDictionary> after = Cos.dictionaries(pageNow, COSName.ANNOTS);
        int next = 0;
        for (COSDictionary annotation : before) {
            // They must keep their order, which is the one that they are drawn in.
            int at = next;
            while (at < after.size() && !apart.holds(annotation, after.get(at))) {
                at++;
            }
            if (at == after.size()) {
                found.add(changeTo(annotation));
                continue;
            }
            after.subList(next, at).forEach(this::added);
            next = at + 1;
            if (!Widgets.isWidget(annotation)
                    && !apart.differences(annotation, after.get(at), Set.of()).isEmpty()) {
                found.add(Widgets.isWidget(after.get(at)) ? LaterChange.OTHER : changeTo(annotation));
            }
        }
        after.subList(next, after.size()).forEach(this::added);
    }

    private static LaterChange changeTo(COSDictionary annotation) {
        return Widgets.isWidget(annotation) || COSName.LINK.equals(annotation.getCOSName(COSName.SUBTYPE))
                ? LaterChange.OTHER
                : LaterChange.MARKED;
    }

    /** Only a signature answers for its own look. Anybody can get a timestamp, or add an empty field. */
    private void added(COSDictionary annotation) {
        if (!Widgets.isWidget(annotation) || !isSignatureField(annotation, now)) {
            found.add(changeTo(annotation));
        } else if (signingOf(annotation).equals(Optional.of(LaterChange.SIGNED))) {
            filled.add(annotation);
        } else if (!isInvisible(annotation)) {
            found.add(LaterChange.MARKED);
        }
    }

    private static boolean isInvisible(COSDictionary widget) {
        COSBase rectangle = widget.getDictionaryObject(COSName.RECT);
        return Cos.items(widget, COSName.RECT).size() == Cos.numbers(rectangle).length
                && Cos.rectangle(rectangle).isEmpty();
    }

    private void compareForms() throws IOException {
        Map<COSObjectKey, COSDictionary> before = fieldsOf(signed);
        Map<COSObjectKey, COSDictionary> after = fieldsOf(now);
        for (Map.Entry<COSObjectKey, COSDictionary> field : before.entrySet()) {
            COSDictionary later = after.remove(field.getKey());
            if (later == null) {
                found.add(LaterChange.OTHER);
            } else {
                compareFields(field.getValue(), later);
            }
        }
        after.values()
                .forEach(added -> (isSignatureField(added, now) ? signingOf(added) : Optional.of(LaterChange.OTHER))
                        .ifPresent(found::add));
        boolean hasValues = before.values().stream().anyMatch(field -> !isSignatureField(field, signed));
        for (String key : apart.differences(formOf(signed), formOf(now), Set.of("SigFlags", "DR", "Fields"))) {
            if (!Set.of("NeedAppearances", "DA", "XFA").contains(key)) {
                found.add(LaterChange.OTHER);
            } else if (key.equals("XFA") || (hasValues && formOf(now).getBoolean(COSName.NEED_APPEARANCES, false))) {
                found.add(LaterChange.REFILLED);
            }
        }
        compareResources(Cos.dictionary(formOf(signed), COSName.DR), Cos.dictionary(formOf(now), COSName.DR));
        List<COSDictionary> roots = Cos.dictionaries(formOf(signed), COSName.FIELDS);
        List<COSDictionary> rootsNow = Cos.dictionaries(formOf(now), COSName.FIELDS);
        if (!apart.holds(
                Cos.array(roots.stream().filter(field -> field.getKey() == null).toList()),
                Cos.array(rootsNow.stream()
                        .filter(field -> field.getKey() == null)
                        .toList()))) {
            found.add(LaterChange.OTHER);
        }
    }

    /** The form's fonts may be added to, but those that its fields are drawn with must stay. */
    private void compareResources(COSDictionary before, COSDictionary after) throws IOException {
        for (COSName kind : before.keySet()) {
            COSDictionary named = Cos.dictionary(before, kind);
            for (COSName name : named.keySet()) {
                if (!exact.holds(
                        named.getItem(name), Cos.dictionary(after, kind).getItem(name))) {
                    found.add(LaterChange.REFILLED);
                }
            }
        }
    }

    private void compareFields(COSDictionary before, COSDictionary after) throws IOException {
        Set<String> keys = apart.differences(before, after, FREE_IN_FIELD);
        if (keys.isEmpty()) {
            return;
        }
        if (isSignatureField(before, signed)) {
            boolean isNewlySigned = !isSigned(before, signed) && isSigned(after, now) && OF_SIGNING.containsAll(keys);
            found.add(isNewlySigned ? signingOf(after).orElse(LaterChange.OTHER) : LaterChange.OTHER);
            if (signingOf(after).equals(Optional.of(LaterChange.SIGNED))) {
                filled.add(after);
            }
        } else if (!union(OF_A_VALUE, OF_SCRIPTS).containsAll(keys)) {
            found.add(LaterChange.OTHER);
        } else if (keys.equals(Set.of("Ff"))
                && (before.getInt(COSName.FF, 0) ^ after.getInt(COSName.FF, 0)) == Widgets.READ_ONLY) {
            // Signing makes the fields that it locks read-only.
            return;
        } else if (locks.lockField(Widgets.nameOf(before))) {
            found.add(LaterChange.LOCKED_FIELD);
        } else {
            filled.add(after);
            // Many forms show a total only once it has a value.
            boolean isFilled = union(OF_A_VALUE, MarkFlags.isOnScreen(before) ? Set.of() : Set.of("F"))
                            .containsAll(keys)
                    && isBlank(before, signed)
                    && (!isBlank(after, now) || isCalculated(after));
            found.add(isFilled ? LaterChange.FILLED : LaterChange.REFILLED);
        }
    }

    /** Empty for a field that is not signed. Each later signature is checked by itself, and one that is not later has only been borrowed. */
    private Optional<LaterChange> signingOf(COSDictionary field) {
        COSDictionary inherited = Widgets.inherited(field, formOf(now));
        return Optional.of(inherited)
                .filter(Signatures::isSigned)
                .map(any -> Revisions.endOf(inherited) <= signedBytes
                        ? LaterChange.OTHER
                        : Signatures.isTimestamp(Cos.dictionary(inherited, COSName.V))
                                ? LaterChange.EVIDENCE
                                : LaterChange.SIGNED);
    }

    private static boolean isSigned(COSDictionary field, FileObjects file) {
        return Signatures.isSigned(Widgets.inherited(field, formOf(file)));
    }

    private static boolean isBlank(COSDictionary field, FileObjects file) {
        COSDictionary inherited = Widgets.inherited(field, formOf(file));
        return Widgets.itemsOf(inherited, COSName.V).stream()
                        .allMatch(item -> item.isBlank() || (isCalculated(field) && item.matches("-?0([.,]0*)?")))
                && !Widgets.has(inherited, Widgets.PUSH_BUTTON);
    }

    private static boolean isCalculated(COSDictionary field) {
        return !Widgets.actionsOf(field, COSName.C).isEmpty();
    }

    private static boolean isSignatureField(COSDictionary field, FileObjects file) {
        return COSName.SIG.equals(Widgets.inherited(field, formOf(file)).getCOSName(COSName.FT));
    }

    /** Those that are objects of their own, by their numbers. */
    private static Map<COSObjectKey, COSDictionary> fieldsOf(FileObjects file) {
        Map<COSObjectKey, COSDictionary> fields = new HashMap<>();
        Widgets.allOf(file).stream()
                .filter(field -> field.getKey() != null)
                .forEach(field -> fields.put(field.getKey(), field));
        return fields;
    }

    private static COSDictionary formOf(FileObjects file) {
        return Cos.dictionary(file.catalog, COSName.ACRO_FORM);
    }

    private static COSDictionary trailerOf(FileObjects file) {
        return file.document.getDocument().getTrailer();
    }

    private static Set<String> union(Set<String> one, Set<String> other) {
        return Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
    }
}
