package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.model.Outline;
import dev.riffle.model.PageId;
import dev.riffle.model.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Reads the actions and the destinations that PDFium cannot. Pages are named by their index alone, with a version of 0. */
public final class Actions {
    private static final Map<String, Target.Step> STEPS = Map.of(
            "NextPage",
            Target.Step.NEXT_PAGE,
            "PrevPage",
            Target.Step.PREVIOUS_PAGE,
            "FirstPage",
            Target.Step.FIRST_PAGE,
            "LastPage",
            Target.Step.LAST_PAGE,
            "GoBack",
            Target.Step.BACK,
            "GoForward",
            Target.Step.FORWARD);

    private static final int MOST_STEPS = 4;

    private Actions() {}

    /** For a link or a bookmark. */
    public static Target targetOf(FileObjects file, COSDictionary holder) {
        COSDictionary action = Cos.dictionary(holder, COSName.A);
        String name = action.getNameAsString(COSName.N, "");
        return switch (action.getNameAsString(COSName.S, "")) {
            case "Named" ->
                STEPS.containsKey(name)
                        ? STEPS.get(name)
                        : new Target.Refused("it asks for the command " + name + ", which a file may not give");
            case "GoToR", "Launch" -> inOtherFile(action);
            case "GoToE" -> inAttachment(file, action);
            case "JavaScript" -> new Target.Refused("it is a script, and Riffle runs none");
            default -> new Target.Refused("it asks for something that Riffle does not do");
        };
    }

    /** Every bookmark, in the order and within the limits that PDFium's are read in. */
    public static List<COSDictionary> bookmarks(FileObjects file) {
        List<COSDictionary> all = new ArrayList<>();
        addBookmarks(Cos.dictionary(file.catalog, COSName.OUTLINES), 0, Cos.identitySet(), all);
        return all;
    }

    /** Whether the outline has entries past Riffle's limits, which it neither shows nor can edit. */
    public static boolean hasUnlistedBookmarks(FileObjects file) {
        Set<COSDictionary> listed = Cos.identitySet();
        listed.addAll(bookmarks(file));
        return listed.stream()
                .flatMap(item -> Stream.of(COSName.FIRST, COSName.NEXT).map(item::getCOSDictionary))
                .anyMatch(next -> next != null && !listed.contains(next));
    }

    /** Where the file asks to open. Empty for its first page, where it opens anyway, at the top. */
    public static Optional<Target.Destination> opening(FileObjects file) {
        return destination(file, file.catalog.getDictionaryObject(COSName.OPEN_ACTION))
                .filter(place -> place.page().index() > 0);
    }

    public static Optional<Target.Destination> named(FileObjects file, String name) {
        return destination(file, new COSString(name)).or(() -> destination(file, new COSString(name.getBytes(UTF_8))));
    }

    private static void addBookmarks(
            COSDictionary parent, int depth, Set<COSDictionary> seen, List<COSDictionary> all) {
        for (COSDictionary item = depth < Outline.DEEPEST ? parent.getCOSDictionary(COSName.FIRST) : null;
                item != null && all.size() < Outline.MOST_ENTRIES && seen.add(item);
                item = item.getCOSDictionary(COSName.NEXT)) {
            all.add(item);
            addBookmarks(item, depth + 1, seen, all);
        }
    }

    private static Target inOtherFile(COSDictionary action) {
        COSDictionary specification = Cos.dictionary(action, COSName.F);
        String path = Stream.of(
                        action.getDictionaryObject(COSName.F),
                        specification.getDictionaryObject(COSName.UF),
                        specification.getDictionaryObject(COSName.F),
                        Cos.dictionary(action, COSName.getPDFName("Win")).getDictionaryObject(COSName.F))
                .filter(COSString.class::isInstance)
                .map(text -> pathIn((COSString) text))
                .findFirst()
                .orElse("");
        if (path.isEmpty()) {
            return new Target.Refused("it names no file");
        }
        if (path.matches("(?i)[a-z][a-z0-9+.-]+:.*")) {
            Target address = Target.ofAddress(path);
            return address instanceof Target.OtherFile local && action.containsKey(COSName.D)
                    ? placeIn(local.path(), action)
                    : address;
        }
        return placeIn(path, action);
    }

    /** If the action does not give the attachment by name, the reader is left to pick it from the list. */
    private static Target inAttachment(FileObjects file, COSDictionary action) {
        COSDictionary target = Cos.dictionary(action, COSName.T);
        COSBase attached = Trees.names(Trees.ofCatalog(file.catalog, COSName.EMBEDDED_FILES))
                .get(Cos.keyOf(Objects.requireNonNullElse(target.getDictionaryObject(COSName.N), COSNull.NULL)));
        return attached instanceof COSDictionary specification && !target.containsKey(COSName.T)
                ? new Target.Attached(placeIn(Attachments.nameOf(specification), action))
                : new Target.Attachments();
    }

    private static Target.OtherFile placeIn(String path, COSDictionary action) {
        COSBase place = action.getDictionaryObject(COSName.D);
        if (place instanceof COSArray exact && exact.size() > 0 && exact.getObject(0) instanceof COSInteger index) {
            Target.Destination spot = at(index.intValue(), exact);
            return new Target.OtherFile(path, "", Math.max(0, index.intValue()), spot.x(), spot.y());
        }
        return Target.OtherFile.named(
                path,
                place instanceof COSString text
                        ? text.getString()
                        : place instanceof COSName name ? name.getName() : "");
    }

    /** Many programs put the system's UTF-8 into a file's name as it is. */
    private static String pathIn(COSString text) {
        String utf8 = new String(text.getBytes(), UTF_8);
        return utf8.indexOf('\uFFFD') < 0 ? utf8 : text.getString();
    }

    /** The destination in a file that a name, an action or a destination comes to. {@code named} has the file's tree of names. */
    public static @Nullable COSArray placeOf(
            @Nullable COSBase target, COSDictionary catalog, Function<String, @Nullable COSBase> named) {
        for (int step = 0; step < MOST_STEPS && target != null && !(target instanceof COSArray); step++) {
            if (target instanceof COSDictionary action) {
                target = action.getNameAsString(COSName.S, "GoTo").equals("GoTo")
                        ? action.getDictionaryObject(COSName.D)
                        : null;
            } else {
                String name = Cos.keyOf(target);
                target = Optional.ofNullable(named.apply(name))
                        .orElse(Cos.dictionary(catalog, COSName.DESTS).getDictionaryObject(name));
            }
        }
        return target instanceof COSArray place && place.size() > 0 ? place : null;
    }

    private static Optional<Target.Destination> destination(FileObjects file, @Nullable COSBase target) {
        COSArray place = placeOf(
                target,
                file.catalog,
                name -> Trees.names(Trees.ofCatalog(file.catalog, COSName.DESTS))
                        .get(name));
        if (place == null) {
            return Optional.empty();
        }
        int index = place.getObject(0) instanceof COSInteger number
                ? number.intValue()
                : file.pages().indexOf(Cos.resolve(place.get(0)) instanceof COSDictionary page ? page : null);
        return index >= 0 && index < file.pages().size() ? Optional.of(at(index, place)) : Optional.empty();
    }

    private static Target.Destination at(int index, COSArray place) {
        PageId page = new PageId(0, index);
        return switch (place.size() > 1 ? Objects.requireNonNullElse(place.getName(1), "") : "") {
            case "XYZ" -> new Target.Destination(page, number(place, 2), number(place, 3));
            case "FitH", "FitBH" -> new Target.Destination(page, OptionalDouble.empty(), number(place, 2));
            case "FitR" -> new Target.Destination(page, number(place, 2), number(place, 5));
            default -> new Target.Destination(page, OptionalDouble.empty(), OptionalDouble.empty());
        };
    }

    private static OptionalDouble number(COSArray place, int at) {
        return at < place.size()
                        && place.getObject(at) instanceof COSNumber number
                        && Float.isFinite(number.floatValue())
                ? OptionalDouble.of(number.floatValue())
                : OptionalDouble.empty();
    }
}
