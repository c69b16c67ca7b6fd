package dev.riffle.model.compare;

import dev.riffle.model.Pixels;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Works out how two versions of a page differ: by their words where they have text, and by their pixels elsewhere. Text
 * that a change has merely pushed along is not marked.
 */
public final class PageDiff {
    /** The picture is of the page after its turn. */
    public record Version(Pixels picture, Rotation turn, PageText text) {}

    /** Words that have moved by less than this share of the page are where they were. */
    private static final double STILL = 0.001;

    /** If more unchanged lines than this have moved, the text has reflowed. */
    private static final int FEW_LINES = 3;

    private static final int MOST_CHANGES = 1000;

    private final Version before;
    private final Version after;
    private final Optional<WordDiff> diff;
    private final List<WordDiff.Hunk> hunks;

    public PageDiff(Version before, Version after) {
        this.before = before;
        this.after = after;
        diff = WordDiff.between(before.text().chars(), after.text().chars());
        hunks = diff.map(WordDiff::hunks).orElse(List.of()).stream()
                .map(hunk -> new WordDiff.Hunk(
                        seen(hunk.removed(), before),
                        seen(hunk.added(), after),
                        hunk.offsetBefore(),
                        hunk.offsetAfter()))
                .filter(PageDiff::hasWords)
                .toList();
    }

    /** Whether some of its new or missing words could have flowed from or to a neighbouring page. */
    public boolean needsNeighbours() {
        return hunks.stream().anyMatch(hunk -> WordDiff.isPhrase(hunk.removed()) || WordDiff.isPhrase(hunk.added()));
    }

    /** The arguments are the raw texts of the neighbouring pages in each version. */
    public PageChanges changes(List<String> aroundBefore, List<String> aroundAfter) {
        Set<List<String>> earlier = WordDiff.phrasesOf(aroundBefore);
        Set<List<String>> later = WordDiff.phrasesOf(aroundAfter);
        // A phrase that the neighbours have in both versions, such as a running heading, has not flowed from this page.
        Set<List<String>> both = earlier.stream().filter(later::contains).collect(Collectors.toSet());
        earlier.removeAll(both);
        later.removeAll(both);
        Set<String> broken = aroundBefore.isEmpty()
                ? Set.of()
                : WordDiff.brokenAcross(Stream.of(
                                aroundBefore,
                                aroundAfter,
                                List.of(before.text().chars(), after.text().chars()))
                        .flatMap(List::stream)
                        .toList());
        List<WordDiff.Hunk> real = hunks.stream()
                .map(hunk -> new WordDiff.Hunk(
                        WordDiff.without(later, broken, hunk.removed()),
                        WordDiff.without(earlier, broken, hunk.added()),
                        hunk.offsetBefore(),
                        hunk.offsetAfter()))
                .filter(PageDiff::hasWords)
                .toList();
        Differences drawing = Differences.between(before.picture(), after.picture(), explainedByWords());
        List<PageChanges.Change> changes = Stream.concat(
                        real.stream().map(this::changeOf),
                        drawing.clusters().stream()
                                .map(area -> new PageChanges.Change(inFile(area, before), inFile(area, after))))
                .sorted(Comparator.comparingDouble(
                        change -> change.after().turned(after.turn()).top()))
                .limit(MOST_CHANGES)
                .toList();
        return changes.isEmpty() && hunks.isEmpty()
                ? PageChanges.SOMEWHERE
                : new PageChanges(
                        sideOf(before, real.stream().map(WordDiff.Hunk::removed), drawing),
                        sideOf(after, real.stream().map(WordDiff.Hunk::added), drawing),
                        changes);
    }

    /** The lines, as they are seen, whose pixels differ because words do. */
    private List<Area> explainedByWords() {
        if (hunks.isEmpty()) {
            return List.of();
        }
        Set<Area> changed = new HashSet<>();
        hunks.forEach(hunk -> {
            changed.addAll(linesOf(hunk.removed(), before));
            changed.addAll(linesOf(hunk.added(), after));
        });
        Set<Area> moved = new HashSet<>();
        diff.orElseThrow()
                .kept()
                .filter(pair -> hasMoved(pair.get(0), pair.get(1)))
                .forEach(pair -> {
                    moved.addAll(linesOf(pair.subList(0, 1), before));
                    moved.addAll(linesOf(pair.subList(1, 2), after));
                });
        List<Area> level = moved.stream()
                .filter(line ->
                        changed.stream().anyMatch(other -> other.inset(0.2).touches(line)))
                .toList();
        changed.addAll(moved.size() - level.size() > 2 * FEW_LINES ? moved : level);
        return List.copyOf(changed);
    }

    private boolean hasMoved(WordDiff.Word earlier, WordDiff.Word later) {
        Area from = before.text().box(earlier.span().start());
        Area to = after.text().box(later.span().start());
        return Math.hypot(from.left() - to.left(), from.top() - to.top()) > STILL;
    }

    /** Drops the words whose pixels are the same in both versions. Only their order in the file has changed. */
    private List<WordDiff.Word> seen(List<WordDiff.Word> words, Version version) {
        return words.stream()
                .filter(word -> version.text().areas(word.span()).stream()
                        .anyMatch(area ->
                                Differences.differIn(before.picture(), after.picture(), area.turned(version.turn()))))
                .toList();
    }

    private PageChanges.Change changeOf(WordDiff.Hunk hunk) {
        Optional<Area> removed = areasOf(hunk.removed(), before).stream()
                .reduce(Area::union)
                .or(() -> pointAt(hunk.offsetBefore(), before));
        Optional<Area> added =
                areasOf(hunk.added(), after).stream().reduce(Area::union).or(() -> pointAt(hunk.offsetAfter(), after));
        return new PageChanges.Change(
                removed.or(() -> added).orElse(Area.WHOLE),
                added.or(() -> removed).orElse(Area.WHOLE));
    }

    private static Optional<Area> pointAt(int offset, Version version) {
        return Optional.of(offset)
                .filter(at -> at >= 0)
                .map(version.text()::box)
                .map(box -> Area.at(box.right(), box.middleY()));
    }

    private static PageChanges.Side sideOf(Version version, Stream<List<WordDiff.Word>> runs, Differences drawing) {
        return new PageChanges.Side(
                runs.flatMap(run -> areasOf(run, version).stream()).toList(),
                drawing.areas().stream().map(area -> inFile(area, version)).toList());
    }

    /** Words that follow each other are marked as one. */
    private static List<Area> areasOf(List<WordDiff.Word> words, Version version) {
        List<Span> spans = new ArrayList<>();
        for (WordDiff.Word word : words) {
            boolean follows = !spans.isEmpty()
                    && version.text()
                            .chars()
                            .substring(
                                    spans.get(spans.size() - 1).end(),
                                    word.span().start())
                            .isBlank();
            spans.add(
                    follows
                            ? new Span(
                                    spans.remove(spans.size() - 1).start(),
                                    word.span().end())
                            : word.span());
        }
        return spans.stream()
                .flatMap(span -> version.text().areas(span).stream())
                .toList();
    }

    private static List<Area> linesOf(List<WordDiff.Word> words, Version version) {
        return words.stream()
                .flatMap(word -> version.text().linesOf(word.span()).stream())
                .map(line -> line.turned(version.turn()))
                .toList();
    }

    private static Area inFile(Area seen, Version version) {
        return seen.turned(version.turn().inverse());
    }

    private static boolean hasWords(WordDiff.Hunk hunk) {
        return !hunk.removed().isEmpty() || !hunk.added().isEmpty();
    }
}
