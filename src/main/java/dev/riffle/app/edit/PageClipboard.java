package dev.riffle.app.edit;

import dev.riffle.app.actions.Action;
import dev.riffle.app.save.SaveActions;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.document.Document;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.model.PageId;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Pages that have been cut or copied, for any tab of the window. Those that are cut stay where they are until they are
 * pasted, so that none is ever in no document.
 */
final class PageClipboard {
    private sealed interface Clip {}

    private record Cut(DocumentTab from, List<PageId> pages) implements Clip {}

    /** The future gives nothing if the copy failed. */
    private record Copied(CompletableFuture<Optional<Insertion>> pages, CompletableFuture<Path> file) implements Clip {}

    private final Tabs tabs;
    private final SaveActions saving;
    private final BackgroundQueue background;
    private @Nullable Clip clip;

    PageClipboard(Tabs tabs, SaveActions saving, BackgroundQueue background) {
        this.tabs = tabs;
        this.saving = saving;
        this.background = background;
    }

    void cut(DocumentTab tab, Positions pages) {
        replace(new Cut(
                tab,
                pages.stream()
                        .mapToObj(at -> tab.document().pages().get(at).id())
                        .toList()));
        tab.status().mention(Sentences.count(pages.count(), "page") + " cut. Nothing moves until you paste.");
    }

    void copy(DocumentTab tab, Positions pages) {
        replace(extract(tab, pages));
        tab.status().mention(Sentences.count(pages.count(), "page") + " copied.");
    }

    /** Into the gap before a position. */
    void paste(DocumentTab tab, int gap) {
        if (clip instanceof Copied copied) {
            insert(copied, tab, gap, () -> {});
        } else if (clip instanceof Cut cut
                && tabs.all().contains(cut.from())
                && positionsOf(cut).count() > 0) {
            clip = null;
            if (cut.from().equals(tab)) {
                tab.document().edit(new Edit.Move(positionsOf(cut), gap));
                tab.openOverview().select(positionsOf(cut));
            } else {
                Copied copied = extract(cut.from(), positionsOf(cut));
                replace(copied);
                insert(copied, tab, gap, () -> remove(cut, tab));
            }
        } else {
            tab.status().mention("First cut or copy pages in the overview (" + Action.OVERVIEW.keyText() + ").");
        }
    }

    private Copied extract(DocumentTab tab, Positions pages) {
        Copied copied = new Copied(new CompletableFuture<>(), new CompletableFuture<>());
        WorkingCopy asked = tab.document().workingCopy();
        String name = tab.document().name();
        List<PageId> ids = pages.stream()
                .mapToObj(at -> asked.contents().pages().get(at).id())
                .toList();
        background.run(
                () -> KeptFiles.keep(InputStream.nullInputStream(), "the copied pages"),
                file -> {
                    copied.file().complete(file);
                    Positions now = positionsOf(new Cut(tab, ids));
                    if (now.count() < ids.size()) {
                        copied.pages().complete(Optional.empty());
                        return;
                    }
                    Insertion insertion = Insertion.ofExtract(
                            file, name, tab.document().workingCopy().passwordOfExtract(now));
                    saving.extractQuietly(
                            tab,
                            now,
                            file,
                            written -> copied.pages()
                                    .complete(Optional.of(insertion).filter(any -> written)));
                },
                reason -> copied.pages().complete(Optional.empty()));
        return copied;
    }

    private static void insert(Copied copied, DocumentTab tab, int gap, Runnable then) {
        var unused = copied.pages()
                .thenAccept(pages -> pages.ifPresentOrElse(
                        known -> tab.document()
                                .insert(
                                        known,
                                        gap,
                                        count -> {
                                            tab.overview().ifPresent(overview -> overview.select(gap, gap + count - 1));
                                            then.run();
                                        },
                                        fault -> tab.status()
                                                .say("Could not paste the pages: " + fault.getMessage() + ".")),
                        () -> tab.status().say("Nothing was pasted, since the pages could not be copied.")));
    }

    private static void remove(Cut cut, DocumentTab pastedInto) {
        Document from = cut.from().document();
        if (positionsOf(cut).count() < from.pages().count()) {
            from.edit(new Edit.Delete(positionsOf(cut)));
        } else {
            pastedInto.status().mention("They are also still in " + from.name() + ", which has no other page.");
        }
    }

    private static Positions positionsOf(Cut cut) {
        return Positions.of(cut.pages().stream()
                .flatMapToInt(page -> cut.from().document().pages().positionOf(page).stream())
                .toArray());
    }

    private void replace(Clip next) {
        if (clip instanceof Copied old) {
            var unused = old.pages()
                    .thenCompose(written -> old.file())
                    .thenAccept(file -> background.run(
                            () -> {
                                KeptFiles.release(file);
                                return true;
                            },
                            done -> {},
                            reason -> {}));
        }
        clip = next;
    }
}
