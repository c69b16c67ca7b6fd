package dev.riffle.document.survey;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.PageRun;
import dev.riffle.document.text.TextSource;
import dev.riffle.engine.Source;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageTraits;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.text.RawText;
import dev.riffle.protocol.HasAnnotations;
import dev.riffle.protocol.IsBlank;
import dev.riffle.protocol.ScannedPage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Asks one question of every page that it has no answer for yet. */
public final class PageSurvey<T> {
    /** A survey has more answers, or has ended. */
    public record Progressed() implements DocumentEvent {}

    /** Made on the UI thread, and run on a worker. */
    public interface Question<T> {
        EngineWork<T> about(Source source, Page page);
    }

    /** An answer holds only while the page has the same edits and rotation. */
    private record Answer<T>(PageEdits edits, Rotation rotation, T value) {}

    private final DocumentContext context;
    private final Operation.Kind kind;
    private final Question<T> question;
    private final Function<PageId, T> unanswered;
    private final Map<PageId, Answer<T>> answers = new HashMap<>();
    private final Map<PageId, String> faults = new HashMap<>();
    private @Nullable PageRun run;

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

    /** A page that cannot be drawn is not taken for blank. */
    public static PageSurvey<Boolean> ofBlanks(DocumentContext context) {
        return new PageSurvey<>(
                context,
                Operation.Kind.FIND_BLANKS,
                (source, page) -> (engine, terms) -> engine.call(source, new IsBlank(ScannedPage.of(page)), terms),
                page -> false);
    }

    /** Why a page has only the answer that stands in for one. */
    public Optional<String> fault(PageId page) {
        return Optional.ofNullable(faults.get(page));
    }

    public Optional<T> answer(PageId page) {
        return Optional.ofNullable(answers.get(page)).map(Answer::value);
    }

    /** Grows with each answer. */
    public int known() {
        return answers.size();
    }

    public boolean isRunning() {
        return run != null && run.isRunning();
    }

    /** Replaces any survey that is running. The caller holds the contents until one of the two callbacks has run. */
    public void take(List<Contents> all, Runnable onComplete, Runnable onStoppedByUser) {
        stop();
        answers.keySet().removeIf(page -> all.stream().noneMatch(contents -> contents.has(page)));
        faults.keySet().retainAll(answers.keySet());
        run = new PageRun(context, kind, Rank.BULK, context.contents(), () -> {
            progressed();
            onStoppedByUser.run();
        });
        for (Contents contents : all) {
            Pages pages = contents.pages();
            run.add(
                    contents,
                    IntStream.range(0, pages.count()).filter(at -> !isAnswered(pages.get(at))),
                    at -> question.about(contents.sourceOf(pages.get(at).id()), pages.get(at)),
                    (at, answer) -> keep(pages.get(at), answer),
                    (at, reason) -> {
                        keep(pages.get(at), unanswered.apply(pages.get(at).id()));
                        faults.put(pages.get(at).id(), reason);
                    });
        }
        progressed();
        run.finishWith(onComplete);
    }

    public void stop() {
        if (run != null && run.isRunning()) {
            run.close();
            progressed();
        }
    }

    private boolean isAnswered(Page page) {
        Answer<T> answer = answers.get(page.id());
        return answer != null && answer.edits().equals(page.edits()) && answer.rotation() == page.rotation();
    }

    private void keep(Page page, T answer) {
        faults.remove(page.id());
        answers.put(page.id(), new Answer<>(page.edits(), page.rotation(), answer));
        progressed();
    }

    private void progressed() {
        context.events().publishSoon(new Progressed());
    }
}
