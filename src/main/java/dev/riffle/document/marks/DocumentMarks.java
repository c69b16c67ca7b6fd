package dev.riffle.document.marks;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.PageRun;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.document.text.DocumentText;
import dev.riffle.engine.Source;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.text.PageText;
import dev.riffle.protocol.ReadMarks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The marks of a document's pages. A file's own are read a page at a time when they are pointed at, or all through the pool for a list. */
public final class DocumentMarks {
    /** More of the files' own marks are known, or the reading of them all has ended. */
    public record Read() implements DocumentEvent {}

    /** Once this many marks are known, listing stops, and only the pages that are pointed at are read. */
    private static final int MOST_LISTED = 100_000;

    private static final int MOST_ASKED = 4;

    /** The marks of further pages, and beyond further lines, are listed from the top. */
    private static final int MOST_ORDERED = 3000;

    private static final int MOST_LINES = 300;

    /** A page's discussions, and what they were made from. They are asked for several times a frame. */
    private record Sorted(List<Mark> own, PageEdits edits, List<Discussion> discussions) {}

    /** What a page's reading order depends on. */
    private record Layout(List<Discussion> discussions, List<Quad> lines, Rotation turn) {}

    /** A page's discussions in reading order. A list asks for those of every page at each key that is typed into its filter. */
    private record Ordered(Layout layout, List<Discussion> discussions) {}

    /** What a list needs of a page. Its lines are read only if it has several marks to put in order. */
    private record Listed(List<Mark> own, Optional<List<Quad>> lines) {}

    private final DocumentContext context;
    private final DocumentText text;
    private final Map<PageId, List<Quad>> lines = new HashMap<>();
    private final Answers<PageId, List<Mark>> ofFiles;
    private final Map<PageId, Sorted> sorted = new HashMap<>();
    private final Map<PageId, Ordered> ordered = new HashMap<>();

    private @Nullable PageRun listing;

    public DocumentMarks(DocumentContext context, DocumentText text) {
        this.text = text;
        this.context = context;
        ofFiles = new Answers<>(
                context,
                page -> page,
                context.asking("marks", Rank.COSTLY_ANSWER, page -> page, ReadMarks::new),
                new Answers.Limits<>(MOST_ASKED, 2L * MOST_LISTED, List::size),
                page -> announce());
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            sorted.keySet().removeIf(page -> !context.contents().has(page));
            ordered.keySet().removeIf(page -> !context.contents().has(page));
            lines.keySet().removeIf(page -> !context.contents().has(page));

            if (changed.cause().isNewVersion()) {
                stopListing();
            }
        });
    }

    /** A page's discussions that are known so far, in the order that they are drawn. */
    public List<Discussion> on(PageId page) {
        List<Mark> own = ofFiles.peek(page).orElse(List.of());
        PageEdits edits = context.copy().get().editsOf(page);
        if (own.isEmpty() && edits.isEmpty()) {
            return List.of();
        }
        return sorted.compute(
                        page,
                        (same, last) -> last != null
                                        && last.own().equals(own)
                                        && last.edits().equals(edits)
                                ? last
                                : new Sorted(own, edits, Discussion.among(page, edits.applyTo(own))))
                .discussions();
    }

    public Optional<Discussion> find(PageId page, long id) {
        return on(page).stream()
                .filter(discussion -> discussion.mark().id() == id)
                .findAny();
    }

    /** All discussions that are known so far, by page and in reading order. */
    public List<Discussion> all() {
        Pages pages = context.contents().pages();
        return IntStream.range(0, pages.count())
                .mapToObj(pages::get)
                .flatMap(page -> inReadingOrder(page).stream())
                .toList();
    }

    private List<Discussion> inReadingOrder(Page page) {
        Layout now = new Layout(on(page.id()), lines.getOrDefault(page.id(), List.of()), page.rotation());
        if (now.discussions().size() < 2) {
            return now.discussions();
        }
        return ordered.compute(
                        page.id(),
                        (same, last) -> last != null && last.layout().equals(now)
                                ? last
                                : new Ordered(
                                        now, Discussion.inReadingOrder(now.discussions(), now.lines(), now.turn())))
                .discussions();
    }

    /** Counts the marks that are known so far. */
    public long count(MarkKind kind) {
        WorkingCopy copy = context.copy().get();
        Stream<PageId> edited = copy.draft().edits().keySet().stream()
                .map(key -> new PageId(
                        requireNonNull(copy.files().get(key.file())).source().version(), key.index()));
        return Stream.concat(ofFiles.knownKeys().stream(), edited)
                .distinct()
                .filter(page -> copy.contents().pages().positionOf(page).isPresent())
                .flatMap(page -> on(page).stream())
                .filter(found -> found.mark().kind() == kind)
                .count();
    }

    public boolean knows(PageId page) {
        return ofFiles.isAnswered(page);
    }

    /** Has a page's own marks read, by the pool: the first time takes half a second, which the viewer's engine cannot spare. */
    public void read(PageId page) {
        ofFiles.get(page);
    }

    /** Reads every page that is not known yet, behind all else. */
    public void readAll() {
        Contents contents = context.contents();
        IntFunction<PageId> idAt = at -> contents.pages().get(at).id();
        int[] missing = IntStream.range(0, contents.pages().count())
                .filter(at -> needsListing(idAt.apply(at)))
                .toArray();
        if (isListing() || missing.length == 0 || ofFiles.cost() >= MOST_LISTED) {
            return;
        }
        listing = new PageRun(context, Operation.Kind.LIST_MARKS, Rank.BULK, contents, this::announce);
        listing.add(
                contents,
                IntStream.of(missing),
                at -> reading(
                        contents.sourceOf(idAt.apply(at)), contents.pages().get(at)),
                (at, read) -> keep(idAt.apply(at), read),
                (at, reason) -> {
                    lines.put(idAt.apply(at), List.of());
                    ofFiles.fail(idAt.apply(at), reason);
                });
        listing.finishWith(this::announce);
    }

    public boolean isListing() {
        return listing != null && listing.isRunning();
    }

    /** How many of the document's pages a list of all marks would leave out. */
    public long pagesUnknown() {
        Pages pages = context.contents().pages();
        return IntStream.range(0, pages.count())
                .mapToObj(at -> pages.get(at).id())
                .filter(page -> ofFiles.peek(page).isEmpty())
                .count();
    }

    public void stopListing() {
        if (listing != null) {
            listing.close();
            announce();
        }
    }

    /** The edit that adds a mark, or changes the one with its id. */
    public Edit.Annotate putting(PageId page, Mark mark) {
        return changing(page, PageEdits.putting(List.of(mark)));
    }

    /** The edit that deletes one mark of a discussion, with the replies to it. */
    public Edit.Annotate removing(Discussion discussion, Mark mark) {
        return changing(discussion.page(), new PageEdits(List.of(), discussion.idsFrom(mark), List.of()));
    }

    /** A page that has gone meanwhile gets an edit that does nothing. */
    private Edit.Annotate changing(PageId page, PageEdits edits) {
        return new Edit.Annotate(
                context.copy().get().keyOf(page).map(key -> Map.of(key, edits)).orElse(Map.of()));
    }

    private boolean needsListing(PageId page) {
        return !knows(page) || (on(page).size() > 1 && !lines.containsKey(page));
    }

    private EngineWork<Listed> reading(Source source, Page page) {
        PageId id = page.id();
        int added = context.copy().get().editsOf(id).marks().size();
        EngineWork<PageText> reading = text.readingBoxes(source, page);
        return (engine, terms) -> {
            List<Mark> own = engine.call(source, new ReadMarks(id), terms);
            return new Listed(
                    own,
                    own.size() + added < 2
                            ? Optional.empty()
                            : Optional.of(reading.run(engine, terms).lines().stream()
                                    .map(PageText.Line::quad)
                                    .limit(MOST_LINES)
                                    .toList()));
        };
    }

    private void keep(PageId page, Listed read) {
        read.lines().ifPresent(found -> lines.put(page, lines.size() < MOST_ORDERED ? found : List.of()));
        ofFiles.put(page, read.own());
        if (ofFiles.cost() >= MOST_LISTED) {
            stopListing();
        }
    }

    private void announce() {
        context.events().publishSoon(new Read());
    }
}
