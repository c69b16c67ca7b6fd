package dev.riffle.app.mark;

import dev.riffle.app.dialogs.Form;
import dev.riffle.app.settings.Preferences;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.document.signature.Signing;
import dev.riffle.document.signature.SigningKey;
import dev.riffle.document.signature.TimestampServer;
import dev.riffle.model.Sentences;
import dev.riffle.model.mark.PngFile;
import dev.riffle.view.Buttons;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;

/** Asks for a key, and for the place of a digital signature. The password is tried at once, so that a wrong one can be mended here. It is written nowhere. */
final class CertificateForm {
    static final int MOST_FIELDS = 50;

    /** @param field the name of a signature field, or nothing */
    record Choice(
            Signing.Unlocking key,
            String field,
            boolean isDragged,
            Optional<PngFile> picture,
            String reason,
            Optional<TimestampServer> server) {}

    private record Place(String title, String field, boolean isDragged) {
        @Override
        public String toString() {
            return title;
        }
    }

    private static final String IN_FILE = "A file (.p12 or .pfx)";
    private static final String ON_TOKEN = "A card or token, by its PKCS #11 driver";

    private final WindowContext window;
    private final Consumer<Choice> onChosen;
    private final Form form = new Form();
    private final ChoiceBox<String> kind = new ChoiceBox<>();
    private final TextField path = new TextField();
    private final TextField label = new TextField();
    private final PasswordField password = new PasswordField();
    private final ChoiceBox<Place> place = new ChoiceBox<>();
    private final CheckBox withPicture = new CheckBox("Show my signature image");
    private final TextField reason = new TextField();
    private final TextField server = new TextField();
    private Optional<PngFile> picture = Optional.empty();
    private boolean isUnlocking;

    CertificateForm(
            WindowContext window, KeptSignatures kept, List<DocumentForm.Slot> fields, Consumer<Choice> onChosen) {
        this.window = window;
        this.onChosen = onChosen;
        Preferences preferences = window.preferences();
        kind.getItems().setAll(IN_FILE, ON_TOKEN);
        kind.setValue(preferences.get("signingKeyKind").equals(Optional.of("token")) ? ON_TOKEN : IN_FILE);
        path.setText(preferences.get("signingKey").orElse(""));
        path.setPrefColumnCount(24);
        label.setPromptText("Only if there are several keys");
        server.setText(preferences.get("timestampServer").orElse(""));
        server.setPromptText("Optional. It is contacted as you sign.");
        reason.setPromptText("Optional");
        fields.forEach(slot -> place.getItems()
                .add(new Place(
                        "In the field “"
                                + Sentences.start(
                                        slot.field().label().orElse(slot.field().name()), 40) + "”",
                        slot.field().name(),
                        false)));
        place.getItems()
                .addAll(List.of(new Place("In a box on the page", "", true), new Place("Invisible", "", false)));
        place.getSelectionModel().selectFirst();
        withPicture.setVisible(false);
        window.background()
                .run(
                        kept::read,
                        all -> {
                            picture = all.values().stream().findFirst();
                            withPicture.setVisible(picture.isPresent());
                            withPicture.setSelected(picture.isPresent());
                        },
                        unreadable -> {});

        Button browse = Buttons.plain("Browse…", this::browse);
        browse.setMinWidth(Region.USE_PREF_SIZE);
        form.addField("Key", kind);
        form.addField("File", path, browse);
        form.addField("Password or PIN", password);
        form.addField("Key label", label);
        form.addField("Place", place, withPicture);
        form.addField("Reason", reason);
        form.addField("Timestamp server", server);
        form.addHint(
                "A certificate proves who signed, and shows any later change. The signed file is saved as a copy.");
        form.finishWith("Sign…", this::unlock);
        form.focusFirst(path.getText().isEmpty() ? path : password);
    }

    Node node() {
        return form;
    }

    private void browse() {
        FileChooser.ExtensionFilter files = kind.getValue().equals(IN_FILE)
                ? new FileChooser.ExtensionFilter("Keys", "*.p12", "*.pfx", "*.P12", "*.PFX")
                : new FileChooser.ExtensionFilter("Drivers", "*.so", "*.dll", "*.dylib");
        window.files().chooseOther("Choose your key", files).ifPresent(file -> {
            path.setText(file.toString());
            password.requestFocus();
        });
    }

    private void unlock() {
        Path file = Form.path(path, Path.of(System.getProperty("user.home"), "key"), "key's file");
        Optional<TimestampServer> stamping =
                Optional.of(server.getText()).filter(text -> !text.isBlank()).map(TimestampServer::at);
        boolean isToken = kind.getValue().equals(ON_TOKEN);
        char[] secret = password.getText().toCharArray();
        String wanted = label.getText().strip();
        if (isUnlocking) {
            return;
        }
        isUnlocking = true;
        Signing.Unlocking key = () -> isToken
                ? SigningKey.onToken(file, OptionalInt.empty(), secret, wanted)
                : SigningKey.inFile(file, secret, wanted);
        window.background()
                .run(
                        () -> {
                            key.unlock().close();
                            return true;
                        },
                        unlocks -> {
                            password.clear();
                            window.preferences().set("signingKey", file.toString());
                            window.preferences().set("signingKeyKind", isToken ? "token" : "file");
                            window.preferences()
                                    .set("timestampServer", server.getText().strip());
                            if (form.getScene() != null) {
                                onChosen.accept(new Choice(
                                        key,
                                        place.getValue().field(),
                                        place.getValue().isDragged(),
                                        picture.filter(any -> withPicture.isSelected()),
                                        reason.getText().strip(),
                                        stamping));
                            }
                        },
                        problem -> {
                            isUnlocking = false;
                            form.refuse("could not use " + file.getFileName() + ": " + problem);
                            password.selectAll();
                        });
    }
}
