package dev.riffle.app.mark;

import dev.riffle.app.save.SaveActions;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.document.signature.Signing;
import dev.riffle.model.Pages;
import dev.riffle.model.Raster;
import dev.riffle.model.form.Field;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.mark.PngFile;
import dev.riffle.model.signature.SignatureLook;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The Sign dialog, with its choice between a picture and a certificate, and what follows when a key has been unlocked. */
record SignDialog(WindowContext window, SaveActions saving) {
    /** The slot is the signature field that was clicked, if one was. */
    void show(DocumentPane pane, Optional<DocumentForm.Slot> slot, Consumer<PngFile> usePicture) {
        show(pane, slot, usePicture, false);
    }

    void showCertificate(DocumentPane pane, Consumer<PngFile> usePicture) {
        show(pane, Optional.empty(), usePicture, true);
    }

    private void show(
            DocumentPane pane,
            Optional<DocumentForm.Slot> slot,
            Consumer<PngFile> usePicture,
            boolean withCertificate) {
        KeptSignatures kept = new KeptSignatures(window.dataFolder());
        Node form = withCertificate
                ? new CertificateForm(window, kept, emptyFieldsOf(pane, slot), choice -> place(pane, choice)).node()
                : new SignatureForm(
                        pane.document(),
                        kept,
                        window.background(),
                        window.files()::choosePicture,
                        pane.status()::say,
                        picture -> {
                            window.dialogs().close();
                            usePicture.accept(picture);
                        });
        ToggleGroup kinds = new ToggleGroup();
        HBox choices = new HBox();
        for (boolean certificate : List.of(false, true)) {
            RadioButton kind = new RadioButton(certificate ? "With a certificate" : "With a signature image");
            kind.setToggleGroup(kinds);
            kind.setSelected(certificate == withCertificate);
            kind.setOnAction(event -> show(pane, slot, usePicture, certificate));
            choices.getChildren().add(kind);
        }
        VBox body = new VBox(choices, form) {
            @Override
            public void requestFocus() {
                form.requestFocus();
            }
        };
        body.getStyleClass().add("sign-dialog");
        window.dialogs().show("Sign", body);
    }

    private static List<DocumentForm.Slot> emptyFieldsOf(DocumentPane pane, Optional<DocumentForm.Slot> clicked) {
        Pages pages = pane.document().pages();
        return clicked.map(List::of)
                .orElseGet(() -> IntStream.range(0, pages.count())
                        .boxed()
                        .flatMap(at -> pane.document().form().on(pages.get(at).id()).stream())
                        .filter(slot -> slot.field().kind() == Field.Kind.SIGNATURE
                                && slot.field().isOpenToUser())
                        .limit(CertificateForm.MOST_FIELDS)
                        .toList());
    }

    private void place(DocumentPane pane, CertificateForm.Choice choice) {
        window.dialogs().close();
        if (choice.isDragged()) {
            pane.status().say("Drag a box for the signature.");
            pane.pageView()
                    .pickRegion((position, area) -> sign(
                            pane,
                            choice,
                            position,
                            Optional.of(Raster.of(pane.document().pages().get(position), 1)
                                    .toShown(area)
                                    .intersection(Area.WHOLE))));
        } else {
            sign(pane, choice, pane.position(), Optional.empty());
        }
    }

    private void sign(DocumentPane pane, CertificateForm.Choice choice, int position, Optional<Area> area) {
        saving.sign(
                pane,
                new Signing(
                        choice.key(),
                        new SignatureLook(choice.field(), position, area, choice.picture(), choice.reason()),
                        choice.server()));
    }
}
