package dev.riffle.model.compare;

import dev.riffle.model.Pixels;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    private final Optional<AlignedPictures> aligned;

    /** Where the earlier page lies on the later one, each as its file shows it. */
    private final Quad toLater;

    private final Optional<WordDiff> diff;
    private final List<WordDiff.Hunk> hunks;

    public PageDiff(Version before, Version after) {
        this(before, after, Optional.empty());
    }

    /** The words of scans are not compared, since they are only what was recognised. */
    private PageDiff(Version before, Version after, Optional<AlignedPictures> aligned) {
        this.before = before;
        this.after = after;
        this.aligned = aligned;
        toLater = shift().map(Shift::earlier)
                .orElseGet(() -> Quad.of(Area.WHOLE)
                        .turned(before.turn())
                        .turned(after.turn().inverse()));
        diff = shift().filter(Shift::isScan).isPresent()
                ? Optional.empty()
                : WordDiff.between(before.text().chars(), after.text().chars());
        hunks = diff.map(WordDiff::hunks).orElse(List.of()).stream()
                .map(hunk -> new WordDiff.Hunk(
                        seen(hunk.removed(), before, after, toLater),
                        seen(hunk.added(), after, before, toLater.inverse()),
                        hunk.offsetBefore(),
                        hunk.offsetAfter()))
                .filter(PageDiff::hasWords)
                .toList();
    }

    /** Whether it differs all over, and not because its text has reflowed. */
    public boolean mayHaveShifted(boolean isScan) {
        boolean hasReflowed = !isScan
                && needsNeighbours()
                && 2
                                * diff.orElseThrow()
                                        .kept()
                                        .filter(pair -> Math.abs(wayOf(pair).x()) < STILL)
                                        .count()
                        > diff.orElseThrow().kept().count();
        return !hasReflowed && exactly(List.of()).areEverywhere(after.picture());
    }

    /** The same for the aligned pages, unless aligning them explains less than half of what differs. */
    public PageDiff after(AlignedPictures pictures) {
        return pictures.shift().isScan()
                        || 2 * pictures.differences(List.of()).size()
                                < exactly(List.of()).size()
                ? new PageDiff(before, after, Optional.of(pictures))
                : this;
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
        List<Area> explained = explainedByWords();
        Differences drawing =
                aligned.map(pictures -> pictures.differences(explained)).orElseGet(() -> exactly(explained));
        List<PageChanges.Change> changes = Stream.concat(
                        real.stream().map(this::changeOf),
                        drawing.clusters().stream()
                                .map(area -> new PageChanges.Change(inEarlier(area), inLater(area), "", "")))
                .sorted(Comparator.comparingDouble(
                        change -> change.after().turned(after.turn()).top()))
                .limit(MOST_CHANGES)
                .toList();
        return changes.isEmpty() && hunks.isEmpty() && aligned.isEmpty()
                ? PageChanges.SOMEWHERE
                : new PageChanges(
                        sideOf(
                                before,
                                real.stream().map(WordDiff.Hunk::removed),
                                drawing.areas().stream().map(this::inEarlier)),
                        sideOf(
                                after,
                                real.stream().map(WordDiff.Hunk::added),
                                drawing.areas().stream().map(this::inLater)),
                        changes,
                        shift());
    }

    private Optional<Shift> shift() {
        return aligned.map(AlignedPictures::shift);
    }

    private Differences exactly(List<Area> ignored) {
        return Differences.between(before.picture(), after.picture(), ignored);
    }

    /** The lines, as they are seen, whose pixels differ because words do. */
    private List<Area> explainedByWords() {
        if (hunks.isEmpty()) {
            return List.of();
        }
        Set<Area> changed = new HashSet<>();
        hunks.forEach(hunk -> {
            changed.addAll(linesOf(hunk.removed(), before, toLater));
            changed.addAll(linesOf(hunk.added(), after, Quad.of(Area.WHOLE)));
        });
        Set<Area> moved = new HashSet<>();
        diff.orElseThrow()
                .kept()
                .filter(pair -> Math.hypot(wayOf(pair).x(), wayOf(pair).y()) > STILL)
                .forEach(pair -> {
                    moved.addAll(linesOf(pair.subList(0, 1), before, toLater));
                    moved.addAll(linesOf(pair.subList(1, 2), after, Quad.of(Area.WHOLE)));
                });
        List<Area> level = moved.stream()
                .filter(line ->
                        changed.stream().anyMatch(other -> other.inset(0.2).touches(line)))
                .toList();
        changed.addAll(moved.size() - level.size() > 2 * FEW_LINES ? moved : level);
        return List.copyOf(changed);
    }

    /** How far a word that both versions have has moved. */
    private Point wayOf(List<WordDiff.Word> pair) {
        Area from = toLater.part(before.text().box(pair.get(0).span().start())).bounds();
        Area to = after.text().box(pair.get(1).span().start());
        return new Point(to.left() - from.left(), to.top() - from.top());
    }

    /** Drops the words that the other version shows in the same place. Only their order in the file has changed. */
    private List<WordDiff.Word> seen(List<WordDiff.Word> words, Version version, Version other, Quad toOther) {
        return words.stream()
                .filter(word -> aligned.isPresent()
                        ? !isAlsoIn(other, word, version, toOther)
                        : version.text().areas(word.span()).stream()
                                .anyMatch(area -> Differences.differIn(
                                        before.picture(), after.picture(), area.turned(version.turn()))))
                .toList();
    }

    private static boolean isAlsoIn(Version other, WordDiff.Word word, Version version, Quad toOther) {
        String chars = version.text().chars(word.span());
        Area place = toOther.part(version.text().box(word.span().start())).bounds();
        String all = other.text().chars();
        return IntStream.iterate(all.indexOf(chars), at -> at >= 0, at -> all.indexOf(chars, at + 1))
                .anyMatch(at -> other.text().box(at).contains(place.middleX(), place.middleY())
                        && (at + chars.length() == all.length()
                                || !Character.isLetterOrDigit(all.charAt(at + chars.length()))));
    }

    private static String quoteOf(List<WordDiff.Word> words, Version version) {
        return words.stream()
                .map(word -> PlainText.of(version.text().chars(word.span())))
                .collect(Collectors.joining(" "));
    }

    private PageChanges.Change changeOf(WordDiff.Hunk hunk) {
        Optional<Area> removed = areasOf(hunk.removed(), before).stream()
                .reduce(Area::union)
                .or(() -> pointAt(hunk.offsetBefore(), before));
        Optional<Area> added =
                areasOf(hunk.added(), after).stream().reduce(Area::union).or(() -> pointAt(hunk.offsetAfter(), after));
        return new PageChanges.Change(
                removed.or(() -> added).orElse(Area.WHOLE),
                added.or(() -> removed).orElse(Area.WHOLE),
                quoteOf(hunk.removed(), before),
                quoteOf(hunk.added(), after));
    }

    private static Optional<Area> pointAt(int offset, Version version) {
        return Optional.of(offset)
                .filter(at -> at >= 0)
                .map(version.text()::box)
                .map(box -> Area.at(box.right(), box.middleY()));
    }

    private static PageChanges.Side sideOf(Version version, Stream<List<WordDiff.Word>> runs, Stream<Area> drawing) {
        return new PageChanges.Side(
                runs.flatMap(run -> areasOf(run, version).stream()).toList(), drawing.toList());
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

    /** On the later page as it is seen. */
    private List<Area> linesOf(List<WordDiff.Word> words, Version version, Quad place) {
        return words.stream()
                .flatMap(word -> version.text().linesOf(word.span()).stream())
                .map(line -> place.part(line).bounds().turned(after.turn()))
                .toList();
    }

    private Area inLater(Area seen) {
        return seen.turned(after.turn().inverse());
    }

    private Area inEarlier(Area seen) {
        return toLater.inverse().part(inLater(seen)).bounds();
    }

    private static boolean hasWords(WordDiff.Hunk hunk) {
        return !hunk.removed().isEmpty() || !hunk.added().isEmpty();
    }
}
