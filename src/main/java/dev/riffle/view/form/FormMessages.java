package dev.riffle.view.form;

import dev.riffle.document.Document;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.FieldValue;
import dev.riffle.model.PageId;
import dev.riffle.model.Sentences;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import dev.riffle.model.form.PrintedLabel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells the user what came of an entry. It calls a field what the page calls it. */
public final class FormMessages {
    /** Where messages go. They are plain text. */
    public interface Display {
        void mention(String text);

        /** For what stays until it is dismissed. */
        void say(String text);

        void offer(String text, String offer, Runnable action);
    }

    private final Document document;
    private final Display display;

    FormMessages(Document document, Display display) {
        this.document = document;
        this.display = display;
    }

    /** Its label in quotation marks. A name such as N.REM3 is not meant for people, so only one of plain words stands in. */
    String titleOf(PageId inFile, Field field) {
        Field.Widget widget = field.widgets().get(0);
        PageId page = new PageId(inFile.version(), widget.page());
        return field.label()
                .or(() -> field.value()
                        .shown()
                        .filter(caption -> field.kind() == Field.Kind.BUTTON && !caption.isBlank()))
                .or(() -> document.text()
                        .details(page)
                        .flatMap(details -> PrintedLabel.of(widget.area(), details.text())))
                .or(() -> Optional.of(field.name()).filter(name -> name.matches("\\p{L}[\\p{Ll} ]*")))
                .map(label -> "“" + Sentences.start(label, 60) + "”")
                .orElseGet(() -> document.pages().positionOf(page).stream()
                        .mapToObj(at -> "A field on page " + document.pages().nameAt(at))
                        .findFirst()
                        .orElse("A field"));
    }

    /** For a value that is still in its field. */
    void refused(DocumentForm.Slot slot, String reason) {
        String title = titleOf(slot.page(), slot.field());
        display.mention((title.startsWith("“") ? title + ": " : "") + sentence(reason));
    }

    void takenBack(DocumentForm.Slot slot, String reason) {
        display.say(titleOf(slot.page(), slot.field()) + " was not changed. " + sentence(reason));
    }

    /** {@code confirm} answers a script's question with Yes. */
    void tell(PageId inFile, Filled filled, Runnable confirm) {
        String said = filled.messages().stream()
                .map(message -> "Message from the form: " + message)
                .collect(Collectors.joining("\n"));
        if (filled.asks()) {
            display.offer(said, "Yes", confirm);
        } else if (!said.isEmpty()) {
            display.say(said);
        } else {
            tellOfFailures(inFile, filled);
        }
    }

    /** A total that was left to the user before is not mentioned at every entry. */
    private void tellOfFailures(PageId inFile, Filled filled) {
        FormFields form = document.form().of(inFile);
        Set<String> changed = filled.values().stream().map(FieldValue::name).collect(Collectors.toSet());
        List<Field> failed = filled.failures().keySet().stream()
                .sorted()
                .flatMap(name -> form.find(name).stream())
                .toList();
        List<Field> totals = failed.stream()
                .filter(field -> field.isUncalculated()
                        && changed.contains(field.name())
                        && field.value().items().isEmpty()
                        && field.isShown(0))
                .toList();
        if (!totals.isEmpty()) {
            display.say((totals.size() == 1 ? titleOf(inFile, totals.get(0)) : Sentences.count(totals.size(), "total"))
                    + " could not be calculated: "
                    + filled.failures().get(totals.get(0).name())
                    + ". Type " + (totals.size() == 1 ? "it into the amber field." : "them into the amber fields."));
        } else {
            failed.stream()
                    .filter(field -> !field.isUncalculated())
                    .findFirst()
                    .ifPresent(field -> display.mention(
                            titleOf(inFile, field) + ": " + filled.failures().get(field.name()) + "."));
        }
    }

    private static String sentence(String text) {
        return text.matches(".*[.!?。]") ? text : text + ".";
    }
}
