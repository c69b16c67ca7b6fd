package dev.riffle.pdf.edit;

import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Field;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.Widgets;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;

/** Gives fields their values, and the appearances that show them. */
final class FormWriter {
    private final FileObjects file;
    private final COSDictionary form;
    private final Touched touched;
    private final Appearances appearances;
    private final Map<String, List<FormWidgets.Placed>> widgets;
    private final IntPredicate shown;

    /** Only the widgets of the pages that will be shown get new appearances. */
    FormWriter(
            FileObjects file,
            Map<String, List<FormWidgets.Placed>> widgets,
            IntPredicate shown,
            Touched touched,
            Appearances appearances) {
        this.file = file;
        this.touched = touched;
        this.appearances = appearances;
        form = Cos.dictionary(file.catalog, COSName.ACRO_FORM);
        this.widgets = widgets;
        this.shown = shown;
    }

    void fill(List<FieldValue> values) throws IOException {
        for (FieldValue value : values) {
            List<FormWidgets.Placed> places = widgets.get(value.name());
            if (places == null) {
                throw new IOException("a field that was filled in is not in the file");
            }
            fill(places, value.items());
        }
        // XFA holds a second copy of the values, which Acrobat would show instead.
        if (form.containsKey(COSName.XFA)) {
            touched.add(form, file.catalog).removeItem(COSName.XFA);
        }
        if (form.getBoolean(COSName.NEED_APPEARANCES, false)) {
            renewAll();
        }
    }

    private void fill(List<FormWidgets.Placed> places, List<String> items) throws IOException {
        List<COSName> states = IntStream.range(0, places.size())
                .mapToObj(at -> FormWidgets.stateOf(places, at))
                .toList();
        COSName ticked = states.stream()
                .filter(state -> items.contains(state.getName()))
                .findFirst()
                .orElse(COSName.Off);
        for (int at = 0; at < places.size(); at++) {
            if (!shown.test(places.get(at).page())) {
                continue;
            }
            COSDictionary widget = touch(places.get(at));
            COSDictionary field = touched.add(Widgets.fieldOf(widget));
            COSDictionary inherited = Widgets.inherited(widget, form);
            // Each of these would keep the old value.
            List.of(COSName.V, COSName.RV, COSName.I)
                    .forEach(key -> List.of(widget, field).forEach(holder -> holder.removeItem(key)));
            if (COSName.BTN.equals(inherited.getCOSName(COSName.FT))) {
                field.setItem(COSName.V, ticked);
                if (Widgets.tickedState(widget).isEmpty()) {
                    appearances.renewStates(widget, form, states.get(at));
                }
                widget.setItem(COSName.AS, states.get(at).equals(ticked) ? ticked : COSName.Off);
            } else {
                setText(field, inherited, items);
                appearances.renew(widget, form);
            }
        }
    }

    private static void setText(COSDictionary field, COSDictionary inherited, List<String> items) {
        // No value is written as an empty string, since a field without /V would inherit its parent's.
        field.setItem(
                COSName.V, items.size() > 1 ? COSArray.ofCOSStrings(items) : new COSString(String.join("", items)));
        if (Widgets.has(inherited, Widgets.SEVERAL) && COSName.CH.equals(inherited.getCOSName(COSName.FT))) {
            List<Field.Option> options = Widgets.optionsOf(inherited);
            field.setItem(
                    COSName.I,
                    Cos.arrayOf(IntStream.range(0, options.size())
                            .filter(at -> items.contains(options.get(at).value()))
                            .asDoubleStream()
                            .toArray()));
        }
    }

    /**
     * Draws every field and removes /NeedAppearances. That flag has each reader draw the fields itself, with its own
     * fonts, which may lack the letters.
     */
    private void renewAll() throws IOException {
        for (FormWidgets.Placed place : widgets.values().stream()
                .flatMap(List::stream)
                .filter(each -> shown.test(each.page()))
                .toList()) {
            COSName type = Widgets.inherited(place.widget(), form).getCOSName(COSName.FT);
            if (COSName.TX.equals(type)
                    || COSName.CH.equals(type)
                    || (COSName.BTN.equals(type) && !place.widget().containsKey(COSName.AP))) {
                appearances.renew(touch(place), form);
            }
        }
        touched.add(form, file.catalog).removeItem(COSName.NEED_APPEARANCES);
    }

    private COSDictionary touch(FormWidgets.Placed place) {
        return touched.addAnnotation(place.widget(), file.pages().get(place.page()));
    }
}
