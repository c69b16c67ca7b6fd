package dev.riffle.app.save;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.export.FileStems;
import dev.riffle.document.save.Saver;
import dev.riffle.document.save.Shrinking;
import dev.riffle.document.save.SplitPlan;
import dev.riffle.document.signature.Signing;
import dev.riffle.document.state.Risk;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Positions;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Save, Save As and Extract: choosing the file, asking before anything is put at risk, and telling how it went. */
public final class SaveActions {

    private final RotationQuestion rotation;
    private final WindowContext window;

    public SaveActions(WindowContext window) {
        this.window = window;
        rotation = new RotationQuestion(window.dialogs());
    }

    public void defineAll() {
        window.on(Action.SAVE, pane -> rotation.askFirst(pane, () -> save(pane, () -> {})));
        window.greyUnless(
                pane -> needsName(pane) || pane.document().hasUnsavedEdits() || rotation.isToBeAsked(pane),
                Action.SAVE);
        window.on(
                Action.SPLIT_FILE,
                pane -> window.dialogs()
                        .show("Split file", SplitForm.of(pane.document(), window.files(), plan -> split(pane, plan))));
        window.on(
                Action.SHRINK,
                pane -> window.dialogs()
                        .show("Reduce file size", ShrinkForm.of(pane.document(), goal -> shrink(pane, goal))));
        window.onlyIf(
                Action.REPORT_CHANGES,
                pane -> pane.document().changes().compared().isPresent(),
                pane -> pane.tab()
                        .afterTyping(() -> window.files()
                                .chooseTarget(
                                        "Save comparison report",
                                        pane.document().home(),
                                        " changes")
                                .ifPresent(target -> reportChanges(pane, target))));
        window.on(Action.PASSWORD, pane -> PasswordForm.show(pane, window.dialogs()));
        window.on(Action.FLATTEN, pane -> pane.tab().afterTyping(() -> flatten(pane)));
        window.on(Action.SAVE_AS, pane -> rotation.askFirst(pane, () -> saveAs(pane, () -> {})));
    }

    /** Writes nothing if there are no edits, since that could break a signature for no gain. */
    void save(DocumentPane pane, Runnable onSaved) {
        pane.tab().afterTyping(() -> {
            if (needsName(pane)) {
                saveAs(pane, onSaved);
            } else if (pane.document().hasUnsavedEdits()) {
                saveTo(pane, pane.document().file(), onSaved);
            } else {
                pane.status().mention("No changes to save.");
                onSaved.run();
            }
        });
    }

    /** Afterwards the tab shows the target. Another tab of that file is closed, unless it has unsaved edits or unfinished work. */
    public void saveTo(DocumentPane pane, Path target, Runnable onSaved) {
        Optional<DocumentTab> twin = window.tabs().showing(target).filter(other -> !other.equals(pane.tab()));
        Report report = new Report(pane, target, () -> {
            twin.filter(other -> !other.document().hasUnsavedEdits()
                            && other.document().operations().unfinished().isEmpty())
                    .ifPresent(window.tabs()::close);
            onSaved.run();
        });
        pane.tab().afterTyping(() -> pane.document().saver().save(target, report));
    }

    public void extract(DocumentPane pane, Positions pages) {
        pane.tab()
                .afterTyping(() -> window.files()
                        .chooseTarget("Extract pages", pane.document().home(), " pages")
                        .ifPresent(target ->
                                pane.document().saver().extract(pages, target, new Report(pane, target, () -> {}))));
    }

    /** The copy then opens, so that it can be looked over. */
    public void redact(DocumentPane pane, boolean keepsAttachments) {
        pane.tab()
                .afterTyping(() -> window.files()
                        .chooseTarget("Save a redacted copy", pane.document().home(), " redacted")
                        .ifPresent(target -> redact(pane, keepsAttachments, target)));
    }

    public void redact(DocumentPane pane, boolean keepsAttachments, Path target) {
        pane.document()
                .redactions()
                .apply(
                        List.of(),
                        keepsAttachments,
                        target,
                        new Report(pane, target, () -> window.open(target)),
                        report -> window.tabs()
                                .current()
                                .ifPresent(copy -> copy.status()
                                        .say(report.remarks().stream()
                                                .map(remark -> "\n" + Sentences.of(Sentences.start(remark, 300)))
                                                .collect(Collectors.joining(
                                                        "",
                                                        "This is the redacted copy. Look through it before you pass it on.",
                                                        "")))));
    }

    /** The report then opens. */
    public void reportChanges(DocumentPane pane, Path target) {
        Changes changes = pane.document().changes();
        Report report = new Report(pane, target, () -> window.open(target));
        changes.compared()
                .ifPresentOrElse(
                        compared -> changes.list(
                                list -> pane.document().saver().report(compared, list, target, false, report),
                                report::failed),
                        () -> report.failed("the comparison has ended"));
    }

    /** The signed copy then opens. */
    public void sign(DocumentPane pane, Signing signing) {
        pane.tab()
                .afterTyping(() -> window.files()
                        .chooseTarget("Save a signed copy", pane.document().home(), " signed")
                        .ifPresentOrElse(
                                target -> sign(pane, signing, target),
                                () -> pane.status().mention("Nothing was signed.")));
    }

    public void sign(DocumentPane pane, Signing signing, Path target) {
        pane.document().saver().sign(signing, target, new Report(pane, target, () -> window.open(target)));
    }

    /** Extracts for the clipboard, without asking about broken signatures. {@code onEnd} hears whether the file was written. */
    public void extractQuietly(DocumentPane pane, Positions pages, Path target, Consumer<Boolean> onEnd) {
        pane.tab().commitTyping();
        Runnable extract = () -> extractNow(pane, pages, target, onEnd);
        pane.document()
                .form()
                .whenCalculated(accepted ->
                        pane.document().numbering().index().whenCurrent(extract, reason -> onEnd.accept(false)));
    }

    private void extractNow(DocumentPane pane, Positions pages, Path target, Consumer<Boolean> onEnd) {
        Report report = new Report(pane, target, () -> {});
        pane.document().saver().extract(pages, target, new Saver.Listener() {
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
                pane.status().say("Could not copy the pages: " + reason + ".");
                onEnd.accept(false);
            }
        });
    }

    private void split(DocumentPane pane, SplitPlan plan) {
        window.dialogs().close();
        pane.tab()
                .afterTyping(() -> pane.document()
                        .saver()
                        .split(
                                plan,
                                new Report(pane, plan.folder(), () -> {}),
                                parts -> pane.status()
                                        .say("Saved " + Sentences.count(parts.size(), "part") + " in "
                                                + plan.folder())));
    }

    /** The copy goes into a temporary file, and gets its name only once the user has seen it. */
    private void shrink(DocumentPane pane, Shrinking.Goal goal) {
        window.dialogs().close();
        Document document = pane.document();
        Path home = document.home().resolveSibling(FileStems.of(document.home()) + " reduced.pdf");
        window.background()
                .run(
                        () -> KeptFiles.keep(InputStream.nullInputStream(), home),
                        copy -> pane.tab().afterTyping(() -> {
                            WorkingCopy before = document.workingCopy();
                            Runnable discard =
                                    () -> window.background().run(() -> KeptFiles.release(copy), reason -> {});
                            document.saver()
                                    .shrink(
                                            goal,
                                            copy,
                                            new Report(pane, copy, () -> {}).onlyOfTrouble(discard),
                                            report -> {
                                                Runnable show = () ->
                                                        new ShrinkResult(window, pane, before, copy, report).show();
                                                if (window.dialogs().isOpen()
                                                        || !window.tabs()
                                                                .current()
                                                                .equals(Optional.of(pane))) {
                                                    pane.status().offer("The reduced copy is ready.", "Show", show);
                                                } else {
                                                    show.run();
                                                }
                                            });
                        }),
                        reason -> pane.status().say("Could not reduce the size: " + reason + "."));
    }

    private static boolean needsName(DocumentPane pane) {
        return pane.document().hasNoFile()
                || pane.document().workingCopy().saved().isGone();
    }

    private void flatten(DocumentPane pane) {
        window.files()
                .chooseTarget("Save flattened copy", pane.document().home(), " flattened")
                .ifPresent(target -> pane.document().saver().flatten(target, new Report(pane, target, () -> {})));
    }

    private void saveAs(DocumentPane pane, Runnable onSaved) {
        window.files()
                .chooseTarget("Save as", pane.document().home(), "")
                .ifPresent(target -> saveTo(pane, target, onSaved));
    }

    private final class Report implements Saver.Listener {
        private final DocumentPane pane;
        private final Path target;
        private final Runnable onSaved;

        Report(DocumentPane pane, Path target, Runnable onSaved) {
            this.pane = pane;
            this.target = target;
            this.onSaved = onSaved;
        }

        /** For a temporary file, whose name means nothing to the user. {@code onUnsaved} runs if it is not written. */
        Saver.Listener onlyOfTrouble(Runnable onUnsaved) {
            return new Saver.Listener() {
                @Override
                public void saved(int pages) {}

                @Override
                public void needsConsent(List<Risk> risks, Runnable agree, Runnable refuse) {
                    Report.this.needsConsent(risks, agree, () -> {
                        refuse.run();
                        onUnsaved.run();
                    });
                }

                @Override
                public void failed(String reason) {
                    Report.this.failed(reason);
                    onUnsaved.run();
                }
            };
        }

        @Override
        public void saved(int pages) {
            pane.status()
                    .mention("Saved " + Sentences.count(pages, "page") + " to "
                            + target.toAbsolutePath().normalize());
            onSaved.run();
        }

        @Override
        public void needsConsent(List<Risk> risks, Runnable agree, Runnable refuse) {
            ConsentQuestion question = ConsentQuestion.about(risks, OpenFile.nameOf(target));
            window.dialogs().confirm(question.title(), question.detail(), question.verb(), agree, () -> {
                refuse.run();
                pane.status().mention(OpenFile.nameOf(target) + " was not saved.");
            });
        }

        @Override
        public void failed(String reason) {
            pane.status()
                    .warn("Could not save " + OpenFile.nameOf(target) + ": " + reason
                            + ". Nothing was changed on disk.");
        }
    }
}
