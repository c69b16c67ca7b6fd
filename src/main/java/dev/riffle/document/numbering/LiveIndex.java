package dev.riffle.document.numbering;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Outline;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.model.edit.PagePlan;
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
    private final List<Consumer<Boolean>> waiting = new ArrayList<>();
    private boolean isDue;

    LiveIndex(DocumentContext context, DocumentOutline outline, Consumer<History> moveTo) {
        this.context = context;
        this.outline = outline;
        this.moveTo = moveTo;
        Stream.of(DocumentEvent.Edited.class, DocumentEvent.PagesChanged.class, DocumentOutline.Changed.class)
                .forEach(kind -> context.events().on(kind, event -> followSoon()));
    }

    /** Runs a step once any index is up to date, which may be now. {@code onFault} hears instead if it cannot be. */
    public void whenCurrent(Runnable step, Consumer<String> onFault) {
        waiting.add(isCurrent -> {
            if (isCurrent) {
                step.run();
            } else {
                onFault.accept(
                        "the index is not up to date, since the bookmarks of one of the files could not be read");
            }
        });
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
        List<Consumer<Boolean>> steps = List.copyOf(waiting);
        waiting.clear();
        steps.forEach(step -> step.accept(file.isEmpty() || !outline.hasFailed()));
    }

    private static Edit.SetIndex indexOf(Outline outline, WorkingCopy copy, int file) {
        Pages pages = copy.contents().pages();
        List<PagePlan.Run> plan = copy.draft().plan().singles();
        IndexSheet present = copy.draft().index().orElseThrow();
        int levels = present.levels();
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
                            .map(stamps -> stamps.textAt(position))
                            .orElse(pages.nameAt(position));
                    return new IndexSheet.Line(
                            entry.depth() - top,
                            entry.title(),
                            number,
                            plan.get(position).firstPage());
                })
                .toList();
        return new Edit.SetIndex(file, IndexSheet.of(levels, lines, present.paper()));
    }
}
