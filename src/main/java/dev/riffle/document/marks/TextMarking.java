package dev.riffle.document.marks;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.PageRun;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.document.text.DocumentText;
import dev.riffle.document.text.SearchResults;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.Sentences;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Selection;
import dev.riffle.model.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Marks a selection, or every hit of a search, in one step. Pages whose text is not at hand go through the pool. */
public final class TextMarking {
    /** A page that could not be read is left out, and counted. */
    public record Marked(int marks, Optional<Discussion> last, int unreadablePages) {}

    public static final int MOST_MARKS = 50_000;

    /**
     * Kept details are used only when marking at most this many pages, since asking for a page's details has them read.
     */
    private static final int FEW_PAGES = 2;

    private final DocumentContext context;
    private final DocumentText text;
    private final Consumer<Edit> edit;
    private final Function<Figure, Mark> newMark;
    private final Consumer<Marked> onMarked;
    private final Consumer<String> onRefused;
    private final WorkingCopy copy;
    private final PageRun run;
    private final Map<PageId, List<Mark>> found = new LinkedHashMap<>();

    private int marks;
    private int unreadable;

    /** {@code newMark} runs on any thread. */
    public TextMarking(
            DocumentContext context,
            DocumentText text,
            Consumer<Edit> edit,
            Function<Figure, Mark> newMark,
            Consumer<Marked> onMarked,
            Consumer<String> onRefused) {
        this.context = context;
        this.text = text;
        this.edit = edit;
        this.newMark = newMark;
        this.onMarked = onMarked;
        this.onRefused = onRefused;
        copy = context.copy().get();
        run = new PageRun(context, Operation.Kind.MARK, Rank.BULK, copy.contents(), () -> {});
    }

    /** A mark on each page. */
    public void of(Selection selection) {
        run(
                IntStream.rangeClosed(
                                selection.start().position(), selection.end().position())
                        .boxed()
                        .toList(),
                (position, page) -> List.of(selection.spansOn(position, page)));
    }

    /** A mark for each hit in the pages' own text. A search that is still running has not ruled out any page. */
    public void of(SearchResults results) {
        boolean complete = results.pagesLeft() == 0;
        Query query = results.query();
        Map<Integer, List<Span>> halves = results.halvesOfCrossings();
        run(
                IntStream.range(0, copy.contents().pages().count())
                        .filter(position -> !complete
                                || results.hitsOn(position) > 0
                                || results.continuedOn(position).isPresent())
                        .boxed()
                        .toList(),
                (position, page) -> Stream.concat(
                                query.findIn(RawText.bodyOf(page.chars())).stream(),
                                halves.getOrDefault(position, List.of()).stream())
                        .map(List::of)
                        .toList());
    }

    private void run(List<Integer> positions, BiFunction<Integer, PageText, List<List<Span>>> spans) {
        IntStream.Builder missing = IntStream.builder();
        for (int position : positions) {
            Page page = copy.contents().pages().get(position);
            (positions.size() <= FEW_PAGES ? text.details(page.id()) : Optional.<PageDetails>empty())
                    .filter(details -> !details.equals(PageDetails.NONE))
                    .ifPresentOrElse(
                            details -> take(position, marksOn(details.text(), spans.apply(position, details.text()))),
                            () -> missing.add(position));
        }
        run.add(
                copy.contents(),
                missing.build(),
                position -> marking(position, spans),
                this::take,
                (position, reason) -> unreadable++);
        run.finishWith(this::finish);
    }

    private EngineWork<List<Mark>> marking(int position, BiFunction<Integer, PageText, List<List<Span>>> spans) {
        Page page = copy.contents().pages().get(position);
        EngineWork<PageText> reading = text.readingBoxes(copy.contents().sourceOf(page.id()), page);
        return (engine, terms) -> {
            PageText read = reading.run(engine, terms);
            return marksOn(read, spans.apply(position, read));
        };
    }

    /** A mark for each list of spans. */
    private List<Mark> marksOn(PageText page, List<List<Span>> marked) {
        List<Mark> made = new ArrayList<>();
        for (List<Span> spans : marked) {
            List<List<Point>> lines = spans.stream()
                    .flatMap(span -> page.quads(span).stream())
                    .map(Quad::corners)
                    .toList();
            if (!lines.isEmpty()) {
                String words = PlainText.oneLine(spans.stream().map(page::chars).collect(Collectors.joining(" ")))
                        .strip();
                made.add(newMark.apply(Figure.along(lines, 0)).quoting(words));
            }
        }
        return made;
    }

    private void take(int position, List<Mark> made) {
        if (!made.isEmpty()) {
            found.put(copy.contents().pages().get(position).id(), made);
        }
        marks += made.size();
        if (marks > MOST_MARKS && run.isRunning()) {
            run.close();
            onRefused.accept("that would be more than " + Sentences.count(MOST_MARKS, "annotation"));
        }
    }

    private void finish() {
        if (!context.contents().sources().containsAll(copy.contents().sources())) {
            onRefused.accept("the file has changed meanwhile");
            return;
        }
        Map<PageKey, PageEdits> edits = new HashMap<>();
        Optional<Discussion> last = Optional.empty();
        for (Map.Entry<PageId, List<Mark>> page : found.entrySet()) {
            List<Mark> put = withoutTwins(page.getKey(), page.getValue());
            edits.put(copy.keyOf(page.getKey()).orElseThrow(), PageEdits.putting(put));
            last = Optional.of(new Discussion(page.getKey(), put.get(put.size() - 1), List.of()));
        }
        edit.accept(new Edit.Annotate(edits));
        onMarked.accept(new Marked(marks, last, unreadable));
    }

    /** Marking the same words in the same way again changes at most their colour. */
    private List<Mark> withoutTwins(PageId page, List<Mark> made) {
        Map<Figure, Mark> there = new HashMap<>();
        context.copy().get().editsOf(page).marks().stream()
                .filter(mark -> mark.kind() == made.get(0).kind())
                .forEach(mark -> there.put(mark.figure(), mark));
        return made.stream()
                .map(mark -> there.getOrDefault(mark.figure(), mark).coloured(mark.colour()))
                .toList();
    }
}
