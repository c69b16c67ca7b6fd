package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.document.signature.DocumentSignatures;
import dev.riffle.document.signature.DocumentSignatures.State;
import dev.riffle.model.signature.Certificate;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.model.signature.Verdict;
import dev.riffle.view.Buttons;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The panel with all that was found of each signature. */
final class SignaturesPane extends ScrollPane {
    static final String SHOW_SIGNED = "Show what was signed";

    private final DocumentTab tab;
    private final WindowContext window;
    private final TrustQuestions trust;
    private final VBox cards = new VBox();

    SignaturesPane(DocumentTab tab, WindowContext window) {
        this.tab = tab;
        this.window = window;
        trust = new TrustQuestions(window);
        setContent(cards);
        setFitToWidth(true);
        setAccessibleText(Action.SIGNATURES.title);
        cards.getStyleClass().add("signatures");
        tab.document().on(DocumentSignatures.Changed.class, changed -> fill());
        fill();
    }

    static String styleOf(Verdict verdict) {
        return switch (verdict) {
            case VALID -> "valid";
            case INVALID -> "invalid";
            case UNCHECKED, UNTRUSTED, CHANGED -> "doubtful";
        };
    }

    private void fill() {
        State state = tab.document().signatures().state();
        if (state instanceof State.Checked checked && !checked.all().isEmpty()) {
            cards.getChildren().setAll(checked.all().stream().map(this::cardOf).toList());
        } else {
            cards.getChildren()
                    .setAll(List.of(text(
                            state instanceof State.Failed failed
                                    ? "The signatures could not be checked: " + failed.reason() + "."
                                    : state instanceof State.Checking
                                            ? "Checking…"
                                            : "This document has no digital signature.",
                            "name")));
        }
    }

    private Node cardOf(SignatureCheck check) {
        VBox card = new VBox(text(check.summary(), "summary"));
        card.getStyleClass().add(styleOf(check.verdict()));
        check.describe()
                .forEach((name, value) -> card.getChildren().add(new VBox(text(name, "name"), text(value, "value"))));
        if (check.hasEarlierRevision()) {
            card.getChildren().add(Buttons.plain(SHOW_SIGNED, () -> tab.showWhatWasSigned(check)));
        }
        check.signer()
                .filter(any -> check.integrity().verdict() == Verdict.VALID)
                .ifPresent(signer -> offerTrust(card, signer, check.trust().verdict()));
        return card;
    }

    private void offerTrust(VBox card, Certificate signer, Verdict verdict) {
        window.background()
                .run(
                        () -> window.certificates().hasSigner(signer),
                        isKept -> {
                            if (isKept) {
                                card.getChildren()
                                        .add(Buttons.plain(
                                                "Stop trusting this signer", () -> trust.stopTrusting(signer)));
                            } else if (verdict == Verdict.UNTRUSTED) {
                                card.getChildren()
                                        .add(Buttons.plain("Trust this signer…", () -> trust.askAboutSigner(signer)));
                            }
                        },
                        unreadable -> {});
    }

    private static Label text(String words, String style) {
        Label label = new Label(words);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.getStyleClass().add(style);
        return label;
    }
}
