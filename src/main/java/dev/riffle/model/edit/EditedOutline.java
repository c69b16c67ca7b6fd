package dev.riffle.model.edit;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.Outline;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Target;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A draft's outline, as it is shown and as it is saved, and the edits that can be made to it. Rows go by their indexes. */
public final class EditedOutline {
    /** One of a draft's files. The title is what a bookmark for it would be called. */
    public record File(long version, String title, Outline outline) {}

    public record Row(Bookmark bookmark, Outline.Entry entry) {}

    private final Draft draft;
    private final Map<Integer, File> files;

    /** For each file that has pages in the draft, the index of the one that comes first, in that order. */
    private final Map<Integer, Integer> starts = new LinkedHashMap<>();

    private final Pages pages;
    private final List<Row> rows;

    /** The files go by their numbers, and the pages are the draft's. */
    public EditedOutline(Draft draft, Map<Integer, File> files, Pages pages) {
        this.draft = draft;
        this.files = files;
        this.pages = pages;
        draft.plan().runs().forEach(run -> starts.putIfAbsent(run.file(), run.from()));
        List<Row> all = new ArrayList<>(withoutLostPages(draft.bookmarks().entries()));
        starts.keySet().stream()
                .filter(file -> !draft.bookmarks().listed().contains(file))
                .sorted()
                .forEach(file -> all.addAll(gapFor(file, all), withoutLostPages(bookmarksOf(file))));
        rows = List.copyOf(all);
    }

    public List<Row> rows() {
        return rows;
    }

    public Outline outline() {
        return new Outline(rows.stream().map(Row::entry).toList());
    }

    /**
     * The row at which a new bookmark for a place goes: after the last of those that lead to the nearest page at or
     * before it.
     */
    public int gapFor(Target.Destination place) {
        OptionalInt before = outline().entryAt(pages.positionOf(place.page()).orElse(0), pages);
        return before.isEmpty() ? 0 : before.getAsInt() + 1;
    }

    public Edit adding(String title, Target.Destination place) {
        int gap = gapFor(place);
        int depth = gap == 0 ? 0 : Math.max(depthAt(gap - 1), depthAt(gap));
        return changing(all -> all.add(gap, new Bookmark(depth, Optional.of(title), false, originOf(place))));
    }

    public Edit renaming(int row, String title) {
        return changing(all -> all.set(row, all.get(row).called(title)));
    }

    /** Deletes a row and all beneath it. */
    public Edit deleting(int row) {
        return changing(all -> all.subList(row, endOf(row)).clear());
    }

    /** Everything goes beneath one new bookmark for the document's own file. */
    public Edit gathering() {
        return changing(all -> {
            all.replaceAll(each -> each.at(Math.min(each.depth() + 1, Outline.DEEPEST - 1)));
            all.add(0, startOf(0, fileOf(0).title()));
        });
    }

    /**
     * Takes a row, with all beneath it, to the gap before another. Empty if that is within itself, or no row can be so deep there.
     */
    public Optional<Edit> moving(int row, int gap, int depth) {
        int end = endOf(row);
        int before = gap >= row && gap <= end ? row - 1 : gap - 1;
        int after = gap >= row && gap <= end ? end : gap;
        int by = depth - depthAt(row);
        boolean fits = depth >= 0
                && depth <= (before < 0 ? 0 : depthAt(before) + 1)
                && depth >= depthAt(after)
                && IntStream.range(row, end).allMatch(at -> depthAt(at) + by < Outline.DEEPEST);
        return !fits || (gap > row && gap < end)
                ? Optional.empty()
                : Optional.of(changing(all -> {
                    List<Bookmark> moved = all.subList(row, end).stream()
                            .map(each -> each.at(each.depth() + by))
                            .toList();
                    all.subList(row, end).clear();
                    all.addAll(indexAfterMoving(row, gap), moved);
                }));
    }

    public int indexAfterMoving(int row, int gap) {
        return gap > row ? gap - (endOf(row) - row) : gap;
    }

    /** The index that follows a row and all beneath it. */
    public int endOf(int row) {
        return IntStream.range(row + 1, rows.size())
                .filter(at -> depthAt(at) <= depthAt(row))
                .findFirst()
                .orElse(rows.size());
    }

    /** The nearest earlier row whose depth is at most the given one. */
    public OptionalInt lastBefore(int row, int deepest) {
        return IntStream.iterate(row - 1, at -> at >= 0, at -> at - 1)
                .filter(at -> depthAt(at) <= deepest)
                .findFirst();
    }

    /** 0 past the end. */
    public int depthAt(int row) {
        return row < rows.size() ? rows.get(row).bookmark().depth() : 0;
    }

    private Edit changing(Consumer<List<Bookmark>> change) {
        List<Bookmark> all = new ArrayList<>(rows.stream().map(Row::bookmark).toList());
        change.accept(all);
        return draft.bookmarks().changingTo(starts.keySet(), all);
    }

    /** The document's own file gets a bookmark only if its pages would otherwise be the only ones without any. */
    private List<Bookmark> bookmarksOf(int file) {
        List<Outline.Entry> own = fileOf(file).outline().entries();
        Map<Integer, String> titles = draft.bookmarks().titles();
        String title = file == 0 && own.isEmpty() && starts.keySet().stream().anyMatch(titles::containsKey)
                ? fileOf(0).title()
                : titles.getOrDefault(file, "");
        List<Bookmark> all = new ArrayList<>(title.isEmpty() ? List.of() : List.of(startOf(file, title)));
        for (int at = 0; at < own.size(); at++) {
            int depth = Math.min(own.get(at).depth() + (title.isEmpty() ? 0 : 1), Outline.DEEPEST - 1);
            all.add(new Bookmark(depth, Optional.empty(), own.get(at).open(), new Bookmark.Own(file, at)));
        }
        return all;
    }

    /** Where a file's bookmarks go: before the first top-level row that leads past the file's first page. */
    private int gapFor(int file, List<Row> others) {
        int start = rowOf(startOf(file, ""))
                .flatMap(row -> row.entry().positionIn(pages).stream().boxed().findAny())
                .orElse(0);
        return IntStream.range(0, others.size())
                .filter(at -> others.get(at).entry().depth() == 0
                        && others.get(at).entry().positionIn(pages).orElse(-1) > start)
                .findFirst()
                .orElse(others.size());
    }

    /**
     * A row whose page was deleted takes the target of the first row beneath it that has one. If none has, it is
     * dropped with them.
     */
    private List<Row> withoutLostPages(List<Bookmark> bookmarks) {
        Deque<Row> left = new ArrayDeque<>();
        for (int at = bookmarks.size() - 1; at >= 0; at--) {
            Bookmark bookmark = bookmarks.get(at);
            Optional<Row> row = rowOf(bookmark);
            if (row.filter(this::leadsSomewhere).isPresent()) {
                left.push(row.get());
                continue;
            }
            Optional<Target.Destination> firstChild = left.stream()
                    .takeWhile(next -> next.bookmark().depth() > bookmark.depth())
                    .map(next -> next.entry().target().orElse(null) instanceof Target.Destination place ? place : null)
                    .filter(Objects::nonNull)
                    .findFirst();
            if (firstChild.isPresent()) {
                Optional<String> title = row.map(lost -> lost.entry().title()).or(bookmark::title);
                rowOf(new Bookmark(bookmark.depth(), title, bookmark.open(), originOf(firstChild.get())))
                        .ifPresent(left::push);
            } else {
                while (!left.isEmpty() && left.element().bookmark().depth() > bookmark.depth()) {
                    left.pop();
                }
            }
        }
        return List.copyOf(left);
    }

    private boolean leadsSomewhere(Row row) {
        return starts.containsKey(row.bookmark().origin().file())
                && !(row.entry().target().orElse(null) instanceof Target.Destination
                        && row.entry().positionIn(pages).isEmpty());
    }

    /** Empty if its file has no such entry, or no page left. */
    private Optional<Row> rowOf(Bookmark bookmark) {
        File file = files.get(bookmark.origin().file());
        if (file == null) {
            return Optional.empty();
        }
        if (bookmark.origin() instanceof Bookmark.Own own) {
            return Optional.of(own.ordinal())
                    .filter(at -> at < file.outline().entries().size())
                    .map(file.outline().entries()::get)
                    .map(entry -> new Row(
                            bookmark,
                            new Outline.Entry(
                                    bookmark.depth(),
                                    bookmark.title().orElse(entry.title()),
                                    bookmark.open(),
                                    entry.target())));
        }
        Optional<Bookmark.Place> place = bookmark.origin() instanceof Bookmark.Place known
                ? Optional.of(known)
                : Optional.ofNullable(starts.get(bookmark.origin().file()))
                        .map(index -> new Bookmark.Place(0, index, OptionalDouble.empty(), OptionalDouble.empty()));
        return place.map(known -> new Row(
                bookmark,
                new Outline.Entry(
                        bookmark.depth(),
                        bookmark.title().orElse(""),
                        bookmark.open(),
                        Optional.of(new Target.Destination(
                                new PageId(file.version(), known.index()), known.x(), known.y())))));
    }

    private Bookmark.Place originOf(Target.Destination place) {
        int file = files.keySet().stream()
                .filter(number -> fileOf(number).version() == place.page().version())
                .findAny()
                .orElseThrow();
        return new Bookmark.Place(file, place.page().index(), place.x(), place.y());
    }

    private static Bookmark startOf(int file, String title) {
        return new Bookmark(0, Optional.of(title), false, new Bookmark.Start(file));
    }

    private File fileOf(int number) {
        return requireNonNull(files.get(number));
    }
}
