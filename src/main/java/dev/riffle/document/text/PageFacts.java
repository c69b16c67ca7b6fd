package dev.riffle.document.text;

import dev.riffle.engine.Source;
import dev.riffle.engine.wire.ReadDetails;
import dev.riffle.engine.wire.ReadOutline;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Workbench;
import dev.riffle.model.Outline;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.text.PageDetails;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The outline, and the text boxes, links and notes of recent pages. Each is fetched when it is first asked for. */
public final class PageFacts {
    private static final long BUDGET_BYTES = 16L << 20;

    /** Those who ask in vain ask again after the next answer, if they still care. */
    private static final int MOST_ASKED = 6;

    private final Workbench bench;
    private final Predicate<PageId> mayLoad;

    /** The least recently used first. */
    private final Map<PageId, PageDetails> details = new LinkedHashMap<>(16, 0.75f, true);

    private final Set<PageId> asked = new HashSet<>();
    private long bytes;
    private Outline outline = Outline.NONE;
    private Outline planned = Outline.NONE;
    private Pages plannedFor = Pages.NONE;
    private boolean outlineFailed;
    private long outlineAsked = -1;
    private long outlineKnown = -1;

    /** A page that is still being drawn, or that could not be, must not be loaded by a second engine. */
    public PageFacts(Workbench bench, Predicate<PageId> mayLoad) {
        this.bench = bench;
        this.mayLoad = mayLoad;
    }

    /** Empty until they have come, of which the document's listeners are told. */
    public Optional<PageDetails> details(PageId page) {
        PageDetails known = details.get(page);
        if (known == null
                && asked.size() < MOST_ASKED
                && bench.contents().has(page)
                && mayLoad.test(page)
                && asked.add(page)) {
            bench.ask(
                    "details",
                    page,
                    new ReadDetails(page),
                    answer -> keep(page, answer),
                    reason -> keep(page, PageDetails.NONE));
        }
        return Optional.ofNullable(known);
    }

    /** Empty until the first has come. After a reload, the last version's stands in until the next is there. */
    public Optional<Outline> outline() {
        bench.contents().sources().stream()
                .findFirst()
                .map(Source::version)
                .filter(version -> version != outlineAsked)
                .ifPresent(version -> {
                    outlineAsked = version;
                    outlineFailed = false;
                    bench.ask(
                            "outline",
                            new PageId(version, 0),
                            new ReadOutline(version),
                            answer -> keep(version, answer),
                            reason -> {
                                outlineFailed = true;
                                keep(version, Outline.NONE);
                            });
                });
        Contents contents = bench.contents();
        if (!contents.pages().equals(plannedFor)) {
            plannedFor = contents.pages();
            planned = outline.without(page ->
                    contents.has(page) && contents.pages().positionOf(page).isEmpty());
        }
        return outlineKnown < 0 ? Optional.empty() : Optional.of(planned);
    }

    public boolean hasOutlineFailed() {
        return outlineFailed;
    }

    /** What was stopped or failed is asked for again. */
    public void forgetFailures() {
        bytes -= PageDetails.NONE.bytes() * Collections.frequency(details.values(), PageDetails.NONE);
        details.values().removeIf(PageDetails.NONE::equals);
        outlineAsked = outlineFailed ? -1 : outlineAsked;
    }

    private void keep(long version, Outline answer) {
        if (version >= outlineKnown) {
            outlineKnown = version;
            outline = answer;
            plannedFor = Pages.NONE;
        }
    }

    private void keep(PageId page, PageDetails answer) {
        asked.remove(page);
        Iterator<PageDetails> eldest = details.values().iterator();
        // A few always stay, however large, or two visible pages would push each other out for ever.
        while (bytes + answer.bytes() > BUDGET_BYTES && details.size() > MOST_ASKED) {
            bytes -= eldest.next().bytes();
            eldest.remove();
        }
        details.put(page, answer);
        bytes += answer.bytes();
    }
}
