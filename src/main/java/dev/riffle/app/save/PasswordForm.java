package dev.riffle.app.save;

import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.edit.Protection;
import dev.riffle.view.Buttons;
import java.util.function.BiConsumer;
import javafx.scene.control.PasswordField;

/** Asks for a document's new password, or whether to remove the one that it has. Either takes effect when it is saved. */
final class PasswordForm {
    private PasswordForm() {}

    static void show(DocumentPane pane, Dialogs dialogs) {
        WorkingCopy copy = pane.document().workingCopy();
        FileProperties properties = copy.draft().properties();
        boolean isProtected = properties.applyTo(copy.original().info()).encrypted();
        BiConsumer<Protection, String> choose = (protection, news) -> {
            pane.document().edit(new Edit.ChangeProperties(properties.with(protection)));
            dialogs.close();
            pane.status().mention(news);
        };
        PasswordField password = new PasswordField();
        PasswordField again = new PasswordField();
        Form form = new Form();
        form.addField("New password", password);
        form.addField("Confirm password", again);
        form.addHint("The file is encrypted with AES-256. Without the password, nobody can open it, not even you.");
        if (isProtected) {
            form.addField(
                    "",
                    Buttons.plain(
                            "Remove password",
                            () -> choose.accept(
                                    copy.original().info().encrypted() ? Protection.REMOVED : Protection.AS_IT_IS,
                                    "Once it is saved, anyone can open the file.")));
        }
        form.finishWith("Set password", () -> {
            if (!password.getText().equals(again.getText())) {
                throw new IllegalArgumentException("the passwords do not match");
            }
            choose.accept(Protection.by(password.getText()), "The password protects the file once you save it.");
        });
        dialogs.show(isProtected ? "Change or remove password" : "Protect with a password", form);
    }
}
