package dev.riffle.pdf.objects;

import dev.riffle.model.form.Field;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

    /** The JavaScript for an event, or nothing. Actions that are chained come one after the other. */
    public static String scriptOf(COSDictionary widget, COSName event) {
        return upFrom(widget)
                .map(field -> Cos.dictionary(Cos.dictionary(field, COSName.AA), event))
                .filter(action -> action.containsKey(COSName.JS))
                .findFirst()
                .stream()
                .flatMap(action -> Stream.concat(Stream.of(action), Cos.dictionaries(action, COSName.NEXT).stream()))
                .map(action -> Cos.textOf(action.getDictionaryObject(COSName.JS)))
                .collect(Collectors.joining("\n"));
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

    public static List<Field.Option> optionsOf(COSDictionary inherited) {
        return Cos.items(inherited, COSName.OPT).stream()
                .map(option -> option instanceof COSArray pair && pair.size() > 0
                        ? new Field.Option(Cos.textOf(pair.getObject(0)), Cos.textOf(pair.getObject(pair.size() - 1)))
                        : new Field.Option(Cos.textOf(option), Cos.textOf(option)))
                .toList();
    }

    private static Stream<COSDictionary> upFrom(COSDictionary widget) {
        return Stream.iterate(widget, Objects::nonNull, field -> field.getCOSDictionary(COSName.PARENT))
                .limit(DEEPEST);
    }
}
