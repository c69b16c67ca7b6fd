package dev.riffle.pdf.edit;

import dev.riffle.model.form.Field;
import dev.riffle.model.geometry.Area;
import dev.riffle.pdf.marks.TextStyle;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Signatures;
import dev.riffle.pdf.objects.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Reads a file's fields. */
public final class FormReader {
    private final FileObjects file;
    private final COSDictionary form;
    private final Map<String, List<FormWidgets.Placed>> widgets;
    private final TabOrder order;
    private final Signatures signatures;

    public FormReader(FileObjects file) {
        this.file = file;
        form = Cos.dictionary(file.catalog, COSName.ACRO_FORM);
        widgets = FormWidgets.of(file);
        order = new TabOrder(file.catalog);
        signatures = new Signatures(file.catalog);
    }

    public List<Field> all() {
        return widgets.entrySet().stream()
                .limit(Field.MOST)
                .flatMap(named -> read(named.getKey(), named.getValue()).stream())
                .toList();
    }

    /** Empty for a signature that has been made, and for what is no known kind of field. */
    private Optional<Field> read(String name, List<FormWidgets.Placed> places) {
        COSDictionary first = places.get(0).widget();
        COSDictionary field = Widgets.inherited(first, form);
        return kindOf(field)
                .map(kind -> new Field(
                        name,
                        field.getString(COSName.TU, ""),
                        kind,
                        traitsOf(field, kind, name),
                        kind == Field.Kind.TEXT ? Math.max(0, field.getInt(COSName.MAX_LEN, 0)) : 0,
                        kind == Field.Kind.COMBO || kind == Field.Kind.LIST ? Widgets.optionsOf(field) : List.of(),
                        valueOf(field, kind, places),
                        itemsOf(field, COSName.DV, kind),
                        new Field.Scripts(
                                Widgets.scriptOf(first, COSName.F),
                                Widgets.scriptOf(first, COSName.V),
                                Widgets.scriptOf(first, COSName.C)),
                        kind == Field.Kind.RESET ? resetBy(Cos.dictionary(field, COSName.A)) : List.of(),
                        IntStream.range(0, places.size())
                                .mapToObj(at -> widgetAt(places, at))
                                .toList()));
    }

    private static Optional<Field.Kind> kindOf(COSDictionary field) {
        boolean resets =
                Cos.dictionary(field, COSName.A).getNameAsString(COSName.S, "").equals("ResetForm");
        return switch (field.getNameAsString(COSName.FT, "")) {
            case "Tx" -> Optional.of(Field.Kind.TEXT);
            case "Ch" -> Optional.of(Widgets.has(field, Widgets.COMBO) ? Field.Kind.COMBO : Field.Kind.LIST);
            case "Btn" ->
                Optional.of(
                        Widgets.has(field, Widgets.PUSH_BUTTON)
                                ? (resets ? Field.Kind.RESET : Field.Kind.BUTTON)
                                : Widgets.has(field, Widgets.RADIO) ? Field.Kind.RADIO : Field.Kind.CHECK_BOX);
            case "Sig" ->
                Optional.of(Field.Kind.SIGNATURE).filter(empty -> field.getDictionaryObject(COSName.V) == null);
            default -> Optional.empty();
        };
    }

    private Set<Field.Trait> traitsOf(COSDictionary field, Field.Kind kind, String name) {
        boolean locked = signatures.lockField(name);
        return Arrays.stream(Field.Trait.values())
                .filter(trait -> switch (trait) {
                    case READ_ONLY -> locked || Widgets.has(field, Widgets.READ_ONLY);
                    case MULTI_LINE -> kind == Field.Kind.TEXT && Widgets.has(field, Widgets.MULTI_LINE);
                    case PASSWORD -> kind == Field.Kind.TEXT && Widgets.has(field, Widgets.PASSWORD);
                    case COMB -> kind == Field.Kind.TEXT && Widgets.has(field, Widgets.COMB);
                    case EDITABLE -> kind == Field.Kind.COMBO && Widgets.has(field, Widgets.EDITABLE);
                    case SEVERAL -> kind == Field.Kind.LIST && Widgets.has(field, Widgets.SEVERAL);
                })
                .collect(Collectors.toSet());
    }

    /** A box counts as ticked if it is shown so, whatever its value says. */
    private static List<String> valueOf(COSDictionary field, Field.Kind kind, List<FormWidgets.Placed> places) {
        if ((kind == Field.Kind.CHECK_BOX || kind == Field.Kind.RADIO) && field.containsKey(COSName.AS)) {
            return places.stream()
                    .map(place -> place.widget().getNameAsString(COSName.AS, "Off"))
                    .filter(state -> !state.equals("Off"))
                    .limit(1)
                    .toList();
        }
        return itemsOf(field, COSName.V, kind);
    }

    private static List<String> itemsOf(COSDictionary field, COSName key, Field.Kind kind) {
        boolean box = kind == Field.Kind.CHECK_BOX || kind == Field.Kind.RADIO;
        return Cos.items(field, key).stream()
                .map(item -> Cos.textOf(item).replaceAll("\\R", "\n"))
                .filter(item -> !item.isEmpty() && !(box && item.equals("Off")))
                .toList();
    }

    /** The action lists fields, with all beneath them: those to reset, or else those to leave. */
    private List<String> resetBy(COSDictionary action) {
        List<String> listed = Cos.items(action, COSName.FIELDS).stream()
                .map(item -> item instanceof COSDictionary field ? Widgets.nameOf(field) : Cos.textOf(item))
                .toList();
        boolean leaves = !action.containsKey(COSName.FIELDS) || (action.getInt(COSName.FLAGS, 0) & 1) != 0;
        return widgets.keySet().stream()
                .filter(name -> leaves != listed.stream().anyMatch(above -> Widgets.isAtOrBeneath(name, above)))
                .limit(Field.MOST)
                .toList();
    }

    private Field.Widget widgetAt(List<FormWidgets.Placed> places, int at) {
        COSDictionary widget = places.get(at).widget();
        COSDictionary page = file.pages().get(places.get(at).page());
        COSDictionary field = Widgets.inherited(widget, form);
        PageFrame frame = new PageFrame(page);
        Area area = frame.toShown(Cos.rectangle(widget.getDictionaryObject(COSName.RECT)));
        boolean hidden = !MarkFlags.isOnScreen(widget)
                || area.width() * area.height() == 0
                || !area.touches(new Area(0, 0, 1, 1));
        return new Field.Widget(
                places.get(at).page(),
                hidden ? -1 : order.placeOf(widget, page),
                area,
                frame.turnFor(Cos.dictionary(widget, COSName.MK).getInt(COSName.R, 0)),
                FormWidgets.stateOf(places, at).getName(),
                TextStyle.of(field).size() * frame.unit(),
                TextStyle.alignmentOf(field));
    }
}
