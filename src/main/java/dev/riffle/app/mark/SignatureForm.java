package dev.riffle.app.mark;

import dev.riffle.app.actions.Commands;
import dev.riffle.document.Document;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.Pixels;
import dev.riffle.model.Sentences;
import dev.riffle.model.mark.PngFile;
import dev.riffle.view.Buttons;
import dev.riffle.view.flow.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Asks for a signature: one that was kept, or a new one. Enter takes the new one, or the last one kept if the pad is blank. */
final class SignatureForm extends VBox {
    private static final double KEPT_HEIGHT = 36;
    private static final double KEPT_WIDTH = 110;
    private static final int LONGEST_NAME = 100;

    private final Document document;
    private final KeptSignatures kept;
    private final BackgroundQueue background;
    private final Consumer<String> say;
    private final Consumer<PngFile> use;
    private final TextField name = new TextField();
    private final SignaturePad pad = new SignaturePad(name::clear);
    private final FlowPane keptOnes = new FlowPane();
    private final CheckBox keep = new CheckBox("Remember this signature");
    private final Button turn = Buttons.plain("Turn", pad::turn);
    private final Label problem = new Label();
    private Optional<PngFile> latest = Optional.empty();
    private boolean making;

    /** {@code say} reports a fault that happens after the form has closed. */
    SignatureForm(
            Document document,
            KeptSignatures kept,
            BackgroundQueue background,
            Supplier<Optional<Path>> choosePicture,
            Consumer<String> say,
            Consumer<PngFile> use) {
        this.document = document;
        this.kept = kept;
        this.background = background;
        this.say = say;
        this.use = use;

        name.setAccessibleText("Type your name");
        name.textProperty().subscribe((before, now) -> pad.write(Sentences.start(now, LONGEST_NAME)));
        name.setOnAction(event -> finish());
        HBox.setHgrow(name, Priority.ALWAYS);
        turn.setVisible(false);
        turn.managedProperty().bind(turn.visibleProperty());
        Button clear = Buttons.plain("Clear", () -> {
            name.clear();
            pad.clear();
        });
        Label nature = new Label("A signature image does not prove who signed, or that the file is unchanged.");
        nature.getStyleClass().add("hint");
        nature.setWrapText(true);
        nature.setMinHeight(USE_PREF_SIZE);
        problem.getStyleClass().add("problem");
        problem.setMaxWidth(Double.MAX_VALUE);
        problem.setWrapText(true);
        HBox.setHgrow(problem, Priority.ALWAYS);
        Button place = Buttons.primary("Insert", this::finish);
        place.setMinWidth(USE_PREF_SIZE);
        keptOnes.managedProperty().bind(Bindings.isNotEmpty(keptOnes.getChildren()));
        getStyleClass().addAll("form", "signature-form");
        getChildren()
                .addAll(
                        keptOnes,
                        pad,
                        new HBox(
                                new Label("Or type it"),
                                name,
                                Buttons.plain(
                                        "Choose image…",
                                        () -> choosePicture.get().ifPresent(this::read)),
                                turn,
                                clear),
                        keep,
                        nature,
                        new HBox(problem, place));
        showKept(kept::read);
    }

    @Override
    public void requestFocus() {
        name.requestFocus();
    }

    void read(Path file) {
        Consumer<String> refuse =
                reason -> problem.setText("Could not use " + file.getFileName() + ": " + reason + ".");
        document.readPicture(
                file,
                pixels -> background.run(() -> SignaturePictures.inkOfPhotograph(pixels), this::show, refuse),
                refuse);
    }

    private void show(Image picture) {
        name.clear();
        pad.show(picture);
        turn.setVisible(true);
        name.requestFocus();
        problem.setText("");
    }

    private void finish() {
        if (pad.isBlank()) {
            latest.ifPresentOrElse(use, () -> problem.setText("Draw or type your signature, or choose an image."));
        } else if (!making) {
            making = true;
            Pixels pixels = SignaturePictures.pixelsOf(pad.picture());
            background.run(
                    () -> SignaturePictures.inkOf(pixels).orElseThrow(() -> new IOException("it is blank")),
                    this::take,
                    reason -> {
                        making = false;
                        problem.setText("Could not use it: " + reason + ".");
                    });
        }
    }

    private void take(PngFile picture) {
        if (getScene() == null) {
            return;
        }
        if (keep.isSelected()) {
            background.run(
                    () -> kept.keep(picture), reason -> say.accept("Could not keep the signature: " + reason + "."));
        }
        use.accept(picture);
    }

    private void showKept(Callable<Map<Path, PngFile>> reading) {
        background.run(
                reading,
                all -> {
                    latest = all.values().stream().findFirst();
                    keep.setDisable(all.size() >= KeptSignatures.MOST);
                    keptOnes.getChildren()
                            .setAll(all.entrySet().stream()
                                    .map(one -> choiceOf(one.getKey(), one.getValue()))
                                    .toList());
                },
                reason -> problem.setText("Could not read the kept signatures: " + reason + "."));
    }

    private Node choiceOf(Path file, PngFile picture) {
        ImageView view = new ImageView(Pictures.of(picture));
        view.setFitHeight(KEPT_HEIGHT);
        view.setFitWidth(KEPT_WIDTH);
        view.setPreserveRatio(true);
        Button choose = new Button(null, view);
        choose.getStyleClass().add("kept-signature");
        choose.setOnAction(event -> use.accept(picture));
        Buttons.describe(choose, "Use this signature", () -> "");
        Button forget = Commands.closeButton(
                "Delete this signature",
                "",
                () -> showKept(() -> {
                    Files.deleteIfExists(file);
                    return kept.read();
                }));
        forget.setFocusTraversable(true);
        return new HBox(choose, forget);
    }
}
