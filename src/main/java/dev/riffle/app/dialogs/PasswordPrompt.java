package dev.riffle.app.dialogs;

import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.control.PasswordField;

/** Opens a file to insert or to compare with, and asks for its password if it has one. */
public final class PasswordPrompt {
    /** One try with one password. */
    public interface Attempt {
        void start(String password, Consumer<PdfException> onFault);
    }

    private final Dialogs dialogs;

    public PasswordPrompt(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    /** Tries without a password first. {@code onFault} hears why the file did not open, unless the user cancelled. */
    public void open(Path file, Attempt attempt, Consumer<String> onFault) {
        open(file, "", attempt, onFault);
    }

    private void open(Path file, String password, Attempt attempt, Consumer<String> onFault) {
        attempt.start(password, failure -> {
            if (failure.fault() != Fault.PASSWORD) {
                onFault.accept(failure.getMessage());
                return;
            }
            PasswordField field = new PasswordField();
            Form form = new Form();
            form.addField("Password", field);
            form.finishWith("Unlock", () -> {
                dialogs.close();
                open(file, field.getText(), attempt, onFault);
            });
            dialogs.show(password.isEmpty() ? file.getFileName() + " needs a password" : "Incorrect password", form);
        });
    }
}
