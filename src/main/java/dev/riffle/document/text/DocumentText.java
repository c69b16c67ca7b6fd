package dev.riffle.document.text;

import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.engine.Source;
import dev.riffle.engine.wire.ReadDetails;
import dev.riffle.jobs.EngineWork;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.text.PageDetails;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The one source of a document's text. It keeps the bare text of the pages that have been searched, and the details of
 * recent ones: character boxes, links and notes. Both are kept by a page's revision.
 */
public final class DocumentText implements TextSource {
    /** Whoever asked for details in vain should ask again, if they still care. */
    public record DetailsChanged() implements DocumentEvent {}

    /** About 12,000 pages of a book. Once it is full, it keeps what it has. */
    private static final long MOST_CHARS = 32L << 20;

    private static final long DETAILS_BUDGET_BYTES = 16L << 20;
    private static final int MOST_ASKED = 6;

    private final DocumentContext context;
    private final Renderer renderer;
    private final Map<Page.Content, String> texts = new HashMap<>();
    private final Set<Page.Content> unreadable = new HashSet<>();

    /** The least recently used first. */
    private final Map<Page.Content, PageDetails> details = new LinkedHashMap<>(16, 0.75f, true);

    private final Set<Page.Content> asked = new HashSet<>();
    private long chars;
    private long detailsBytes;
    private boolean waitsForDrawing;

    public DocumentText(DocumentContext context, Renderer renderer) {
        this.context = context;
        this.renderer = renderer;
        context.events().on(DocumentEvent.PagesChanged.class, changed -> dropOldVersions());
        context.events().on(Renderer.Drawn.class, drawn -> {
            if (waitsForDrawing) {
                waitsForDrawing = false;
                context.events().publish(new DetailsChanged());
            }
        });
    }

    @Override
    public EngineWork<String> reading(Source source, Page page) {
        String known = texts.get(page.content());
        return known == null ? FILE.reading(source, page) : (engine, terms) -> known;
    }

    /** Empty until they have come, and for a page that the document does not have. */
    public Optional<PageDetails> details(PageId page) {
        Optional<Page.Content> content = context.contents().pages().withId(page).map(Page::content);
        content.filter(wanted -> !details.containsKey(wanted)).ifPresent(this::ask);
        return content.map(details::get);
    }

    /** Details that were stopped or failed are asked for again, and so is text at the next search. */
    public void forgetFailures() {
        unreadable.clear();
        detailsBytes -= PageDetails.NONE.bytes() * Collections.frequency(details.values(), PageDetails.NONE);
        if (details.values().removeIf(PageDetails.NONE::equals)) {
            context.events().publish(new DetailsChanged());
        }
    }

    Optional<String> stored(Page page) {
        return Optional.ofNullable(texts.get(page.content()));
    }

    void store(Page page, String text) {
        if (context.contents().has(page.id())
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

    private void ask(Page.Content page) {
        if (!renderer.isSafeToLoad(page.id())) {
            waitsForDrawing = true;
        } else if (asked.size() < MOST_ASKED && asked.add(page)) {
            context.questions()
                    .ask(
                            "details",
                            context.contents(),
                            page.id(),
                            new ReadDetails(page.id()),
                            answer -> keep(page, answer),
                            reason -> keep(page, PageDetails.NONE));
        }
    }

    private void keep(Page.Content page, PageDetails answer) {
        asked.remove(page);
        Iterator<PageDetails> eldest = details.values().iterator();
        // A few always stay, however large, or two visible pages would push each other out for ever.
        while (detailsBytes + answer.bytes() > DETAILS_BUDGET_BYTES && details.size() > MOST_ASKED) {
            detailsBytes -= eldest.next().bytes();
            eldest.remove();
        }
        details.put(page, answer);
        detailsBytes += answer.bytes();
        context.events().publish(new DetailsChanged());
    }

    private void dropOldVersions() {
        texts.keySet().removeIf(page -> !context.contents().has(page.id()));
        unreadable.removeIf(page -> !context.contents().has(page.id()));
        chars = texts.values().stream().mapToLong(String::length).sum();
    }
}
