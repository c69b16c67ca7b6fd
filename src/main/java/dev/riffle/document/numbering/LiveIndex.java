package dev.riffle.document.numbering;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Outline;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.model.edit.PagePlan;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Keeps a draft's index equal to its bookmarks and its numbers. An outline is read after its file has been inserted, so the
 * index joins the step that it follows from a moment later.
 */
public final class LiveIndex {
    private final DocumentContext context;
    private final DocumentOutline outline;
    private final Consumer<History> moveTo;
    private final List<Runnable> waiting = new ArrayList<>();
    private boolean isDue;

    LiveIndex(DocumentContext context, DocumentOutline outline, Consumer<History> moveTo) {
        this.context = context;
        this.outline = outline;
        this.moveTo = moveTo;
        Stream.of(DocumentEvent.Edited.class, DocumentEvent.PagesChanged.class, DocumentOutline.Changed.class)
                .forEach(kind -> context.events().on(kind, event -> followSoon()));
    }

    /** Runs a step once any index is up to date, which may be now. */
    public void whenCurrent(Runnable step) {
        waiting.add(step);
        follow();
    }

    private void followSoon() {
        if (!isDue
                && (!waiting.isEmpty()
                        || context.copy().get().draft().indexFile().isPresent())) {
            isDue = true;
            context.mailbox().post(() -> {
                isDue = false;
                follow();
            });
        }
    }

    private void follow() {
        WorkingCopy copy = context.copy().get();
        OptionalInt file = copy.draft().indexFile();
        if (file.isPresent() && !outline.hasFailed()) {
            Optional<Edit.SetIndex> wanted =
                    outline.forEditing().map(known -> indexOf(known.outline(), copy, file.getAsInt()));
            if (wanted.isEmpty()) {
                return;
            }
            // Another number of sheets gives other page numbers, so this may take a second round.
            if (!wanted.get().applyTo(copy.draft()).equals(copy.draft())) {
                moveTo.accept(copy.history().withIndex(wanted.get()));
                return;
            }
        }
        List<Runnable> steps = List.copyOf(waiting);
        waiting.clear();
        steps.forEach(Runnable::run);
    }

    private static Edit.SetIndex indexOf(Outline outline, WorkingCopy copy, int file) {
        Pages pages = copy.contents().pages();
        List<PagePlan.Run> plan = copy.draft().plan().singles();
        int levels = copy.draft()
                .editsOf(new PageKey(file, 0))
                .content()
                .index()
                .orElseThrow()
                .levels();
        List<Outline.Entry> entries = outline.entries().stream()
                .filter(entry -> entry.positionIn(pages).stream()
                        .anyMatch(at -> plan.get(at).file() != file))
                .toList();
        // One bookmark above all the others stands for the document itself.
        int top = entries.size() > 1
                        && entries.stream().skip(1).allMatch(entry -> entry.depth() > 0)
                        && entries.get(0).depth() == 0
                ? 1
                : 0;
        List<IndexSheet.Line> lines = entries.stream()
                .filter(entry -> entry.depth() >= top && entry.depth() < top + levels)
                .map(entry -> {
                    int position = entry.positionIn(pages).orElseThrow();
                    String number = copy.draft()
                            .numbering()
                            .stamps()
                            .map(stamps -> stamps.at(position, Area.WHOLE, Rotation.NONE)
                                    .text())
                            .orElse(pages.nameAt(position));
                    return new IndexSheet.Line(
                            entry.depth() - top,
                            entry.title(),
                            number,
                            plan.get(position).firstPage());
                })
                .toList();
        return new Edit.SetIndex(
                file,
                IndexSheet.of(
                        levels,
                        lines,
                        requireNonNull(copy.files().get(file)).pages().get(0).size()));
    }
}
