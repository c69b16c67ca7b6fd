package dev.riffle.app.open;

import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Fault;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.control.PasswordField;

/** Opens a file to insert or to compare with, on a tab's engines, and asks for its password if it has one. */
public final class OtherFiles {
    private final Dialogs dialogs;

    public OtherFiles(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    public void open(DocumentTab tab, Path file, Consumer<OpenFile> onOpen) {
        open(tab, file, "", onOpen);
    }

    private void open(DocumentTab tab, Path file, String password, Consumer<OpenFile> onOpen) {
        tab.document().workbench().open(file, password, onOpen, failure -> {
            if (failure.fault() != Fault.PASSWORD) {
                tab.status().say("Could not open " + file.getFileName() + ": " + failure.getMessage());
                return;
            }
            PasswordField field = new PasswordField();
            Form form = new Form();
            form.addField("Password", field);
            form.finishWith("Unlock", () -> {
                dialogs.close();
                open(tab, file, field.getText(), onOpen);
            });
            dialogs.show(
                    password.isEmpty() ? file.getFileName() + " needs a password" : "That password is wrong", form);
        });
    }
}
