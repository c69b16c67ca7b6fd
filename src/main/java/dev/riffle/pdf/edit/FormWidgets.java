package dev.riffle.pdf.edit;

import dev.riffle.model.FieldProperties;
import dev.riffle.pdf.marks.TextStyle;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** A file's widgets by the names of their fields. They are found from the pages, since a form may have lost track of some. A field that is on no page counts as being on the first. */
final class FormWidgets {
    record Placed(int page, COSDictionary widget, boolean isOnIt) {}

    private FormWidgets() {}

    static Map<String, List<Placed>> of(FileObjects file) {
        Map<String, List<Placed>> byName = new LinkedHashMap<>();
        List<COSDictionary> pages = file.pages();
        for (int page = 0; page < pages.size(); page++) {
            List<COSDictionary> annotations = Cos.dictionaries(pages.get(page), COSName.ANNOTS);
            for (int at = 0; at < annotations.size(); at++) {
                if (Widgets.isWidget(annotations.get(at))) {
                    String name = Widgets.nameOf(annotations.get(at));
                    byName.computeIfAbsent(
                                    name.isEmpty() ? "field " + (at + 1) + " of page " + (page + 1) : name,
                                    first -> new ArrayList<>())
                            .add(new Placed(page, annotations.get(at), true));
                }
            }
        }
        for (COSDictionary field : Widgets.fieldsOf(Cos.dictionary(file.catalog, COSName.ACRO_FORM))) {
            if (!field.containsKey(COSName.KIDS)
                    && field.getKey() != null
                    && !Widgets.nameOf(field).isEmpty()) {
                byName.putIfAbsent(Widgets.nameOf(field), List.of(new Placed(0, field, false)));
            }
        }
        return byName;
    }

    /** The state that ticks a box. If its appearances name none, a radio button uses its index in its group. */
    static COSName stateOf(List<Placed> all, int index) {
        COSDictionary widget = all.get(index).widget();
        return Widgets.tickedState(widget)
                .orElseGet(() -> Widgets.has(Widgets.inherited(widget, new COSDictionary()), Widgets.RADIO)
                        ? COSName.getPDFName(Integer.toString(index))
                        : COSName.YES);
    }

    /** Those of its first widget, but for where each is shown. */
    static FieldProperties propertiesOf(List<Placed> all, COSDictionary form) {
        COSDictionary field = Widgets.inherited(all.get(0).widget(), form);
        COSDictionary looks = Cos.dictionary(field, COSName.MK);
        return new FieldProperties(
                all.stream().map(place -> MarkFlags.displayOf(place.widget())).toList(),
                Widgets.has(field, Widgets.READ_ONLY),
                Widgets.has(field, Widgets.REQUIRED),
                TextStyle.of(field).colour(),
                colourOf(looks, COSName.BG),
                colourOf(looks, COSName.BC),
                COSName.CH.equals(field.getCOSName(COSName.FT)) ? Widgets.optionsOf(field) : List.of());
    }

    private static List<Double> colourOf(COSDictionary looks, COSName key) {
        List<Double> components = Arrays.stream(Cos.numbers(looks.getDictionaryObject(key)))
                .boxed()
                .toList();
        return components.size() == 2 || components.size() > 4 ? List.of() : components;
    }

    /** A box counts as ticked if it is shown so, whatever its value says. */
    static List<String> itemsOf(List<Placed> all, COSDictionary inherited) {
        if (COSName.BTN.equals(inherited.getCOSName(COSName.FT)) && inherited.containsKey(COSName.AS)) {
            return all.stream()
                    .map(place -> place.widget().getNameAsString(COSName.AS, "Off"))
                    .filter(state -> !state.equals("Off"))
                    .limit(1)
                    .toList();
        }
        return Widgets.itemsOf(inherited, COSName.V);
    }
}
