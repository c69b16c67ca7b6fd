package dev.riffle.document.compare;

import dev.riffle.async.Cancellation;
import dev.riffle.document.Document;
import dev.riffle.engine.Source;
import dev.riffle.engine.wire.ReadTraits;
import dev.riffle.engine.wire.Request;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Workbench;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageTraits;
import dev.riffle.model.Progress;
import dev.riffle.model.Rotation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Asks one question of every page that it has no answer for yet. */
public final class PageSurvey<T> {
    private static final Duration LONGEST_PAGE = Duration.ofSeconds(30);

    private final Workbench bench;
    private final String purpose;
    private final Function<Page, Request<T>> question;
    private final Function<PageId, T> unanswered;
    private final Map<PageId, T> answers = new HashMap<>();
    /** How the pages were turned when they were asked about, since an answer may depend on it. */
    private final Map<PageId, Rotation> turns = new HashMap<>();

    private @Nullable BulkJob bulk;
    private long startedNanos;
    private int asked;
    private int answered;

    PageSurvey(Workbench bench, String purpose, Function<Page, Request<T>> question, Function<PageId, T> unanswered) {
        this.bench = bench;
        this.purpose = purpose;
        this.question = question;
        this.unanswered = unanswered;
    }

    /** A page that cannot be read counts as having neither text nor annotations. */
    public static PageSurvey<PageTraits> ofTraits(Document document) {
        return new PageSurvey<>(
                document.workbench(),
                "survey",
                page -> new ReadTraits(page.id()),
                page -> new PageTraits(false, false));
    }

    public Optional<T> answer(PageId page) {
        return Optional.ofNullable(answers.get(page));
    }

    /** Grows with each answer. */
    public int known() {
        return answers.size();
    }

    /** Present while it is at work. */
    public Optional<Progress> progress() {
        return bulk == null
                ? Optional.empty()
                : Optional.of(new Progress(answered, asked, Duration.ofNanos(System.nanoTime() - startedNanos)));
    }

    /** Takes the place of any earlier call. The caller holds the contents until the end. */
    public void take(List<Contents> all, Runnable onComplete) {
        stop();
        answers.keySet().removeIf(page -> all.stream().noneMatch(contents -> contents.has(page)));
        turns.keySet().retainAll(answers.keySet());
        BulkJob run = bench.startBulk(purpose);
        run.letWorkersRunAhead();
        List<BulkJob.Step<T>> steps = new ArrayList<>();
        for (Contents contents : all) {
            IntStream.range(0, contents.pages().count())
                    .mapToObj(contents.pages()::get)
                    .filter(page -> turns.get(page.id()) != page.rotation())
                    .forEach(page -> steps.add(step(run, contents.sourceOf(page.id()), page, onComplete)));
        }
        bulk = run;
        startedNanos = System.nanoTime();
        asked = steps.size();
        answered = 0;
        run.add(steps.iterator());
        finishIfComplete(onComplete);
    }

    public void stop() {
        if (bulk != null) {
            bulk.stop(Cancellation.Reason.USER, "it was stopped");
            bulk.close();
            bulk = null;
            bench.announce();
        }
    }

    private BulkJob.Step<T> step(BulkJob run, Source source, Page page, Runnable onComplete) {
        Consumer<T> keep = answer -> {
            if (!run.isStopped()) {
                answers.put(page.id(), answer);
                turns.put(page.id(), page.rotation());
                answered++;
                finishIfComplete(onComplete);
            }
        };
        return new BulkJob.Step<>(
                source,
                page.id(),
                LONGEST_PAGE,
                (engine, terms) -> engine.call(source, question.apply(page), terms),
                keep,
                fault -> keep.accept(unanswered.apply(page.id())));
    }

    private void finishIfComplete(Runnable onComplete) {
        bench.announce();
        if (answered == asked) {
            stop();
            onComplete.run();
        }
    }
}
