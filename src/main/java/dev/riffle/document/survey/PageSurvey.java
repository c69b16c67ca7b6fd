package dev.riffle.document.survey;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.document.text.TextSource;
import dev.riffle.engine.Source;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageTraits;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.text.RawText;
import dev.riffle.protocol.HasAnnotations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Asks one question of every page that it has no answer for yet. */
public final class PageSurvey<T> {
    /** A survey has more answers, or has ended. */
    public record Progressed(Operation.Kind kind) implements DocumentEvent {}

    /** Made on the UI thread, and run on a worker. */
    public interface Question<T> {
        EngineWork<T> about(Source source, Page page);
    }

    /** An answer holds only while the page has the same edits and rotation. */
    private record Answer<T>(PageEdits edits, Rotation rotation, T value) {}

    private record Run(BulkJob bulk, Operation operation, int asked, Runnable onComplete) {}

    private static final Duration LONGEST_PAGE = Duration.ofSeconds(30);

    private final DocumentContext context;
    private final Operation.Kind kind;
    private final Question<T> question;
    private final Function<PageId, T> unanswered;
    private final Map<PageId, Answer<T>> answers = new HashMap<>();
    private @Nullable Run run;
    private int answered;

    public PageSurvey(
            DocumentContext context, Operation.Kind kind, Question<T> question, Function<PageId, T> unanswered) {
        this.context = context;
        this.kind = kind;
        this.question = question;
        this.unanswered = unanswered;
    }

    /** A page that cannot be read counts as having neither text nor annotations. */
    public static PageSurvey<PageTraits> ofTraits(DocumentContext context, TextSource text) {
        return new PageSurvey<>(
                context,
                Operation.Kind.SURVEY,
                (source, page) -> {
                    EngineWork<String> reading = text.reading(source, page);
                    return (engine, terms) -> new PageTraits(
                            !RawText.lacksText(reading.run(engine, terms)),
                            engine.call(source, new HasAnnotations(page.content()), terms));
                },
                page -> new PageTraits(false, false));
    }

    public Optional<T> answer(PageId page) {
        return Optional.ofNullable(answers.get(page)).map(Answer::value);
    }

    /** Grows with each answer. */
    public int known() {
        return answers.size();
    }

    public boolean isRunning() {
        return run != null;
    }

    /** Replaces any survey that is running. The caller holds the contents until one of the two callbacks has run. */
    public void take(List<Contents> all, Runnable onComplete, Runnable onStoppedByUser) {
        stop();
        answers.keySet().removeIf(page -> all.stream().noneMatch(contents -> contents.has(page)));
        BulkJob bulk = context.jobs().startBulk(kind.name().toLowerCase(Locale.ROOT), context.contents());
        bulk.letWorkersRunAhead();
        List<BulkJob.Step<T>> steps = new ArrayList<>();
        for (Contents contents : all) {
            IntStream.range(0, contents.pages().count())
                    .mapToObj(contents.pages()::get)
                    .filter(page -> !isAnswered(page))
                    .forEach(page -> steps.add(step(bulk, contents.sourceOf(page.id()), page)));
        }
        Operation operation = context.operations().start(kind, () -> {
            stop();
            onStoppedByUser.run();
        });
        run = new Run(bulk, operation, steps.size(), onComplete);
        answered = 0;
        bulk.add(steps.iterator());
        progressed();
    }

    public void stop() {
        Run stopped = run;
        if (stopped != null) {
            run = null;
            stopped.bulk().stop(Reason.USER, "it was stopped");
            stopped.bulk().close();
            stopped.operation().close();
            context.events().publishSoon(new Progressed(kind));
        }
    }

    private boolean isAnswered(Page page) {
        Answer<T> answer = answers.get(page.id());
        return answer != null && answer.edits().equals(page.edits()) && answer.rotation() == page.rotation();
    }

    private BulkJob.Step<T> step(BulkJob bulk, Source source, Page page) {
        Consumer<T> keep = answer -> {
            if (!bulk.isStopped()) {
                answers.put(page.id(), new Answer<>(page.edits(), page.rotation(), answer));
                answered++;
                progressed();
            }
        };
        return new BulkJob.Step<>(
                source,
                page.id(),
                LONGEST_PAGE,
                question.about(source, page),
                keep,
                fault -> keep.accept(unanswered.apply(page.id())));
    }

    private void progressed() {
        Run now = requireNonNull(run);
        now.operation().report(answered, now.asked());
        context.events().publishSoon(new Progressed(kind));
        if (answered == now.asked()) {
            stop();
            now.onComplete().run();
        }
    }
}
