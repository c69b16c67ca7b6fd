package dev.riffle.pdf.objects;

import dev.riffle.model.FieldProperties;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** What a widget inherits from the fields above it. */
public final class Widgets {
    // Bits of /Ff.
    public static final int READ_ONLY = 1;
    public static final int REQUIRED = 1 << 1;
    public static final int MULTI_LINE = 1 << 12;
    public static final int PASSWORD = 1 << 13;
    public static final int RADIO = 1 << 15;
    public static final int PUSH_BUTTON = 1 << 16;
    public static final int COMBO = 1 << 17;
    public static final int EDITABLE = 1 << 18;
    public static final int SEVERAL = 1 << 21;
    public static final int COMB = 1 << 24;

    private static final int DEEPEST = 64;

    private Widgets() {}

    public static boolean isWidget(COSDictionary annotation) {
        return COSName.WIDGET.equals(annotation.getCOSName(COSName.SUBTYPE));
    }

    /** A copy with the entries of every field above it, and last those of the form. */
    public static COSDictionary inherited(COSDictionary widget, COSDictionary form) {
        COSDictionary all = new COSDictionary();
        Stream.concat(upFrom(widget), Stream.of(form))
                .forEach(field -> field.forEach(
                        (key, value) -> all.setItem(key, all.containsKey(key) ? all.getItem(key) : value)));
        return all;
    }

    /** Whether a field, with all that it inherits, has one of the bits of /Ff. */
    public static boolean has(COSDictionary inherited, int flag) {
        return (inherited.getInt(COSName.FF, 0) & flag) != 0;
    }

    /** Whether a field's full name is that of another field, or of one beneath it. */
    public static boolean isAtOrBeneath(String name, String above) {
        return (name + ".").startsWith(above + ".");
    }

    /** The full name of a widget's field, with dots between its parts. */
    public static String nameOf(COSDictionary widget) {
        return upFrom(widget)
                .filter(field -> field.containsKey(COSName.T))
                .map(field -> field.getString(COSName.T, ""))
                .reduce((lower, upper) -> upper + "." + lower)
                .orElse("");
    }

    /** The nearest field, from the widget upwards, that has a name. That field holds the value. */
    public static COSDictionary fieldOf(COSDictionary widget) {
        return upFrom(widget)
                .filter(field -> field.containsKey(COSName.T))
                .findFirst()
                .orElse(widget);
    }

    /** The JavaScript for an event, or nothing. */
    public static String scriptOf(COSDictionary widget, COSName event) {
        return actionsOf(widget, event).stream().map(Widgets::scriptIn).collect(Collectors.joining("\n"));
    }

    /** The actions for an event, from the widget or the nearest field above it that has any. */
    public static List<COSDictionary> actionsOf(COSDictionary widget, COSName event) {
        return upFrom(widget)
                .map(field -> chained(Cos.dictionaries(Cos.dictionary(field, COSName.AA), event)))
                .filter(actions -> !actions.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Some actions, each followed by those that are chained to it. */
    public static List<COSDictionary> chained(List<COSDictionary> first) {
        List<COSDictionary> all = new ArrayList<>();
        Set<COSDictionary> seen = Cos.identitySet();
        for (Deque<COSDictionary> ahead = new ArrayDeque<>(first); !ahead.isEmpty(); ) {
            COSDictionary action = ahead.pop();
            if (seen.add(action)) {
                all.add(action);
                List<COSDictionary> next = Cos.dictionaries(action, COSName.NEXT);
                for (int at = next.size() - 1; at >= 0; at--) {
                    ahead.push(next.get(at));
                }
            }
        }
        return all;
    }

    /** Which of a form's fields an action resets, submits or hides. It lists fields with all beneath them, and may list those to leave instead. */
    public static List<String> fieldsIn(COSDictionary action, Collection<String> names) {
        boolean hides = action.getNameAsString(COSName.S, "").equals("Hide");
        List<String> listed = Cos.items(action, hides ? COSName.T : COSName.FIELDS).stream()
                .map(item -> item instanceof COSDictionary field ? nameOf(field) : Cos.textOf(item))
                .toList();
        boolean leaves = !hides && (!action.containsKey(COSName.FIELDS) || (action.getInt(COSName.FLAGS, 0) & 1) != 0);
        return names.stream()
                .filter(name -> leaves != listed.stream().anyMatch(above -> isAtOrBeneath(name, above)))
                .toList();
    }

    /** Empty for another kind of action. */
    public static String scriptIn(COSDictionary action) {
        return Cos.textOf(action.getDictionaryObject(COSName.JS));
    }

    /** Every field of a form, and every widget that its fields list. */
    public static List<COSDictionary> fieldsOf(COSDictionary form) {
        List<COSDictionary> all = new ArrayList<>();
        Set<COSDictionary> seen = Cos.identitySet();
        for (Deque<COSDictionary> ahead = new ArrayDeque<>(Cos.dictionaries(form, COSName.FIELDS));
                !ahead.isEmpty(); ) {
            COSDictionary field = ahead.pop();
            if (seen.add(field)) {
                all.add(field);
                ahead.addAll(Cos.dictionaries(field, COSName.KIDS));
            }
        }
        return all;
    }

    /** Every field and widget of a file, whether its form or only a page leads to it. */
    public static Set<COSDictionary> allOf(FileObjects file) {
        Set<COSDictionary> all = Cos.identitySet();
        all.addAll(fieldsOf(Cos.dictionary(file.catalog, COSName.ACRO_FORM)));
        file.pages()
                .forEach(page -> Cos.dictionaries(page, COSName.ANNOTS).stream()
                        .filter(Widgets::isWidget)
                        .flatMap(Widgets::upFrom)
                        .forEach(all::add));
        return all;
    }

    /** The items of /V or /DV. */
    public static List<String> itemsOf(COSDictionary inherited, COSName key) {
        boolean isBox = COSName.BTN.equals(inherited.getCOSName(COSName.FT));
        return Cos.items(inherited, key).stream()
                .map(item -> Cos.textOf(item).replaceAll("\\R", "\n"))
                .filter(item -> !item.isEmpty() && !(isBox && item.equals("Off")))
                .toList();
    }

    /** The options that /I says are chosen. */
    public static List<Integer> listedIndexesOf(COSDictionary inherited) {
        return Arrays.stream(Cos.numbers(inherited.getDictionaryObject(COSName.I)))
                .mapToObj(at -> (int) at)
                .toList();
    }

    /** The state in which a box is ticked, if its appearances name one. */
    public static Optional<COSName> tickedState(COSDictionary widget) {
        COSDictionary looks = Cos.dictionary(Cos.dictionary(widget, COSName.AP), COSName.N);
        return looks instanceof COSStream
                ? Optional.empty()
                : looks.keySet().stream()
                        .filter(state -> !state.equals(COSName.Off))
                        .findFirst();
    }

    public static List<FieldProperties.Option> optionsOf(COSDictionary inherited) {
        return Cos.items(inherited, COSName.OPT).stream()
                .map(option -> option instanceof COSArray pair && pair.size() > 0
                        ? new FieldProperties.Option(
                                Cos.textOf(pair.getObject(0)), Cos.textOf(pair.getObject(pair.size() - 1)))
                        : new FieldProperties.Option(Cos.textOf(option), Cos.textOf(option)))
                .toList();
    }

    private static Stream<COSDictionary> upFrom(COSDictionary widget) {
        return Stream.iterate(widget, Objects::nonNull, field -> field.getCOSDictionary(COSName.PARENT))
                .limit(DEEPEST);
    }
}
