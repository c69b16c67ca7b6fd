package dev.riffle.app.save;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.open.FileChoosers;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.document.save.Saver;
import dev.riffle.document.state.Risk;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Positions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Save, Save As and Extract: choosing the file, asking before anything is put at risk, and telling how it went. */
public final class SaveActions {
    private final Tabs tabs;
    private final FileChoosers files;
    private final Dialogs dialogs;
    private final Consumer<Path> openInTab;
    private final RotationQuestion rotation;

    public SaveActions(Tabs tabs, FileChoosers files, Dialogs dialogs, Consumer<Path> openInTab) {
        this.tabs = tabs;
        this.files = files;
        this.dialogs = dialogs;
        this.openInTab = openInTab;
        rotation = new RotationQuestion(dialogs);
    }

    public void defineAll(Commands commands) {
        tabs.on(commands, Action.SAVE, tab -> rotation.askFirst(tab, () -> save(tab, () -> {})));
        commands.greyUnless(
                Action.SAVE,
                tabs.whether(tab -> needsName(tab) || tab.document().hasUnsavedEdits() || rotation.isToBeAsked(tab)));
        tabs.on(commands, Action.FLATTEN, this::flatten);
        tabs.on(commands, Action.SAVE_AS, tab -> rotation.askFirst(tab, () -> saveAs(tab, () -> {})));
    }

    /** Writes nothing if there are no edits, since that could break a signature for no gain. */
    void save(DocumentTab tab, Runnable onSaved) {
        tab.commitTyping();
        if (needsName(tab)) {
            saveAs(tab, onSaved);
        } else if (tab.document().hasUnsavedEdits()) {
            saveTo(tab, tab.document().file(), onSaved);
        } else {
            tab.status().mention("There are no edits to save.");
            onSaved.run();
        }
    }

    /** Afterwards the tab shows the target. Another tab of that file is closed, unless it has unsaved edits or unfinished work. */
    public void saveTo(DocumentTab tab, Path target, Runnable onSaved) {
        tab.commitTyping();
        Optional<DocumentTab> twin = tabs.showing(target).filter(other -> !other.equals(tab.main()));
        tab.document().saver().save(target, new Report(tab, target, () -> {
            twin.filter(other -> !other.document().hasUnsavedEdits()
                            && other.document().operations().unfinished().isEmpty())
                    .ifPresent(tabs::close);
            onSaved.run();
        }));
    }

    public void extract(DocumentTab tab, Positions pages) {
        tab.commitTyping();
        files.chooseTarget("Extract pages", tab.document().home(), " pages")
                .ifPresent(target -> tab.document().saver().extract(pages, target, new Report(tab, target, () -> {})));
    }

    /** The copy then opens, so that it can be looked over. */
    public void redact(DocumentTab tab, boolean keepsAttachments) {
        tab.commitTyping();
        files.chooseTarget("Save a redacted copy", tab.document().home(), " redacted")
                .ifPresent(target -> redact(tab, keepsAttachments, target));
    }

    public void redact(DocumentTab tab, boolean keepsAttachments, Path target) {
        tab.document()
                .redactions()
                .apply(
                        List.of(),
                        keepsAttachments,
                        target,
                        new Report(tab, target, () -> openInTab.accept(target)),
                        report -> tabs.current()
                                .ifPresent(copy -> copy.status()
                                        .say(report.remarks().stream()
                                                .map(remark -> "\n" + Sentences.of(Sentences.start(remark, 300)))
                                                .collect(Collectors.joining(
                                                        "",
                                                        "This is the redacted copy. Look through it before you pass it on.",
                                                        "")))));
    }

    /** Extracts for the clipboard, without asking about broken signatures. {@code onEnd} hears whether the file was written. */
    public void extractQuietly(DocumentTab tab, Positions pages, Path target, Consumer<Boolean> onEnd) {
        tab.commitTyping();
        Report report = new Report(tab, target, () -> {});
        tab.document().saver().extract(pages, target, new Saver.Listener() {
            @Override
            public void saved(int count) {
                onEnd.accept(true);
            }

            @Override
            public void needsConsent(List<Risk> risks, Runnable agree, Runnable refuse) {
                if (risks.stream().allMatch(Risk.BreaksSignature.class::isInstance)) {
                    agree.run();
                } else {
                    report.needsConsent(risks, agree, () -> {
                        refuse.run();
                        onEnd.accept(false);
                    });
                }
            }

            @Override
            public void failed(String reason) {
                tab.status().say("Could not copy the pages: " + reason + ".");
                onEnd.accept(false);
            }
        });
    }

    private static boolean needsName(DocumentTab tab) {
        return tab.document().hasNoFile()
                || tab.document().workingCopy().saved().isGone();
    }

    private void flatten(DocumentTab tab) {
        tab.commitTyping();
        files.chooseTarget("Save a flattened copy", tab.document().home(), " flattened")
                .ifPresent(target -> tab.document().saver().flatten(target, new Report(tab, target, () -> {})));
    }

    private void saveAs(DocumentTab tab, Runnable onSaved) {
        files.chooseTarget("Save as", tab.document().home(), "").ifPresent(target -> saveTo(tab, target, onSaved));
    }

    private final class Report implements Saver.Listener {
        private final DocumentTab tab;
        private final Path target;
        private final Runnable onSaved;

        Report(DocumentTab tab, Path target, Runnable onSaved) {
            this.tab = tab;
            this.target = target;
            this.onSaved = onSaved;
        }

        @Override
        public void saved(int pages) {
            tab.status()
                    .mention("Saved " + Sentences.count(pages, "page") + " to "
                            + target.toAbsolutePath().normalize());
            onSaved.run();
        }

        @Override
        public void needsConsent(List<Risk> risks, Runnable agree, Runnable refuse) {
            ConsentQuestion question = ConsentQuestion.about(risks, OpenFile.nameOf(target));
            dialogs.confirm(question.title(), question.detail(), question.verb(), agree, () -> {
                refuse.run();
                tab.status().mention(OpenFile.nameOf(target) + " was not saved.");
            });
        }

        @Override
        public void failed(String reason) {
            tab.status()
                    .say("Could not save " + OpenFile.nameOf(target) + ": " + reason
                            + ". Nothing was changed on disk.");
        }
    }
}
