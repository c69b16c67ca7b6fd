package dev.riffle.document.redact;

import dev.riffle.async.Cancellation;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.document.text.Recognition;
import dev.riffle.document.text.RecognitionReport;
import dev.riffle.engine.Source;
import dev.riffle.engine.wire.ReadDetails;
import dev.riffle.engine.wire.Recognise;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Languages;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Recognised;
import dev.riffle.model.redact.SecretHit;
import dev.riffle.model.redact.SecretHits;
import dev.riffle.model.text.PageBreaks;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One search for secrets. It reads every page's text, and recognises the ink that the text does not account for. */
final class SecretSearch {
    /**
     * @param hits by position
     * @param unread for each page that could not be searched whole, the reason
     */
    record Result(Pages pages, SortedMap<Integer, List<SecretHit>> hits, SortedMap<Integer, String> unread) {}

    /** The text has the recognised words in it. */
    private record Searched(
            PageText text, Optional<Recognised> recognised, List<SecretHit> hits, Optional<String> problem) {}

    private static final int LONGEST_CROSSING = 2 * Secrets.LONGEST;

    private final DocumentContext context;
    private final Secrets secrets;
    private final Languages languages;
    private final RecognisedPages known;
    private final Consumer<Optional<Result>> onEnd;
    private final Contents contents;
    private final Result result;
    private final Map<Query, PageBreaks<PageText>> breaks = new HashMap<>();
    private final BulkJob bulk;
    private final Operation operation;
    private int done;

    /** {@code onEnd} gets nothing if the search is stopped. */
    SecretSearch(
            DocumentContext context,
            Secrets secrets,
            Languages languages,
            RecognisedPages known,
            Consumer<Optional<Result>> onEnd) {
        this.context = context;
        this.secrets = secrets;
        this.languages = languages;
        this.known = known;
        this.onEnd = onEnd;
        contents = context.contents();
        result = new Result(contents.pages(), new TreeMap<>(), new TreeMap<>());
        for (Query query : secrets.queries()) {
            Secrets one = new Secrets(List.of(query));
            breaks.put(
                    query,
                    new PageBreaks<>(
                            raw -> one.hitsIn(raw).getOrDefault(query, List.of()),
                            Math.min(2 * query.typed().length() + 20, LONGEST_CROSSING),
                            contents.pages().count()));
        }
        bulk = context.jobs().startBulk("redact", contents, EngineRole.RECOGNISER);
        operation = context.operations().start(Operation.Kind.FIND_SECRETS, () -> end(Optional.empty()));
    }

    void start() {
        bulk.letWorkersRunAhead();
        bulk.add(IntStream.range(0, contents.pages().count())
                .mapToObj(this::step)
                .iterator());
    }

    private BulkJob.Step<Searched> step(int position) {
        Page page = contents.pages().get(position);
        Source source = contents.sourceOf(page.id());
        Optional<Recognised> earlier = known.on(page.id(), languages);
        PageEdits edits = context.copy().get().editsOf(page.id());
        return new BulkJob.Step<>(
                source,
                page.id(),
                Recognition.LONGEST_PAGE,
                (engine, terms) -> {
                    PageText own = engine.call(source, new ReadDetails(page.content()), terms)
                            .with(edits.commented())
                            .text();
                    Optional<Recognised> recognised = earlier;
                    Optional<String> problem = Optional.empty();
                    try {
                        recognised = Optional.of(
                                earlier.isPresent()
                                        ? earlier.get()
                                        : engine.call(
                                                source,
                                                new Recognise(page, languages, Recognised.Purpose.REDACTION),
                                                terms));
                    } catch (PdfException failure) {
                        problem = Optional.of(Reasons.of(failure));
                    }
                    return search(edits.words().map(own::with).orElse(own), recognised, problem);
                },
                searched -> take(position, searched),
                fault -> take(
                        position,
                        new Searched(PageText.NONE, Optional.empty(), List.of(), Optional.of(Reasons.of(fault)))));
    }

    private Searched search(PageText own, Optional<Recognised> recognised, Optional<String> problem) {
        Recognised found = recognised.orElse(Recognised.nothing(Recognised.Finding.TEXT));
        if (secrets.queries().stream()
                .anyMatch(query -> query.isExpression()
                        && query.tryToFindIn(own.chars() + found.seen().text()).isEmpty())) {
            return new Searched(PageText.NONE, recognised, List.of(), Optional.of(Query.TOO_COSTLY));
        }
        return new Searched(
                found.words().isEmpty() ? own : own.with(found.words()),
                recognised,
                SecretHits.on(own, found, secrets),
                problem.or(() -> Optional.of(RecognitionReport.NO_WORDS)
                        .filter(any -> found.finding() == Recognised.Finding.UNREAD)));
    }

    private void take(int position, Searched searched) {
        if (bulk.isStopped()) {
            return;
        }
        searched.recognised()
                .ifPresent(found -> known.keep(contents.pages().get(position).id(), languages, found));
        searched.problem().ifPresent(reason -> result.unread().put(position, reason));
        searched.hits().forEach(hit -> add(position, hit));
        breaks.forEach((query, own) -> own.add(position, searched.text().chars(), searched.text())
                .forEach(crossing -> {
                    add(
                            crossing.position(),
                            SecretHits.at(crossing.page(), crossing.end(), query, SecretHit.Kind.EXACT));
                    add(
                            crossing.position() + 1,
                            SecretHits.at(crossing.next(), crossing.start(), query, SecretHit.Kind.CONTINUED));
                }));
        operation.report(++done, contents.pages().count());
        if (done == contents.pages().count()) {
            end(Optional.of(result));
        }
    }

    private void add(int position, SecretHit hit) {
        if (!hit.quads().isEmpty()) {
            result.hits().computeIfAbsent(position, first -> new ArrayList<>()).add(hit);
        }
    }

    private void end(Optional<Result> outcome) {
        bulk.stop(Cancellation.Reason.USER, "it was stopped");
        bulk.close();
        operation.close();
        onEnd.accept(outcome);
    }
}
