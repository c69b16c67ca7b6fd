package dev.riffle.app.tex;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Menus;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.settings.Preferences;
import dev.riffle.jobs.BackgroundQueue;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;

/** Asks which editor opens TeX sources, and remembers the answer. */
final class EditorChoice {

    private final Dialogs dialogs;
    private final Preferences preferences;
    private final BackgroundQueue background;

    EditorChoice(Dialogs dialogs, Preferences preferences, BackgroundQueue background) {
        this.dialogs = dialogs;
        this.preferences = preferences;
        this.background = background;
    }

    /** Gives the chosen editor, and first asks for one if there is none. */
    void withEditor(Consumer<Editor> use) {
        Editor editor;
        try {
            editor = new Editor(preferences.get(Editor.OPTION).orElse(""));
        } catch (IllegalArgumentException notChosenYet) {
            ask(use);
            return;
        }
        use.accept(editor);
    }

    void ask(Consumer<Editor> then) {
        background.run(
                Editor::installed,
                installed -> {
                    TextField command = new TextField(preferences
                            .get(Editor.OPTION)
                            .orElse(installed.stream().findFirst().orElse("")));
                    command.setPromptText("Such as: code --goto %f:%l");
                    Button others = Menus.dropDown(
                            "Editors on this computer",
                            () -> installed.stream()
                                    .map(known -> Commands.menuItem(Action.EDITOR, known, () -> command.setText(known)))
                                    .toList());
                    others.setDisable(installed.isEmpty());
                    Form form = new Form();
                    form.addField("Command", command, others);
                    form.addHint(
                            "%f stands for the file, %l for the line and %c for the column. Ctrl+click on a page then opens its source.");
                    form.finishWith("Use this editor", () -> {
                        Editor editor = new Editor(command.getText().strip());
                        preferences.set(Editor.OPTION, editor.command());
                        dialogs.close();
                        then.accept(editor);
                    });
                    dialogs.show("Editor for TeX sources", form);
                },
                reason -> {});
    }
}
