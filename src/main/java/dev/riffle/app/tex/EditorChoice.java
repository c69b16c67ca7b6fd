package dev.riffle.app.tex;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Menus;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.jobs.BackgroundQueue;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;

/** Asks which editor opens TeX sources, and remembers the answer. */
record EditorChoice(WindowContext window, BackgroundQueue background) {

    /** Gives the chosen editor, and first asks for one if there is none. */
    void withEditor(Consumer<Editor> use) {
        Editor editor;
        try {
            editor = new Editor(window.preferences().get(Editor.OPTION).orElse(""));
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
                    TextField command = new TextField(window.preferences()
                            .get(Editor.OPTION)
                            .orElse(installed.stream().findFirst().orElse("")));
                    command.setPromptText("Such as: code --goto %f:%l");
                    Button others = Menus.dropDown(
                            Feather.CHEVRON_DOWN,
                            "Editors on this computer",
                            () -> installed.stream()
                                    .map(known -> Commands.menuItem(Action.SOURCE, known, () -> command.setText(known)))
                                    .toList());
                    others.setDisable(installed.isEmpty());
                    Form form = new Form();
                    form.addField("Command", command, others);
                    form.addHint(
                            "%f stands for the file, %l for the line and %c for the column. Ctrl+click on a page then opens its source.");
                    form.finishWith("Save", () -> {
                        Editor editor = new Editor(command.getText().strip());
                        window.preferences().set(Editor.OPTION, editor.command());
                        window.dialogs().close();
                        then.accept(editor);
                    });
                    window.dialogs().show("TeX editor", form);
                },
                reason -> {});
    }
}
