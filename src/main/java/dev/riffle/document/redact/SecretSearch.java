package dev.riffle.document.redact;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.PageRun;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.document.text.RecognitionReport;
import dev.riffle.engine.Source;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Languages;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Recognised;
import dev.riffle.model.Words;
import dev.riffle.model.redact.SecretHit;
import dev.riffle.model.redact.SecretHits;
import dev.riffle.model.text.PageBreaks;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Secrets;
import dev.riffle.model.text.Span;
import dev.riffle.protocol.ReadDetails;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.Recognise;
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

    /** The raw text has the recognised words in it, which were added to what the page had before. */
    private record Searched(
            String raw, Optional<Recognised> recognised, List<SecretHit> hits, Optional<String> problem) {}

    private final Secrets secrets;
    private final Languages languages;
    private final RecognisedPages known;
    private final Consumer<Optional<Result>> onEnd;
    private final WorkingCopy copy;
    private final Contents contents;
    private final Result result;
    private final Map<Query, PageBreaks<Words>> breaks = new HashMap<>();
    private final PageRun run;

    /** {@code onEnd} gets nothing if the search is stopped. */
    SecretSearch(
            DocumentContext context,
            Secrets secrets,
            Languages languages,
            RecognisedPages known,
            Consumer<Optional<Result>> onEnd) {
        this.secrets = secrets;
        this.languages = languages;
        this.known = known;
        this.onEnd = onEnd;
        copy = context.copy().get();
        contents = copy.contents();
        result = new Result(contents.pages(), new TreeMap<>(), new TreeMap<>());
        for (Query query : secrets.queries()) {
            Secrets one = new Secrets(List.of(query));
            breaks.put(
                    query,
                    new PageBreaks<>(
                            query,
                            raw -> one.hitsIn(raw).getOrDefault(query, List.of()),
                            contents.pages().count()));
        }
        run = new PageRun(
                context, Operation.Kind.FIND_SECRETS, Rank.RECOGNITION, contents, () -> onEnd.accept(Optional.empty()));
    }

    void start() {
        run.add(
                contents,
                IntStream.range(0, contents.pages().count()),
                this::searching,
                this::take,
                (position, reason) ->
                        take(position, new Searched("", Optional.empty(), List.of(), Optional.of(reason))));
        run.finishWith(() -> onEnd.accept(Optional.of(result)));
    }

    private EngineWork<Searched> searching(int position) {
        Page page = contents.pages().get(position);
        Source source = contents.sourceOf(page.id());
        Optional<Recognised> earlier = known.on(page.id(), languages);
        PageEdits edits = copy.editsOf(page.id());
        return (engine, terms) -> {
            String raw = RawText.joined(
                    engine.call(source, new ReadText(page.content()), terms), RawText.asidesOf(edits.commented()));
            raw = edits.words().isPresent() ? RawText.joined(raw, edits.words().get()) : raw;
            PageText own = SecretHits.mayBeIn(raw, secrets) ? textOf(page).run(engine, terms) : PageText.NONE;
            try {
                return search(
                        page,
                        raw,
                        own,
                        earlier.isPresent()
                                ? earlier
                                : Optional.of(engine.call(
                                        source, new Recognise(page, languages, Recognised.Purpose.REDACTION), terms)),
                        Optional.empty());
            } catch (PdfException failure) {
                return search(page, raw, own, Optional.empty(), Optional.of(Reasons.of(failure)));
            }
        };
    }

    /** With its edits. */
    private EngineWork<PageText> textOf(Page page) {
        PageEdits edits = copy.editsOf(page.id());
        return (engine, terms) -> {
            PageText own = engine.call(contents.sourceOf(page.id()), ReadDetails.withoutLinks(page.content()), terms)
                    .with(edits.commented())
                    .text();
            return edits.words().map(words -> own.with(words.tiltedAs(page))).orElse(own);
        };
    }

    private Searched search(
            Page page, String raw, PageText own, Optional<Recognised> recognised, Optional<String> problem) {
        Recognised found =
                recognised.orElse(Recognised.nothing(Recognised.Finding.TEXT)).moved(words -> words.tiltedAs(page));
        if (secrets.queries().stream()
                .anyMatch(query -> query.isExpression()
                        && query.tryToFindIn(raw + found.seen().text()).isEmpty())) {
            return new Searched("", recognised, List.of(), Optional.of(Query.TOO_COSTLY));
        }
        return new Searched(
                found.words().isEmpty() ? raw : RawText.joined(raw, found.words()),
                recognised,
                SecretHits.on(own, found, secrets),
                problem.or(() -> Optional.of(RecognitionReport.NO_WORDS)
                        .filter(any -> found.finding() == Recognised.Finding.UNREAD)));
    }

    private void take(int position, Searched searched) {

        searched.recognised()
                .ifPresent(found -> known.keep(contents.pages().get(position).id(), languages, found));
        searched.problem().ifPresent(reason -> result.unread().put(position, reason));
        searched.hits().forEach(hit -> add(position, hit));
        Words words = searched.recognised()
                .map(found -> found.words().tiltedAs(contents.pages().get(position)))
                .orElse(Words.NONE);
        breaks.forEach((query, own) -> own.add(position, searched.raw(), words).forEach(crossing -> {
            place(crossing.position(), crossing.page(), crossing.end(), query, SecretHit.Kind.EXACT);
            place(crossing.position() + 1, crossing.next(), crossing.start(), query, SecretHit.Kind.CONTINUED);
        }));
    }

    /** Fetches the quads of one half of a hit at a page break. */
    private void place(int position, Words recognised, Span span, Query query, SecretHit.Kind kind) {
        run.add(
                contents,
                IntStream.of(position),
                at -> textOf(contents.pages().get(at)),
                (at, text) ->
                        add(at, SecretHits.at(recognised.isEmpty() ? text : text.with(recognised), span, query, kind)),
                (at, reason) -> result.unread().put(at, reason));
    }

    private void add(int position, SecretHit hit) {
        if (!hit.quads().isEmpty()) {
            result.hits().computeIfAbsent(position, first -> new ArrayList<>()).add(hit);
        }
    }
}
