package dev.riffle.document.text;

import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Source;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Rank;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.Target;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.RawText;
import dev.riffle.protocol.ReadDetails;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one source of a document's text. It keeps the plain text of the pages that have been searched, and the details of
 * recent ones: character boxes, links and notes. Both are kept by a page's content. Recognised words and the comments of new marks
 * are added on the way out, so that neither has an engine load the page again.
 */
public final class DocumentText implements TextSource {
    /** Details have arrived or can now be read. Whoever got none from {@link #details} should ask again. */
    public record DetailsChanged() implements DocumentEvent {}

    /** A page's recognised words have changed. If no page is named, those of any page may have. */
    public record WordsChanged(Optional<PageId> page) implements DocumentEvent {}

    private record Completed(PageDetails read, PageDetails whole) {}

    /** About 12,000 pages of a book. Once the store is full, it keeps what it has and takes no more. */
    private static final long MOST_CHARS = 32L << 20;

    private static final long DETAILS_BUDGET_BYTES = 16L << 20;
    private static final int MOST_ASKED = 6;
    private static final int MOST_COMPLETED = 16;

    private final DocumentContext context;
    private final Renderer renderer;
    private final Map<Page.Content, String> texts = new HashMap<>();
    private final Set<Page.Content> unreadable = new HashSet<>();

    private final Answers<Page.Content, PageDetails> details;
    private final Map<PageId, Completed> completed = new HashMap<>();
    private final Map<PageId, Words> recognised = new HashMap<>();

    /** Pages that have been read with recognised words added. Such text must not be stored as if it were the file's. */
    private final Set<PageId> everRecognised = new HashSet<>();

    private long chars;

    private boolean waitsForDrawing;

    public DocumentText(DocumentContext context, Renderer renderer) {
        this.context = context;
        this.renderer = renderer;
        details = new Answers<>(
                context,
                Page.Content::id,
                context.asking("details", Rank.ANSWER, Page.Content::id, ReadDetails::new),
                new Answers.Limits<>(MOST_ASKED, DETAILS_BUDGET_BYTES, PageDetails::bytes),
                page -> context.events().publish(new DetailsChanged()));
        context.events().on(DocumentEvent.Retrying.class, retrying -> unreadable.clear());
        context.events().on(DocumentEvent.PagesChanged.class, changed -> dropOldVersions());
        context.events().on(DocumentEvent.Edited.class, edited -> completed.clear());
        context.events().on(Renderer.Drawn.class, drawn -> {
            if (waitsForDrawing) {
                waitsForDrawing = false;
                context.events().publish(new DetailsChanged());
            }
        });
    }

    @Override
    public EngineWork<String> reading(Source source, Page page) {
        EngineWork<String> raw = readingWithoutWords(source, page);
        Optional<Words> words = wordsOn(page.id());
        words.ifPresent(any -> everRecognised.add(page.id()));
        return words.isEmpty() ? raw : (engine, terms) -> joined(raw.run(engine, terms), words);
    }

    /** Like {@link #reading}, but with character boxes, and without the comments of new marks. */
    public EngineWork<PageText> readingBoxes(Source source, Page page) {
        Optional<Words> words = wordsOn(page.id()).map(known -> known.tiltedAs(page));
        Page.Content unmarked = new Page.Content(
                page.id(), PageEdits.of(page.edits().beneathNewMarks().content()));
        return (engine, terms) -> joined(engine.call(source, ReadDetails.withoutLinks(unmarked), terms), words)
                .text();
    }

    /** Empty unless the page has been recognised. They lie where they do in its file, before any tilt. */
    public Optional<Words> wordsOn(PageId page) {
        return Optional.ofNullable(recognised.get(page))
                .or(() -> context.copy().get().editsOf(page).words());
    }

    /** Without recognised words. To a comparison, recognising a page must not look like a change. */
    public EngineWork<String> readingWithoutWords(Source source, Page page) {
        Page unmarked = page.with(page.edits().beneathNewMarks());
        String known = texts.get(unmarked.content());
        EngineWork<String> raw = known == null ? FILE.reading(source, unmarked) : (engine, terms) -> known;
        List<PageText.Aside> comments = RawText.asidesOf(commentedOn(page.id()));
        return comments.isEmpty() ? raw : (engine, terms) -> RawText.joined(raw.run(engine, terms), comments);
    }

    /** Asks for them if need be. Empty until they have come, and for a page that the document does not have. */
    public Optional<PageDetails> details(PageId page) {
        return context.contents().pages().withId(page).map(Page::content).flatMap(content -> {
            if (details.fault(content).isPresent()) {
                return Optional.of(PageDetails.NONE);
            }
            if (!details.isAnswered(content) && !renderer.isSafeToLoad(page)) {
                waitsForDrawing = true;
                return Optional.empty();
            }
            return details.get(content).map(read -> completed(page, read));
        });
    }

    Optional<String> stored(Page page) {
        return Optional.ofNullable(texts.get(page.content()))
                .map(raw -> withComments(joined(raw, wordsOn(page.id())), page.id()));
    }

    void keep(PageId page, Words words) {
        recognised.put(page, words);
        wordsChanged(Optional.of(page));
    }

    /** As far as is known without asking an engine. */
    boolean seemsUnread(PageId page) {
        return context.contents()
                .pages()
                .withId(page)
                .map(Page::content)
                .flatMap(content -> Optional.ofNullable(texts.get(content))
                        .or(() ->
                                details.peek(content).map(known -> known.text().chars())))
                .filter(RawText::isUnread)
                .isPresent();
    }

    void forgetWords() {
        if (!recognised.isEmpty()) {
            recognised.clear();
            wordsChanged(Optional.empty());
        }
    }

    long recognisedBytes() {
        return recognised.values().stream().mapToLong(Words::bytes).sum();
    }

    void store(Page page, String whole) {
        String text = RawText.fromEngine(whole);
        if (context.contents().has(page.id())
                && (RawText.isUnread(text) || !everRecognised.contains(page.id()))
                && chars + text.length() <= MOST_CHARS
                && texts.putIfAbsent(page.content(), text) == null) {
            chars += text.length();
        }
    }

    /** So that a page that crashes does not do so at every keystroke. */
    void markUnreadable(Page page) {
        unreadable.add(page.content());
    }

    boolean isUnreadable(Page page) {
        return unreadable.contains(page.content());
    }

    private List<Mark> commentedOn(PageId page) {
        return context.copy().get().editsOf(page).commented();
    }

    private String withComments(String raw, PageId page) {
        List<Mark> commented = commentedOn(page);
        return commented.isEmpty() ? raw : RawText.joined(raw, RawText.asidesOf(commented));
    }

    /**
     * Adds recognised words and comments. The result is kept, since views ask in every frame and compare what they get.
     */
    private PageDetails completed(PageId page, PageDetails read) {
        Completed known = completed.get(page);
        if (known == null || !known.read().equals(read)) {
            if (completed.size() > MOST_COMPLETED) {
                completed.clear();
            }
            Page shown = context.contents().pages().withId(page).orElseThrow();
            PageDetails linked = shown.edits()
                    .content()
                    .index()
                    .map(sheet -> read.withLinks(linksOf(sheet)))
                    .orElse(read);
            PageDetails worded = joined(linked, wordsOn(page).map(words -> words.tiltedAs(shown)));
            List<Mark> commented = commentedOn(page);
            known = new Completed(read, commented.isEmpty() ? worded : worded.with(commented));
            completed.put(page, known);
        }
        return known.whole();
    }

    /** An engine knows only one file, and so cannot give these. */
    private List<PageDetails.Link> linksOf(IndexSheet sheet) {
        List<Area> areas = sheet.areas();
        return IntStream.range(0, areas.size())
                .mapToObj(at -> new PageDetails.Link(
                        areas.get(at),
                        new Target.Destination(
                                context.copy().get().idOf(sheet.lines().get(at).target()),
                                OptionalDouble.empty(),
                                OptionalDouble.empty())))
                .toList();
    }

    private static String joined(String raw, Optional<Words> words) {
        return words.map(known -> RawText.joined(raw, known)).orElse(raw);
    }

    private static PageDetails joined(PageDetails read, Optional<Words> words) {
        return words.map(read::with).orElse(read);
    }

    private void wordsChanged(Optional<PageId> page) {
        completed.clear();
        context.events().publish(new WordsChanged(page));
        context.events().publish(new DetailsChanged());
    }

    private void dropOldVersions() {
        WorkingCopy copy = context.copy().get();
        texts.keySet()
                .removeIf(page -> !copy.contents().has(page.id())
                        || !(page.edits().isEmpty()
                                || page.edits().equals(copy.editsOf(page.id()).beneathNewMarks())));
        Stream.of(recognised.keySet(), everRecognised)
                .forEach(pages -> pages.removeIf(page -> !copy.contents().has(page)));
        unreadable.removeIf(page -> !context.contents().has(page.id()));
        chars = texts.values().stream().mapToLong(String::length).sum();
    }
}
