package dev.riffle.document.save;

import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateCopies;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.engine.wire.Assemble;
import dev.riffle.engine.wire.Describe;
import dev.riffle.engine.wire.FileEdits;
import dev.riffle.engine.wire.FindSecrets;
import dev.riffle.engine.wire.ReadDetails;
import dev.riffle.engine.wire.ReadMarks;
import dev.riffle.engine.wire.ReadText;
import dev.riffle.engine.wire.Redact;
import dev.riffle.engine.wire.Render;
import dev.riffle.model.Area;
import dev.riffle.model.MarkKind;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Quad;
import dev.riffle.model.Raster;
import dev.riffle.model.Sentences;
import dev.riffle.model.text.Blackout;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes a redacted copy. The document is first written whole into a private file, so that each engine sees one file with
 * every edit in it. It runs on a worker.
 *
 * @param wanted words that the user asked for. Each must be found, and must then be on no page either.
 */
public record Redacting(List<String> wanted, boolean keepsAttachments) {
    private static final int SHORTEST_WORD = 3;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern BARE = Pattern.compile("[\\p{L}\\p{N}].*[\\p{L}\\p{M}\\p{N}]");

    void writeTo(Path file, Rewrite whole, Engine engine, Supervision terms) throws IOException, PdfException {
        Path scratch = PrivateCopies.scratch(whole.inputBytes())
                .orElseThrow(() -> new IOException("there is no room for a temporary copy"));
        try {
            whole.writeTo(scratch, engine, terms);
            try (Source source = whole.sourceOf(scratch)) {
                redact(source, file, engine, terms);
            }
        } finally {
            engine.close();
            PrivateCopies.remove(scratch);
        }
    }

    private void redact(Source source, Path file, Engine engine, Supervision terms) throws IOException, PdfException {
        Pages pages = engine.call(source, new Describe(source.version()), terms);
        SortedMap<Integer, Blackout> blackouts = blackoutsIn(source, pages, engine, terms);
        List<String> covered = blackouts.values().stream()
                .flatMap(blackout -> blackout.covered().stream())
                .toList();
        for (String word : wanted) {
            Secrets one = new Secrets(List.of(word));
            if (covered.stream().noneMatch(one::occurIn) && !engine.call(source, new FindSecrets(one), terms)) {
                throw new IOException("“" + word + "” was not found, so nothing was written");
            }
        }
        if (blackouts.isEmpty() && wanted.isEmpty()) {
            throw new IOException("nothing is marked for redaction");
        }
        Secrets secrets = secretsOf(covered, source, pages, blackouts, engine, terms);
        List<Redact.Sheet> sheets = blackouts.entrySet().stream()
                .map(each -> new Redact.Sheet(
                        Render.whole(Raster.fine(pages.get(each.getKey()))),
                        each.getValue().areas(),
                        each.getValue().left()))
                .toList();
        engine.write(
                List.of(source),
                opened -> new Redact(
                        new Assemble.Input(opened.get(0), pages.count(), "", FileEdits.NONE),
                        sheets,
                        secrets,
                        keepsAttachments),
                Optional.of(file),
                terms);
        try (Source written = source.withSamePassword(file)) {
            new RedactionCheck(written, engine, terms).require(pages, blackouts, secrets, new Secrets(wanted));
        }
    }

    private static SortedMap<Integer, Blackout> blackoutsIn(
            Source source, Pages pages, Engine engine, Supervision terms) throws PdfException {
        SortedMap<Integer, Blackout> blackouts = new TreeMap<>();
        for (int index = 0; index < pages.count(); index++) {
            Page page = pages.get(index);
            List<Area> marked = engine.call(source, new ReadMarks(page.id()), terms).stream()
                    .filter(mark -> mark.kind() == MarkKind.REDACTION)
                    .flatMap(mark -> mark.figure().parts().stream().map(Quad::bounds))
                    .toList();
            if (!marked.isEmpty()) {
                engine.prepare(source, page.id(), terms);
                blackouts.put(
                        index,
                        Blackout.of(engine.call(source, new ReadDetails(page.content()), terms), page.size(), marked));
            }
        }
        return blackouts;
    }

    /**
     * The secrets are the wanted words, each covered phrase, and each word of those phrases that no page will still
     * show.
     */
    private Secrets secretsOf(
            List<String> covered,
            Source source,
            Pages pages,
            Map<Integer, Blackout> blackouts,
            Engine engine,
            Supervision terms)
            throws IOException, PdfException {
        Set<String> all = new LinkedHashSet<>(wanted);
        covered.stream()
                .flatMap(phrase -> BARE.matcher(phrase).results())
                .map(MatchResult::group)
                .filter(phrase -> phrase.length() <= Secrets.LONGEST)
                .forEach(all::add);
        Set<String> words = covered.stream()
                .flatMap(phrase -> WORD.matcher(phrase).results())
                .map(MatchResult::group)
                .filter(word ->
                        word.length() >= SHORTEST_WORD && word.length() <= Secrets.LONGEST && !all.contains(word))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Secrets candidates = new Secrets(words);
        for (int index = 0; index < pages.count() && !words.isEmpty(); index++) {
            Blackout blackout = blackouts.get(index);
            engine.prepare(source, pages.get(index).id(), terms);
            words.removeAll(candidates.foundIn(
                    blackout != null
                            ? blackout.left().text()
                            : RawText.bodyOf(engine.call(
                                    source, new ReadText(pages.get(index).content()), terms))));
        }
        all.addAll(words);
        if (all.size() > Secrets.MOST) {
            throw new IOException("the marks cover more than " + Sentences.count(Secrets.MOST, "different word"));
        }
        return new Secrets(all);
    }
}
