package dev.riffle.document.save;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Fault;
import dev.riffle.model.Gap;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Recognised;
import dev.riffle.model.Sentences;
import dev.riffle.model.Words;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.redact.Blackout;
import dev.riffle.model.redact.CoveredWords;
import dev.riffle.model.redact.RedactionReport;
import dev.riffle.model.redact.SecretHit;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Secrets;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.FindBoxedText;
import dev.riffle.protocol.FindCarriers;
import dev.riffle.protocol.FindSecrets;
import dev.riffle.protocol.PlanBlackout;
import dev.riffle.protocol.ReadMarks;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.Recognise;
import dev.riffle.protocol.Redact;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a redacted copy. The document is first written whole into a private file, so that each engine sees one file with
 * every edit in it. It runs on a worker.
 */
final class Redacting implements CopyMaking {
    /** A page as it is to be rebuilt, and the reason if it could not be recognised for that. */
    private record Planned(Redact.Rebuilt rebuilt, Optional<String> problem) {}

    private record Surveyed(Set<Query> shown, boolean boxed) {}

    private static final String REDACTING = "Redacting";

    private final Redaction redaction;
    private final PageStages stages;
    private final Consumer<RedactionReport> onReport;
    private final CompletableFuture<RedactionReport> report = new CompletableFuture<>();

    Redacting(Redaction redaction, PageStages stages, Consumer<RedactionReport> onReport) {
        this.redaction = redaction;
        this.stages = stages;
        this.onReport = onReport;
    }

    @Override
    public void tell() {
        onReport.accept(report.join());
    }

    @Override
    public void writeTo(Path file, Rewrite whole, Engine engine, Supervision terms) throws IOException, PdfException {
        whole.withScratch(engine, terms, source -> redact(source, whole, file, engine, terms));
    }

    private void redact(Source source, Rewrite whole, Path file, Engine engine, Supervision terms)
            throws IOException, PdfException {
        Pages pages = OpenFile.pagesOf(source, engine, terms);
        List<String> mentioned = new ArrayList<>();
        Map<Page, List<Quad>> marks = marksIn(source, pages, mentioned, engine, terms);
        requireSomethingToRedact(marks.isEmpty() && mentioned.isEmpty(), source, engine, terms);
        List<Planned> planned = new ArrayList<>(plan(marks, source, terms));
        List<Redact.Rebuilt> marked = planned.stream().map(Planned::rebuilt).toList();
        CoveredWords words = new CoveredWords(
                redaction.wanted(),
                Stream.concat(
                                marked.stream().flatMap(rebuilt -> rebuilt.blackout().covered().stream()),
                                mentioned.stream())
                        .toList());
        BitSet boxed = survey(words, marked, pages, source, terms);
        BitSet carriers = new BitSet();
        // A page that is rebuilt may have been the last to show a word, which must then go from other pages too.
        List<Query> known = null;
        FindSecrets secrets = secretsOf(words);
        for (; !secrets.everywhere().queries().equals(known); secrets = secretsOf(words)) {
            known = secrets.everywhere().queries();
            Map<Page, List<Quad>> unmarked = new LinkedHashMap<>();
            engine.call(source, new FindCarriers(marked, secrets), terms).stream()
                    .filter(index -> index < pages.count() && !carriers.get(index))
                    .forEach(index -> unmarked.put(pages.get(index), List.of()));
            Secrets candidates = words.candidates();
            for (Planned page : plan(unmarked, source, terms)) {
                planned.add(page);
                carriers.set(page.rebuilt().index());
                words.shownOn(
                        page.rebuilt().index(),
                        candidates
                                .hitsIn(page.rebuilt().blackout().left().text())
                                .keySet());
            }
        }
        boxed.andNot(carriers);
        FindSecrets gone = secrets;
        List<Redact.Rebuilt> rebuiltPages =
                planned.stream().map(Planned::rebuilt).toList();
        stages.report(REDACTING, 0, rebuiltPages.size());
        Redact.Written written = engine.write(
                List.of(source),
                opened -> new Redact(
                        new Assemble.Input(opened.get(0), pages.count(), "", FileEdits.NONE),
                        rebuiltPages,
                        gone,
                        redaction.keepsAttachments()),
                Optional.of(file),
                terms,
                partial -> stages.report(REDACTING, partial.pictures(), rebuiltPages.size()));
        SortedMap<Integer, String> unchecked = new TreeMap<>();
        planned.forEach(page ->
                page.problem().ifPresent(reason -> unchecked.put(page.rebuilt().index(), reason)));
        try (Source copy = whole.sourceOf(file)) {
            try {
                unchecked.putAll(new RedactionCheck(copy, redaction, stages, terms)
                        .require(pages.count(), rebuiltPages, gone, engine));
            } finally {
                copy.endReaders();
            }
        }
        report.complete(new RedactionReport(
                written.lost(),
                Positions.of(carriers),
                words.standing(),
                Positions.of(boxed),
                redaction.unread(),
                unchecked));
    }

    private FindSecrets secretsOf(CoveredWords words) throws IOException {
        Secrets outsidePages =
                new Secrets(Stream.concat(words.outsidePages().queries().stream(), redaction.sought().keySet().stream())
                        .toList());
        if (outsidePages.queries().size() > Secrets.MOST) {
            throw new IOException("the marks cover more than " + Sentences.count(Secrets.MOST, "different word"));
        }
        return new FindSecrets(outsidePages, words.everywhere());
    }

    /** The marks of each page that has any. Those that stand for words in a field or a note give these words instead. */
    private static Map<Page, List<Quad>> marksIn(
            Source source, Pages pages, List<String> mentioned, Engine engine, Supervision terms) throws PdfException {
        Map<Page, List<Quad>> marks = new LinkedHashMap<>();
        for (int index = 0; index < pages.count(); index++) {
            Page page = pages.get(index);
            List<Mark> onPage = engine.call(source, new ReadMarks(page.id()), terms);
            if (onPage.size() == Mark.MOST_ON_PAGE) {
                throw new PdfException(
                        Fault.UNREADABLE, "page " + pages.nameAt(index) + " has more marks than can be read");
            }
            for (Mark mark : onPage) {
                if (mark.kind() == MarkKinds.REDACTION) {
                    SecretHit.mentionIn(mark.comment().text())
                            .ifPresentOrElse(
                                    mentioned::add,
                                    () -> marks.computeIfAbsent(page, first -> new ArrayList<>())
                                            .addAll(mark.figure().parts()));
                }
            }
        }
        return marks;
    }

    private void requireSomethingToRedact(boolean hasNoMarks, Source source, Engine engine, Supervision terms)
            throws IOException, PdfException {
        for (Query phrase : redaction.unmarked()) {
            if (!isInObjects(List.of(phrase), source, engine, terms)) {
                throw new IOException(
                        "“" + Sentences.oneLine(phrase.typed()) + "” was not found, so nothing was written");
            }
        }
        if (hasNoMarks && redaction.unmarked().isEmpty() && !isInObjects(redaction.wanted(), source, engine, terms)) {
            throw new IOException(
                    redaction.wanted().isEmpty()
                            ? "nothing is marked for redaction"
                            : "nothing was found, so nothing was written");
        }
    }

    private static boolean isInObjects(List<Query> queries, Source source, Engine engine, Supervision terms)
            throws PdfException {
        return !queries.isEmpty()
                && !engine.call(source, new FindSecrets(new Secrets(queries), new Secrets(queries)), terms)
                        .isEmpty();
    }

    /** A page that the search has not recognised is recognised now, so that what its marks cover is known. */
    private List<Planned> plan(Map<Page, List<Quad>> marks, Source source, Supervision terms) throws IOException {
        return stages.run(
                "Preparing to redact",
                Rank.RECOGNITION,
                source,
                List.copyOf(marks.keySet()),
                page -> (engine, own) -> {
                    Recognised known = redaction.recognised().get(page.id().index());
                    Optional<String> problem = Optional.empty();
                    Words words;
                    try {
                        words = (known != null
                                        ? known
                                        : engine.call(
                                                source,
                                                new Recognise(
                                                        page, redaction.languages(), Recognised.Purpose.REDACTION),
                                                own))
                                .words();
                    } catch (PdfException failure) {
                        // A layer that could not be compared with the ink may have the marked words somewhere else.
                        words = Words.NONE.replacingLayer();
                        problem = Optional.of(Reasons.of(failure));
                    }
                    Blackout blackout = engine.call(
                            source,
                            new PlanBlackout(page.id(), page.size(), marks.getOrDefault(page, List.of()), words),
                            own);
                    return new Planned(new Redact.Rebuilt(page.id().index(), page.size(), blackout), problem);
                },
                terms);
    }

    /** Notes which of the covered words each page will still show. Returns the pages that have text beneath black boxes. */
    private BitSet survey(
            CoveredWords words, List<Redact.Rebuilt> marked, Pages pages, Source source, Supervision terms)
            throws IOException {
        Secrets candidates = words.candidates();
        Map<Integer, Words> left = marked.stream()
                .collect(Collectors.toMap(
                        Redact.Rebuilt::index, rebuilt -> rebuilt.blackout().left()));
        List<Surveyed> all = stages.run(
                "Checking pages",
                Rank.RECOGNITION,
                source,
                pages.stream().toList(),
                page -> (engine, own) -> {
                    int index = page.id().index();
                    Words kept = left.get(index);
                    String pictured = Optional.ofNullable(redaction.recognised().get(index))
                            .map(known -> known.words().text())
                            .orElse("");
                    String text = kept != null
                            ? kept.text()
                            : RawText.bodyOf(engine.call(source, new ReadText(page.content()), own))
                                    + Gap.BLOCK
                                    + pictured;
                    return new Surveyed(
                            candidates.hitsIn(text).keySet(),
                            kept == null && engine.call(source, new FindBoxedText(page.id(), page.size()), own));
                },
                terms);
        BitSet boxed = new BitSet();
        for (int index = 0; index < all.size(); index++) {
            words.shownOn(index, all.get(index).shown());
            boxed.set(index, all.get(index).boxed());
        }
        return boxed;
    }
}
