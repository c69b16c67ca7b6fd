package dev.riffle.app.tab;

import dev.riffle.document.signature.TrustedCertificates;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.Sentences;
import dev.riffle.model.signature.Certificate;
import java.util.List;
import java.util.Locale;
import javafx.stage.FileChooser;

/** Asks before a certificate is trusted, and then has every tab's signatures checked again. */
public record TrustQuestions(WindowContext window) {
    public void askForAuthority() {
        window.files()
                .chooseOther(
                        "Trust a certificate",
                        new FileChooser.ExtensionFilter("Certificates", "*.pem", "*.crt", "*.cer", "*.der"))
                .ifPresent(file -> window.background()
                        .run(
                                () -> TrustedCertificates.read(file),
                                this::askAboutAuthorities,
                                reason -> say("Could not read " + file.getFileName() + ": " + reason + ".")));
    }

    void askAboutSigner(Certificate signer) {
        window.dialogs()
                .confirm(
                        "Trust " + signer.name() + "?",
                        "Anyone can make a certificate with this name. First ask the signer, by another way than this file came, whether theirs has this fingerprint:\n\n"
                                + spaced(signer),
                        "Trust",
                        () -> change(() -> window.certificates().add(signer, false)));
    }

    void stopTrusting(Certificate signer) {
        change(() -> window.certificates().removeSigner(signer));
    }

    private void askAboutAuthorities(List<Certificate> all) {
        window.dialogs()
                .confirm(
                        "Trust "
                                + Sentences.some(
                                        all.stream().map(Certificate::name).toList(), 2, "certificate") + "?",
                        "Its signatures will be shown as valid, and so will those of anyone whom it has given a certificate. Its fingerprint is:\n\n"
                                + spaced(all.get(0)),
                        "Trust",
                        () -> change(() -> {
                            for (Certificate authority : all) {
                                window.certificates().add(authority, true);
                            }
                        }));
    }

    private void change(BackgroundQueue.Chore change) {
        window.background()
                .run(
                        () -> {
                            change.run();
                            return true;
                        },
                        done -> window.tabs()
                                .all()
                                .forEach(tab -> tab.document().signatures().checkAgain()),
                        reason -> say("Could not change the trusted certificates: " + reason + "."));
    }

    private void say(String problem) {
        window.tabs()
                .current()
                .ifPresentOrElse(
                        pane -> pane.status().say(problem),
                        () -> window.dialogs().ask("Trust a certificate", problem));
    }

    private static String spaced(Certificate certificate) {
        return certificate
                        .fingerprint()
                        .toUpperCase(Locale.ROOT)
                        .replaceAll("(.{4})", "$1 ")
                        .replaceFirst("(.{40})", "$1\n")
                + " (SHA-256)";
    }
}
