package dev.riffle.app.edit;

import dev.riffle.app.save.SaveActions;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.Document;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.state.Milestone;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Pages that have been cut or copied, for any tab of the window. Cut pages stay in their document until they are pasted, so
 * that they cannot be lost.
 */
final class PageClipboard {
    private sealed interface Clip {}

    private record Cut(DocumentPane from, List<PageId> pages) implements Clip {}

    /** Pages written to a temporary file. {@code pages} is empty if that failed. The file is needed until every paste has ended. */
    private record Copied(
            CompletableFuture<Optional<Insertion>> pages,
            CompletableFuture<Path> file,
            List<CompletableFuture<?>> pastes)
            implements Clip {}

    private final SaveActions saving;
    private @Nullable Clip clip;
    private final WindowContext window;

    PageClipboard(WindowContext window, SaveActions saving) {
        this.window = window;
        this.saving = saving;
    }

    void cut(DocumentPane pane, Positions pages) {
        replace(new Cut(pane, idsOf(pane, pages)));
        pane.status().mention(Sentences.count(pages.count(), "page") + " cut. Nothing moves until you paste.");
    }

    void copy(DocumentPane pane, Positions pages) {
        replace(extract(pane, pages));
        pane.status().mention(Sentences.count(pages.count(), "page") + " copied.");
    }

    boolean hasPages() {
        return clip != null;
    }

    /** Pastes before the page at position {@code gap}. */
    void paste(DocumentPane pane, int gap) {
        if (clip instanceof Copied copied) {
            insert(copied, pane, gap, () -> {});
        } else if (clip instanceof Cut cut
                && window.tabs().all().contains(cut.from().tab())
                && positionsOf(cut).count() > 0) {
            clip = null;
            if (cut.from().document().equals(pane.document())) {
                pane.document().edit(new Edit.Move(positionsOf(cut), gap));
                pane.openGrid().select(positionsOf(cut));
                pane.status().mention(Sentences.count(positionsOf(cut).count(), "page") + " moved.");
            } else {
                Copied copied = extract(cut.from(), positionsOf(cut));
                replace(copied);
                Draft copiedFrom = cut.from().document().workingCopy().draft();
                insert(copied, pane, gap, () -> remove(cut, copiedFrom, pane));
            }
        } else {
            pane.status().mention("Cut or copy some pages first.");
        }
    }

    /** Copies or moves pages, and leaves the clipboard as it is. The pane that gets them comes to the front. */
    void carry(DocumentPane from, Positions pages, DocumentPane to, int gap, boolean moving) {
        Document target = to.document();
        if (from.document().equals(target)) {
            target.edit(new Edit.Move(pages, gap));
            return;
        }
        Cut cut = new Cut(from, idsOf(from, pages));
        Draft copiedFrom = from.document().workingCopy().draft();
        Copied copied = extract(from, pages);

        window.tabs().currentProperty().set(to);
        String count = Sentences.count(pages.count(), "page");
        // A tab that was never shown has not opened its file.
        target.when(Milestone.TRIED, () -> {
            if (target.workingCopy().isOpen()) {
                insert(copied, to, Math.min(gap, target.pages().count()), () -> {
                    to.status()
                            .mention(
                                    moving
                                            ? count + " moved here."
                                            : count + " copied here. Hold Shift when you drop pages to move them.");
                    if (moving) {
                        remove(cut, copiedFrom, to);
                    }
                });
            } else {
                from.status().say("No page was copied, since " + target.name() + " is not open.");
            }
            release(copied);
        });
    }

    private static List<PageId> idsOf(DocumentPane pane, Positions pages) {
        return pages.stream()
                .mapToObj(at -> pane.document().pages().get(at).id())
                .toList();
    }

    private Copied extract(DocumentPane pane, Positions pages) {
        Copied copied = new Copied(new CompletableFuture<>(), new CompletableFuture<>(), new ArrayList<>());

        String name = pane.document().name();
        List<PageId> ids = idsOf(pane, pages);
        window.background()
                .run(
                        () -> KeptFiles.keep(InputStream.nullInputStream(), "the copied pages"),
                        file -> {
                            copied.file().complete(file);
                            Positions now = positionsOf(new Cut(pane, ids));
                            if (now.count() < ids.size()) {
                                copied.pages().complete(Optional.empty());
                                return;
                            }
                            Insertion insertion = Insertion.ofExtract(
                                    file, name, pane.document().workingCopy().passwordOfExtract(now));
                            saving.extractQuietly(
                                    pane,
                                    now,
                                    file,
                                    written -> copied.pages()
                                            .complete(Optional.of(insertion).filter(any -> written)));
                        },
                        reason -> copied.pages().complete(Optional.empty()));
        return copied;
    }

    /** Pages may move while the copy is being written. */
    private static void insert(Copied copied, DocumentPane pane, int gap, Runnable then) {
        Pages before = pane.document().pages();
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        copied.pastes().removeIf(CompletableFuture::isDone);
        copied.pastes().add(ended);
        Consumer<String> fail = reason -> {
            ended.complete(false);
            pane.status().say("Nothing was pasted, since " + reason + ".");
        };
        var unused = copied.pages()
                .thenAccept(pages -> pages.ifPresentOrElse(
                        known -> {
                            int now = pane.document().pages().gapLike(gap, before);
                            pane.document()
                                    .insert(
                                            known,
                                            now,
                                            pasted -> {
                                                ended.complete(true);
                                                pane.grid()
                                                        .ifPresentOrElse(
                                                                grid -> grid.select(pasted.start(), pasted.end() - 1),
                                                                () -> pane.pageView()
                                                                        .navigator()
                                                                        .goTo(pasted.start()));
                                                then.run();
                                            },
                                            fault -> fail.accept(fault.getMessage()));
                        },
                        () -> fail.accept("the pages could not be copied")));
    }

    private void remove(Cut cut, Draft copiedFrom, DocumentPane pastedInto) {
        Document from = cut.from().document();
        if (window.tabs().all().contains(cut.from().tab())
                && from.workingCopy().draft().equals(copiedFrom)
                && positionsOf(cut).count() < from.pages().count()) {
            from.edit(new Edit.Delete(positionsOf(cut)));
        } else {
            pastedInto.status().mention("They are also still in " + from.name() + ".");
        }
    }

    private static Positions positionsOf(Cut cut) {
        return Positions.of(cut.pages().stream()
                .flatMapToInt(page -> cut.from().document().pages().positionOf(page).stream())
                .toArray());
    }

    private void replace(Clip next) {
        if (clip instanceof Copied old) {
            release(old);
        }
        clip = next;
    }

    /** Removes its file, once that has been written and every paste has ended. */
    private void release(Copied copied) {
        var unused = copied.pages()
                .thenCompose(written -> CompletableFuture.allOf(copied.pastes().toArray(CompletableFuture[]::new)))
                .thenCompose(pasted -> copied.file())
                .thenAccept(file -> window.background().run(() -> KeptFiles.release(file), reason -> {}));
    }
}
