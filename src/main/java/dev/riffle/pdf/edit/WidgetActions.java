package dev.riffle.pdf.edit;

import dev.riffle.model.form.Field;
import dev.riffle.model.form.StandardCall;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Widgets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Reads what a widget does when it is pressed. An action that hides fields, or that would leave the form, is given as the script that does the same. */
final class WidgetActions {
    private static final COSName BLUR = COSName.getPDFName("Bl");

    private WidgetActions() {}

    /** The names are those of all the form's fields. */
    static Field.Actions of(COSDictionary widget, Set<String> names) {
        List<COSDictionary> released = Stream.concat(
                        Widgets.actionsOf(widget, COSName.U).stream(),
                        Widgets.chained(Cos.dictionaries(widget, COSName.A)).stream())
                .toList();
        return new Field.Actions(
                scriptOf(Widgets.actionsOf(widget, COSName.D), names),
                scriptOf(released, names),
                scriptOf(Widgets.actionsOf(widget, BLUR), names),
                released.stream()
                        .filter(action -> kindOf(action).equals("ResetForm"))
                        .flatMap(action -> Widgets.fieldsIn(action, names).stream())
                        .distinct()
                        .limit(Field.MOST)
                        .toList());
    }

    /** Empty if it would do nothing. */
    static String scriptOf(List<COSDictionary> actions, Set<String> names) {
        String script = actions.stream().map(action -> scriptOf(action, names)).collect(Collectors.joining("\n"));
        return StandardCall.isBlank(script) ? "" : script;
    }

    private static String scriptOf(COSDictionary action, Set<String> names) {
        return switch (kindOf(action)) {
            case "SubmitForm" -> ";submitForm();";
            case "URI", "Launch", "GoToR", "ImportData" -> ";getURL();";
            case "Named" -> action.getNameAsString(COSName.N, "").equals("Print") ? ";print();" : "";
            case "Hide" ->
                Widgets.fieldsIn(action, names).stream()
                        .map(name -> ";getField(" + StandardCall.quoted(name) + ").hidden = "
                                + action.getBoolean(COSName.H, true) + ";")
                        .collect(Collectors.joining());
            default -> Widgets.scriptIn(action);
        };
    }

    private static String kindOf(COSDictionary action) {
        return action.getNameAsString(COSName.S, "");
    }
}
