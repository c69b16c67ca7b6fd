package dev.riffle.document.text;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Outcome;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.engine.Source;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Fault;
import dev.riffle.model.Languages;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Recognised;
import dev.riffle.model.edit.Positions;
import dev.riffle.protocol.ListLanguages;
import dev.riffle.protocol.Recognise;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Has the words on scanned pages recognised, but only when asked. A page that the reader points at goes first, and is given
 * up when it scrolls away. Then come the pages in view, and then the rest.
 */
public final class Recognition {
    /** Why a page that was pointed at could not be read. */
    public record Trouble(String reason) implements DocumentEvent {}

    /** About 10,000 pages of a book, which is also as much as one save can take. */
    private static final long MOST_BYTES = 96L << 20;

    private final DocumentContext context;
    private final DocumentText text;
    private final Renderer renderer;
    private final Set<PageId> pointedAt = new LinkedHashSet<>();
    private final Map<PageId, Job> running = new LinkedHashMap<>();
    private Supplier<Languages> languages = () -> Languages.USUAL;
    private Languages used = Languages.USUAL;
    private @Nullable Operation pointing;
    private @Nullable RecognitionRun run;
    private boolean unavailable;

    public Recognition(DocumentContext context, DocumentText text, Renderer renderer) {
        this.context = context;
        this.text = text;
        this.renderer = renderer;
        context.events().on(DocumentEvent.Retrying.class, retrying -> unavailable = false);
        context.events().on(Renderer.Moved.class, moved -> {
            if (pointing != null) {
                pointedAt.retainAll(renderer.pagesInView());
                plan();
            }
        });
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() == DocumentEvent.Cause.RELOADED) {
                stop("the file has changed");
            }
        });
    }

    /** The supplier is asked whenever reading begins. */
    public void setLanguages(Supplier<Languages> languages) {
        this.languages = languages;
    }

    /** Those that the next reading would use. */
    public Languages languages() {
        return languages.get();
    }

    /** Tesseract's names for those that are installed. */
    public void listLanguages(Consumer<List<String>> onAnswer, Consumer<String> onFault) {
        context.questions()
                .ask(
                        "languages",
                        context.contents(),
                        context.contents().pages().get(0).id(),
                        Rank.COSTLY_ANSWER,
                        new ListLanguages(),
                        onAnswer,
                        onFault);
    }

    /** False once Tesseract has been found missing, until the user asks for it outright. */
    public boolean isAvailable() {
        return !unavailable;
    }

    /** For an unread page that is in view. */
    public void pointAt(PageId page) {
        followTheLanguages();
        pointedAt.add(page);
        plan();
    }

    public boolean isPointedAt(PageId page) {
        return pointedAt.contains(page);
    }

    public boolean isReading() {
        return run != null;
    }

    /** Reads every page that needs it. */
    public void readAll(Consumer<RecognitionReport> onRead, Consumer<String> onFault) {
        read(
                Positions.all(context.contents().pages().count()),
                Recognised.Purpose.MISSING_WORDS,
                Operation.Kind.RECOGNISE,
                onRead,
                onFault);
    }

    /** Replaces any earlier reading. Exactly one of the two callbacks runs, unless a later reading replaces this one. */
    public void read(
            Positions pages,
            Recognised.Purpose purpose,
            Operation.Kind kind,
            Consumer<RecognitionReport> onRead,
            Consumer<String> onFault) {
        Optional.ofNullable(run).ifPresent(RecognitionRun::close);
        run = null;
        followTheLanguages();
        unavailable = false;
        int first = renderer.pagesInView().stream()
                .flatMapToInt(page -> context.contents().pages().positionOf(page).stream())
                .min()
                .orElse(0);
        int[] order = IntStream.concat(
                        pages.stream().filter(at -> at >= first), pages.stream().filter(at -> at < first))
                .toArray();
        run = new RecognitionRun(
                context.contents().pages(),
                order,
                purpose,
                text,
                context.operations().start(kind, () -> stop("it was stopped")),
                onRead,
                onFault);
        context.mailbox().post(this::plan);
    }

    /** If other languages have been chosen, stops reading and forgets the words that were recognised so far. */
    public void followTheLanguages() {
        Languages now = languages.get();
        if (!now.equals(used)) {
            used = now;
            stop("another language was chosen");
            text.forgetWords();
        }
    }

    private void stop(String reason) {
        RecognitionRun stopped = run;
        run = null;
        pointedAt.clear();
        plan();
        Optional.ofNullable(stopped).ifPresent(known -> known.fail(reason));
    }

    private void plan() {
        RecognitionRun now = run;
        if (now != null && now.isComplete()) {
            run = null;
            now.finish();
        }
        Set<PageId> left = run == null ? Set.of() : run.left();
        running.forEach((page, job) -> {
            if (!pointedAt.contains(page) && !left.contains(page)) {
                job.abort(Reason.SCROLLED_AWAY, "it is no longer wanted");
            }
        });
        int engines = context.jobs().size().working();
        Stream.of(pointedAt.stream(), renderer.pagesInView().stream().filter(left::contains), left.stream())
                .flatMap(pages ->
                        pages.filter(page -> !running.containsKey(page)).limit(engines))
                .distinct()
                .limit(engines - running.size())
                .toList()
                .forEach(this::start);
        makeWay();
        updatePointingOperation();
    }

    /**
     * Frees an engine for a page that is pointed at. It aborts the job that started last, which loses the least work.
     */
    private void makeWay() {
        if (!running.keySet().containsAll(pointedAt)
                && running.values().stream().noneMatch(Job::isAborted)) {
            running.entrySet().stream()
                    .filter(each -> !pointedAt.contains(each.getKey()))
                    .reduce((older, younger) -> younger)
                    .ifPresent(each -> each.getValue().abort(Reason.SUPERSEDED, "a page in view needed its engine"));
        }
    }

    private void updatePointingOperation() {
        if (pointing == null && !pointedAt.isEmpty()) {
            pointing = context.operations().start(Operation.Kind.RECOGNISE, () -> stop("it was stopped"));
        } else if (pointing != null && pointedAt.isEmpty()) {
            pointing.close();
            pointing = null;
            context.events().publishSoon(new DocumentText.DetailsChanged());
        }
    }

    private void start(PageId id) {
        Contents contents = context.contents();
        Optional<Page> page = contents.pages().withId(id);
        if (page.isEmpty()) {
            // It has been deleted meanwhile.
            context.mailbox().post(() -> ended(id, known -> known.forget(id)));
            return;
        }
        Source source = contents.sourceOf(id);
        Languages asked = used;
        Recognised.Purpose purpose =
                run != null && run.left().contains(id) ? run.purpose() : Recognised.Purpose.MISSING_WORDS;
        Recognise request = new Recognise(page.get(), asked, purpose);
        Job.Plan plan =
                Job.Plan.onPage("recognise", source, id, Rank.RECOGNITION).within(Rank.RECOGNITION.longestPage());
        context.jobs()
                .tryToStart(plan, (engine, terms) -> engine.call(source, request, terms), outcome -> {
                    running.remove(id);
                    boolean isStale = run != null && run.left().contains(id) && run.purpose() != purpose;
                    if (asked.equals(used) && !isStale) {
                        take(id, outcome);
                    }
                    plan();
                })
                .ifPresentOrElse(
                        job -> running.put(id, job),
                        () -> context.mailbox().post(() -> stop("too much else is waiting")));
    }

    private void take(PageId page, Outcome<Recognised> outcome) {
        if (outcome instanceof Outcome.Succeeded<Recognised> succeeded) {
            Recognised result = succeeded.value();
            if (result.finding() == Recognised.Finding.UNREAD && pointedAt.contains(page)) {
                context.events().publish(new Trouble(RecognitionReport.NO_WORDS));
            }
            pointedAt.remove(page);
            if (result.finding() == Recognised.Finding.READ
                    || (result.finding() != Recognised.Finding.UNREAD && text.seemsUnread(page))) {
                text.keep(page, result.words());
            }
            ended(page, known -> known.ended(page, result.finding()));
            if (text.recognisedBytes() > MOST_BYTES) {
                stop("Riffle keeps the words of about 10,000 pages at a time");
            }
        } else if (!(outcome instanceof Outcome.Cancelled<Recognised> cancelled)
                || cancelled.cancellation().reason() == Reason.TIMEOUT) {
            String reason = Reasons.of(outcome);
            unavailable = outcome instanceof Outcome.Failed<Recognised> failed
                    && PdfException.from(failed.error()).fault() == Fault.NOT_INSTALLED;
            if (pointedAt.contains(page)) {
                context.events().publish(new Trouble(reason));
            }
            if (unavailable) {
                stop(reason);
            } else {
                ended(page, known -> known.failed(page, reason));
            }
        }
    }

    private void ended(PageId page, Consumer<RecognitionRun> telling) {
        pointedAt.remove(page);
        Optional.ofNullable(run).ifPresent(telling);
        plan();
    }
}
