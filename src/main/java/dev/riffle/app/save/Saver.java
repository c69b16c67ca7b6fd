package dev.riffle.app.save;

import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.document.save.Risk;
import dev.riffle.document.save.Saving;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.PagePlan;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Saves a tab's plan, or a part of it, and asks before anything would be lost. */
public final class Saver {
    private final Dialogs dialogs;

    /** Tabs whose own file has already been saved without its signature. */
    private final Set<DocumentTab> signatureGivenUp = Collections.newSetFromMap(new WeakHashMap<>());

    public Saver(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    public void save(DocumentTab tab, Path target, Runnable onSaved) {
        new Attempt(
                        tab,
                        tab.document().editor().plan(),
                        target,
                        false,
                        signatureGivenUp.contains(tab) ? Set.of(Risk.BREAKS_SIGNATURE) : Set.of(),
                        onSaved)
                .start();
    }

    public void extract(DocumentTab tab, BitSet positions, Path target) {
        new Attempt(tab, tab.document().editor().plan().only(positions), target, true, Set.of(), () -> {}).start();
    }

    private final class Attempt implements Saving.Listener {
        private final DocumentTab tab;
        private final PagePlan plan;
        private final Path target;
        private final boolean extract;
        private final Set<Risk> accepted;
        private final Runnable onSaved;
        private Runnable closeGauge = () -> {};

        Attempt(DocumentTab tab, PagePlan plan, Path target, boolean extract, Set<Risk> accepted, Runnable onSaved) {
            this.tab = tab;
            this.plan = plan;
            this.target = target;
            this.extract = extract;
            this.accepted = accepted;
            this.onSaved = onSaved;
        }

        void start() {
            // Two at once could end in either order.
            if (tab.status().isDoing("Saving")) {
                dialogs.ask(
                        target.getFileName() + " was not saved",
                        "Another save is still running. Try again when it has finished.");
                return;
            }
            Saving saving = new Saving(tab.document(), plan, target, extract, accepted);
            closeGauge = tab.status().newGauge("Saving", () -> {
                saving.stop();
                failed("it was stopped");
            })::close;
            saving.start(this);
        }

        @Override
        public void saved() {
            closeGauge.run();
            tab.status().mention("Saved " + Sentences.count(plan.pages().count(), "page") + " to " + target);
            if (accepted.contains(Risk.BREAKS_SIGNATURE)
                    && target.equals(tab.document().file())) {
                signatureGivenUp.add(tab);
            }
            onSaved.run();
        }

        @Override
        public void needsConsent(Risk risk) {
            closeGauge.run();
            Set<Risk> more = Stream.concat(accepted.stream(), Stream.of(risk)).collect(Collectors.toSet());
            Runnable again = new Attempt(tab, plan, target, extract, more, onSaved)::start;
            switch (risk) {
                case OVERWRITES_CHANGES ->
                    dialogs.confirm(
                            "Overwrite " + target.getFileName() + "?",
                            "It has changed on disk since it was opened, and those changes would be lost.",
                            "Overwrite",
                            again);
                case REMOVES_PROTECTION ->
                    dialogs.confirm(
                            "Save without protection?",
                            "Some pages come from an encrypted file, whose password will not protect them in "
                                    + target.getFileName() + ".",
                            "Save unprotected",
                            again);
                case BREAKS_SIGNATURE ->
                    dialogs.confirm(
                            "Break the signature?",
                            "These pages are from a file that is signed, or that a signature grants rights to. In "
                                    + target.getFileName() + " that signature will not be valid.",
                            "Save anyway",
                            again);
            }
        }

        @Override
        public void failed(String reason) {
            closeGauge.run();
            tab.status()
                    .say("Could not save " + target.getFileName() + ": " + reason + ". Nothing was changed on disk.");
        }
    }
}
