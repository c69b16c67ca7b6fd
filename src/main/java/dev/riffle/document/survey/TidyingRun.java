package dev.riffle.document.survey;

import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.GrowingStep;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.PageRun;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.protocol.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Has each of some pages looked at, and edits them as the answers come, those in view first. All of that is one step to undo.
 * If it is stopped, what has been done stays.
 */
final class TidyingRun {
    /** Each edit lays the pages out again and goes into the journal, so answers are gathered for this long. */
    private static final Duration PAUSE = Duration.ofMillis(700);

    private final DocumentContext context;
    private final GrowingStep step;
    private final Consumer<TidyingReport> onEnd;
    private final PageRun run;
    private final Map<String, List<PageId>> left = new LinkedHashMap<>();
    private final Map<PageId, Function<PageKey, Edit>> waiting = new HashMap<>();
    private int changed;
    private int failures;

    TidyingRun(
            DocumentContext context,
            Operation.Kind kind,
            Rank rank,
            Renderer renderer,
            GrowingStep step,
            Consumer<TidyingReport> onEnd) {
        this.context = context;
        this.step = step;
        this.onEnd = onEnd;
        run = new PageRun(context, kind, rank, context.contents(), () -> end(true));
        run.prefer(renderer::allInView);
    }

    /** {@code onAnswer} then calls {@link #change} or {@link #leave}, if either applies. */
    <T> void start(Positions positions, Function<Page, Request<T>> request, BiConsumer<Page, T> onAnswer) {
        Contents contents = context.contents();
        Pages pages = contents.pages();
        run.add(
                contents,
                positions.stream(),
                at -> (engine, terms) ->
                        engine.call(contents.sourceOf(pages.get(at).id()), request.apply(pages.get(at)), terms),
                (at, answer) -> onAnswer.accept(pages.get(at), answer),
                (at, reason) -> {
                    failures++;
                    leave(pages.get(at), reason);
                });
        run.finishWith(() -> end(false));
    }

    /** The function is called when the edit is made, unless the page's file has gone by then. */
    void change(Page page, Function<PageKey, Edit> edit) {
        if (waiting.isEmpty()) {
            context.mailbox().postAfter(PAUSE, this::edit);
        }
        changed++;
        waiting.put(page.id(), edit);
    }

    void leave(Page page, String reason) {
        left.computeIfAbsent(reason, first -> new ArrayList<>()).add(page.id());
    }

    private void edit() {
        Optional<Edit> all = waiting.entrySet().stream()
                .flatMap(each -> context.copy().get().keyOf(each.getKey()).map(each.getValue()).stream())
                .reduce(Edit::then);
        waiting.clear();
        all.ifPresent(step::add);
    }

    private void end(boolean wasStopped) {
        edit();
        Map<String, Positions> byReason = new LinkedHashMap<>();
        left.forEach((reason, pages) -> byReason.put(
                reason,
                Positions.of(pages.stream()
                        .flatMapToInt(page -> context.contents().pages().positionOf(page).stream())
                        .toArray())));
        byReason.values().removeIf(pages -> pages.count() == 0);
        onEnd.accept(new TidyingReport(changed, byReason, failures, wasStopped));
    }
}
