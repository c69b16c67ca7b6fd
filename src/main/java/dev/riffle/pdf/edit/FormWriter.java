package dev.riffle.pdf.edit;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Choices;
import dev.riffle.pdf.marks.TextStyle;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.Signatures;
import dev.riffle.pdf.objects.Widgets;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Gives fields their values and properties, and the appearances that show them. */
final class FormWriter {
    private final FileObjects file;
    private final COSDictionary form;
    private final Touched touched;
    private final Appearances appearances;
    private final Map<String, List<FormWidgets.Placed>> widgets;
    private final FileEditor.Purpose purpose;
    private final IntPredicate shown;

    /** Only the widgets of the pages that will be shown get new appearances. */
    FormWriter(
            FileObjects file,
            Map<String, List<FormWidgets.Placed>> widgets,
            FileEditor.Purpose purpose,
            IntPredicate shown,
            Touched touched,
            Appearances appearances) {
        this.file = file;
        this.touched = touched;
        this.appearances = appearances;
        form = Cos.dictionary(file.catalog, COSName.ACRO_FORM);
        this.widgets = widgets;
        this.purpose = purpose;
        this.shown = shown;
    }

    void fill(List<FieldValue> values) throws IOException {
        // A signer allows new values, and nothing else about the form to change.
        boolean keepsForm = purpose == FileEditor.Purpose.UPDATE && new Signatures(file.catalog).exist();
        if (!keepsForm) {
            drawAllIfAsked();
            // XFA holds a second copy of the values, which Acrobat would show instead.
            if (form.containsKey(COSName.XFA)) {
                touched.add(form, file.catalog).removeItem(COSName.XFA);
            }
        }
        for (FieldValue value : values) {
            List<FormWidgets.Placed> places = widgets.get(value.name());
            if (places == null) {
                throw new IOException("a field that was filled in is not in the file");
            }
            fill(places, value);
        }
    }

    /**
     * Draws every field and removes /NeedAppearances. That flag has each reader draw the fields itself, with its own
     * fonts, which may lack the letters.
     */
    void drawAllIfAsked() throws IOException {
        if (!form.getBoolean(COSName.NEED_APPEARANCES, false)) {
            return;
        }
        for (FormWidgets.Placed place : widgets.values().stream()
                .flatMap(List::stream)
                .filter(each -> each.isOnIt() && shown.test(each.page()))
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

    /** A field that is only shown, hidden or locked keeps the look that its form gave it. */
    private void fill(List<FormWidgets.Placed> places, FieldValue value) throws IOException {
        COSDictionary inherited = Widgets.inherited(places.get(0).widget(), form);
        FieldProperties old = FormWidgets.propertiesOf(places, form);
        FieldProperties next = value.properties().orElse(old);
        boolean isRestyled = !old.equals(old.coloured(next.textColour(), next.fillColour(), next.borderColour())
                .offering(next.options()));
        boolean isRefilled = !value.items().equals(FormWidgets.itemsOf(places, inherited))
                || !value.chosen().isEmpty()
                || value.properties().isEmpty();
        COSName type = inherited.getCOSName(COSName.FT);
        List<COSName> states = IntStream.range(0, places.size())
                .mapToObj(at -> FormWidgets.stateOf(places, at))
                .toList();
        for (int at = 0; at < places.size(); at++) {
            if (!shown.test(places.get(at).page())) {
                continue;
            }
            COSDictionary widget = touch(places.get(at));
            setProperties(widget, at, old, next);
            if (COSName.BTN.equals(type) && Widgets.has(inherited, Widgets.PUSH_BUTTON)) {
                caption(widget, value, isRestyled);
            } else if (COSName.BTN.equals(type)) {
                tick(
                        widget,
                        states.get(at),
                        states.stream()
                                .filter(state -> value.items().contains(state.getName()))
                                .findFirst()
                                .orElse(COSName.Off),
                        isRestyled);
            } else if (!COSName.SIG.equals(type)
                    && (isRefilled || isRestyled || value.shown().isPresent() || !widget.containsKey(COSName.AP))) {
                write(widget, value);
            }
        }
    }

    private void setProperties(COSDictionary widget, int index, FieldProperties old, FieldProperties next) {
        COSDictionary inherited = Widgets.inherited(widget, form);
        if (index < next.displays().size()
                && next.displays().get(index) != old.displays().get(index)) {
            MarkFlags.setDisplay(widget, next.displays().get(index));
        }
        if (next.readOnly() != old.readOnly() || next.required() != old.required()) {
            int others = inherited.getInt(COSName.FF, 0) & ~(Widgets.READ_ONLY | Widgets.REQUIRED);
            replace(
                    widget,
                    COSName.FF,
                    COSInteger.get(others
                            | (next.readOnly() ? Widgets.READ_ONLY : 0)
                            | (next.required() ? Widgets.REQUIRED : 0)));
        }
        if (!next.options().equals(old.options())) {
            replace(
                    widget,
                    COSName.OPT,
                    Cos.array(next.options().stream()
                            .map(option -> COSArray.ofCOSStrings(List.of(option.value(), option.label())))
                            .toList()));
        }
        if (!next.textColour().equals(old.textColour()) && !next.textColour().isEmpty()) {
            widget.setString(COSName.DA, TextStyle.of(inherited).inColour(next.textColour()));
        }
        if (!next.fillColour().equals(old.fillColour())) {
            ownLooks(widget).setItem(COSName.BG, arrayOf(next.fillColour()));
        }
        if (!next.borderColour().equals(old.borderColour())) {
            ownLooks(widget).setItem(COSName.BC, arrayOf(next.borderColour()));
        }
    }

    /** A button with an icon is not drawn again, since it would lose that. */
    private void caption(COSDictionary widget, FieldValue value, boolean isRestyled) throws IOException {
        COSDictionary looks = Cos.dictionary(widget, COSName.MK);
        Optional<String> caption = value.shown().filter(text -> !text.equals(looks.getString(COSName.CA)));
        caption.ifPresent(text -> ownLooks(widget).setString(COSName.CA, text));
        if ((caption.isPresent() || isRestyled) && !looks.containsKey(COSName.I)) {
            appearances.renew(widget, form);
        }
    }

    private void tick(COSDictionary widget, COSName own, COSName ticked, boolean isRestyled) throws IOException {
        replace(widget, COSName.V, ticked);
        if (isRestyled || Widgets.tickedState(widget).isEmpty()) {
            appearances.renewStates(widget, form, own);
        }
        widget.setItem(COSName.AS, own.equals(ticked) ? ticked : COSName.Off);
    }

    private void write(COSDictionary widget, FieldValue value) throws IOException {
        boolean isWithheld =
                purpose != FileEditor.Purpose.PREVIEW && Widgets.has(Widgets.inherited(widget, form), Widgets.PASSWORD);
        List<String> items = isWithheld ? List.of() : value.items();
        // No value is written as an empty string, since a field without /V would inherit its parent's.
        replace(
                widget,
                COSName.V,
                items.size() > 1 ? COSArray.ofCOSStrings(items) : new COSString(String.join("", items)));
        replace(widget, COSName.RV, null);
        List<Integer> chosen =
                Choices.indexesOf(Widgets.optionsOf(Widgets.inherited(widget, form)), items, value.chosen());
        replace(widget, COSName.I, chosen.isEmpty() ? null : COSArray.ofCOSIntegers(chosen));
        if (value.shown().isPresent() && !isWithheld) {
            appearances.renewWithText(widget, form, value.shown().get());
        } else {
            appearances.renew(widget, form);
        }
    }

    /** Sets an entry of a widget's field, which the widget's own would hide. */
    private void replace(COSDictionary widget, COSName key, @Nullable COSBase value) {
        widget.removeItem(key);
        touched.add(Widgets.fieldOf(widget)).setItem(key, value);
    }

    /** A copy, since widgets may share theirs. */
    private static COSDictionary ownLooks(COSDictionary widget) {
        COSDictionary looks = new COSDictionary(Cos.dictionary(widget, COSName.MK));
        widget.setItem(COSName.MK, looks);
        return looks;
    }

    private static COSArray arrayOf(List<Double> colour) {
        return Cos.arrayOf(colour.stream().mapToDouble(Double::doubleValue).toArray());
    }

    private COSDictionary touch(FormWidgets.Placed place) {
        return touched.addAnnotation(place.widget(), file.pages().get(place.page()));
    }
}
