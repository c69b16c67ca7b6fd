package dev.riffle.pdf.edit;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Choices;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.FormFields;
import dev.riffle.model.geometry.Area;
import dev.riffle.pdf.marks.TextStyle;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Signatures;
import dev.riffle.pdf.objects.Trees;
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

    public FormFields all() {
        return new FormFields(
                widgets.entrySet().stream()
                        .limit(Field.MOST)
                        .flatMap(named -> read(named.getKey(), named.getValue()).stream())
                        .toList(),
                Cos.dictionaries(form, COSName.CO).stream().map(Widgets::nameOf).toList(),
                Trees.namedValues(Trees.ofCatalog(file.catalog, COSName.JAVA_SCRIPT)).stream()
                        .map(action -> action instanceof COSDictionary known ? Widgets.scriptIn(known) : "")
                        .toList());
    }

    /** Empty for what is no known kind of field. */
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
                        valueOf(name, field, kind, places),
                        Widgets.itemsOf(field, COSName.DV),
                        FormWidgets.propertiesOf(places, form),
                        new Field.Scripts(
                                scriptOf(first, COSName.K),
                                scriptOf(first, COSName.V),
                                scriptOf(first, COSName.C),
                                scriptOf(first, COSName.F)),
                        IntStream.range(0, places.size())
                                .mapToObj(at -> widgetAt(places, at))
                                .toList()));
    }

    private String scriptOf(COSDictionary widget, COSName event) {
        return WidgetActions.scriptOf(Widgets.actionsOf(widget, event), widgets.keySet());
    }

    private static Optional<Field.Kind> kindOf(COSDictionary field) {
        return switch (field.getNameAsString(COSName.FT, "")) {
            case "Tx" -> Optional.of(Field.Kind.TEXT);
            case "Ch" -> Optional.of(Widgets.has(field, Widgets.COMBO) ? Field.Kind.COMBO : Field.Kind.LIST);
            case "Btn" ->
                Optional.of(
                        Widgets.has(field, Widgets.PUSH_BUTTON)
                                ? Field.Kind.BUTTON
                                : Widgets.has(field, Widgets.RADIO) ? Field.Kind.RADIO : Field.Kind.CHECK_BOX);
            case "Sig" -> Optional.of(Signatures.isSigned(field) ? Field.Kind.SIGNED : Field.Kind.SIGNATURE);
            default -> Optional.empty();
        };
    }

    private Set<Field.Trait> traitsOf(COSDictionary field, Field.Kind kind, String name) {

        return Arrays.stream(Field.Trait.values())
                .filter(trait -> switch (trait) {
                    case LOCKED -> kind == Field.Kind.SIGNED || signatures.lockField(name);
                    case MULTI_LINE -> kind == Field.Kind.TEXT && Widgets.has(field, Widgets.MULTI_LINE);
                    case PASSWORD -> kind == Field.Kind.TEXT && Widgets.has(field, Widgets.PASSWORD);
                    case COMB -> kind == Field.Kind.TEXT && Widgets.has(field, Widgets.COMB);
                    case EDITABLE -> kind == Field.Kind.COMBO && Widgets.has(field, Widgets.EDITABLE);
                    case SEVERAL -> kind == Field.Kind.LIST && Widgets.has(field, Widgets.SEVERAL);
                })
                .collect(Collectors.toSet());
    }

    private static FieldValue valueOf(
            String name, COSDictionary field, Field.Kind kind, List<FormWidgets.Placed> places) {
        List<String> items = FormWidgets.itemsOf(places, field);
        return new FieldValue(
                name,
                items,
                kind == Field.Kind.COMBO || kind == Field.Kind.LIST
                        ? Choices.indexesOf(Widgets.optionsOf(field), items, Widgets.listedIndexesOf(field))
                        : List.of(),
                Optional.ofNullable(Cos.dictionary(field, COSName.MK).getString(COSName.CA))
                        .filter(caption -> kind == Field.Kind.BUTTON),
                Optional.empty(),
                kind == Field.Kind.TEXT && Widgets.has(field, Widgets.PASSWORD)
                        ? FieldValue.Status.SECRET
                        : FieldValue.Status.USUAL);
    }

    private Field.Widget widgetAt(List<FormWidgets.Placed> places, int at) {
        COSDictionary widget = places.get(at).widget();
        COSDictionary page = file.pages().get(places.get(at).page());
        COSDictionary field = Widgets.inherited(widget, form);
        PageFrame frame = new PageFrame(page);
        Area area = frame.toShown(Cos.rectangle(widget.getDictionaryObject(COSName.RECT)));
        String state = FormWidgets.stateOf(places, at).getName();
        // A box's /Opt has the export value of each widget, whose states are then mere indexes.
        List<FieldProperties.Option> exports =
                COSName.BTN.equals(field.getCOSName(COSName.FT)) ? Widgets.optionsOf(field) : List.of();
        int export = state.matches("\\d{1,5}") ? Integer.parseInt(state) : at;
        boolean offPage = !places.get(at).isOnIt() || area.width() * area.height() == 0 || !area.touches(Area.WHOLE);
        return new Field.Widget(
                places.get(at).page(),
                offPage ? -1 : order.placeOf(widget, page),
                area,
                frame.turnFor(Cos.dictionary(widget, COSName.MK).getInt(COSName.R, 0)),
                state,
                export < exports.size() ? exports.get(export).value() : state,
                TextStyle.of(field).size() * frame.unit(),
                TextStyle.alignmentOf(field),
                Math.max(0, field.getInt(COSName.TI, 0)),
                WidgetActions.of(widget, widgets.keySet()));
    }
}
