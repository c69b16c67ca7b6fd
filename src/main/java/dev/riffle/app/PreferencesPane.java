package dev.riffle.app;

import atlantafx.base.theme.Styles;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.KeyEditor;
import dev.riffle.app.dialogs.DropDown;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.settings.Preferences;
import dev.riffle.app.tab.ViewOptions;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.app.tex.Editor;
import dev.riffle.model.Languages;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;

/** The options and the keys, in one dialog. A change takes effect at once. */
final class PreferencesPane extends TabPane {
    private final Form form = new Form();

    PreferencesPane(WindowContext window, Theme theme) {
        ViewOptions options = window.options();
        Preferences preferences = window.preferences();
        DropDown<String> themes = new DropDown<>(
                Theme.CHOICES,
                choice -> choice.equals("system") ? "Same as the system" : choice.equals("dark") ? "Dark" : "Light");
        themes.setValue(theme.choice());
        themes.valueProperty().subscribe((before, now) -> theme.set(now));
        form.addField("Theme", themes);
        form.addField(
                "Pages",
                checkBox(Action.DARK_PAGES, options.darkPages),
                checkBox(Action.TRIM_MARGINS, options.trimMargins));
        form.addField("Forms", checkBox(Action.FORM_SCRIPTS, options.formScripts));
        addText(
                "Your name",
                options.markStyles.author(),
                "It is saved with the annotations that you make. It may be left empty.",
                options.markStyles::setAuthor);
        addText(
                "OCR language",
                options.languages().toString(),
                "As Tesseract names it, such as eng, or eng+deu for two.",
                typed -> options.setLanguages(Languages.parse(typed)));
        addText(
                "TeX editor",
                preferences.get(Editor.OPTION).orElse(""),
                "A command, with %f for the file and %l for the line.",
                typed -> preferences.set(Editor.OPTION, typed.isBlank() ? "" : new Editor(typed.strip()).command()));
        getTabs().addAll(new Tab("General", form), new Tab("Keyboard shortcuts", new KeyEditor(preferences)));
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        getStyleClass().add("preferences");
    }

    private static CheckBox checkBox(Action action, BooleanProperty option) {
        CheckBox box = new CheckBox(action.title);
        box.selectedProperty().bindBidirectional(option);
        return box;
    }

    /** While {@code use} refuses what is typed, the hint says why, and the last good value stays. */
    private void addText(String name, String value, String hint, Consumer<String> use) {
        TextField field = new TextField(value);
        StringProperty remark = new SimpleStringProperty(hint);
        field.textProperty().subscribe((before, typed) -> {
            try {
                use.accept(typed);
                remark.set(hint);
            } catch (IllegalArgumentException refused) {
                remark.set("Not saved: " + refused.getMessage() + ".");
            }
            field.pseudoClassStateChanged(Styles.STATE_DANGER, !remark.get().equals(hint));
        });
        form.addField(name, field);
        form.addHint(remark);
    }
}
