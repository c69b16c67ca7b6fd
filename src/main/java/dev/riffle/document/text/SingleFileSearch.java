package dev.riffle.document.text;

import dev.riffle.engine.Source;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.text.PageBreaks;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Sieve;
import dev.riffle.model.text.Span;
import dev.riffle.protocol.ReadDetails;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Searches one file of a {@link FilesSearch}, and passes on its pages in order. */
final class SingleFileSearch implements TextSteps.Listener<SingleFileSearch.PageHits> {
    /** The hits are missing if finding them would take too long. */
    record PageHits(String text, boolean hasText, Optional<List<Found>> hits, Optional<PageText> boxes) {}

    record Found(Span span, PlainText.Context context) {}

    private final Path file;
    private final Pages pages;
    private final Query query;
    private final boolean amongMany;
    private final FilesSearch.Listener listener;
    private final Runnable onEnd;
    private final TextSteps<PageHits> steps;

    /** Pages that are done, but come after one that is not. */
    private final Map<Integer, PageHits> early = new HashMap<>();

    private final PageBreaks<Optional<PageText>> breaks;
    private int next;
    private int hitsOnLast;
    private int rereadUpTo;
    private int pagesWithoutText;

    SingleFileSearch(
            BulkJob bulk,
            Path file,
            Contents contents,
            Query query,
            boolean amongMany,
            FilesSearch.Listener listener,
            Runnable onEnd) {
        this.file = file;
        this.pages = contents.pages();
        this.query = query;
        this.amongMany = amongMany;
        this.listener = listener;
        this.onEnd = onEnd;
        this.breaks = PageBreaks.of(query, pages.count());
        this.steps = new TextSteps<>(bulk, contents, this);
    }

    void start(TextSource text) {
        steps.add(text, IntStream.range(0, pages.count()));
    }

    /** Among many files, only a page that may have words in a picture is worth a remark, and a blank one is not. */
    @Override
    public PageHits resultOf(String text) {
        return new PageHits(
                text,
                !(amongMany ? RawText.isUnread(text) : RawText.lacksText(text)),
                query.tryToFindIn(text)
                        .map(hits -> hits.stream()
                                .map(span -> new Found(span, PlainText.context(text, span)))
                                .toList()),
                Optional.empty());
    }

    @Override
    public EngineWork<PageHits> resultOf(String text, Source source, Page page) {
        return (engine, terms) -> {
            PageHits plain = resultOf(text);
            // A phrase may also begin here and end on the next page, unless the page was passed over.
            boolean needsBoxes = listener.wantsBoxes()
                    && (plain.hits().filter(hits -> !hits.isEmpty()).isPresent()
                            || (!query.isExpression() && !RawText.bodyOf(text).equals(Sieve.PASSED_OVER)));
            if (!needsBoxes) {
                return plain;
            }
            PageText boxes = engine.call(source, ReadDetails.withoutLinks(page.content()), terms)
                    .text();
            PageHits found = boxes.chars().equals(text) ? plain : resultOf(boxes.chars());
            return new PageHits(found.text(), found.hasText(), found.hits(), Optional.of(boxes));
        };
    }

    private List<Area> boxesOf(Span span, Optional<PageText> text, int position) {
        PageSize size = pages.get(position).size();
        return text.stream()
                .flatMap(own -> own.areas(span).stream())
                .map(box -> new Area(
                        box.left() * size.widthPoints(),
                        box.top() * size.heightPoints(),
                        box.right() * size.widthPoints(),
                        box.bottom() * size.heightPoints()))
                .toList();
    }

    @Override
    public void read(int position, PageHits result) {
        pagesWithoutText += result.hasText() ? 0 : 1;
        result.hits().ifPresentOrElse(hits -> release(position, result), () -> failed(position, Query.TOO_COSTLY));
    }

    @Override
    public void failed(int position, String reason) {
        listener.problem(file, "page " + Pages.numberAt(position) + ": " + reason);
        release(position, new PageHits("", true, Optional.empty(), Optional.empty()));
    }

    private void release(int position, PageHits hits) {
        early.put(position, hits);
        for (; early.containsKey(next); next++) {
            PageHits page = early.remove(next);
            if (next > rereadUpTo
                    && RawText.bodyOf(page.text()).equals(Sieve.PASSED_OVER)
                    && breaks.runsOnFrom(next - 1)) {
                rereadUpTo = next;
                pagesWithoutText -= page.hasText() ? 0 : 1;
                // It was passed over, but may have the end of a hit.
                steps.add(TextSource.FILE, IntStream.of(next));
                return;
            }
            breaks.add(next, page.text(), page.boxes())
                    .forEach(crossing -> listener.hit(
                            file,
                            new Hit(next - 1, hitsOnLast),
                            pages.nameAt(next - 1),
                            crossing.context(),
                            boxesOf(crossing.end(), crossing.page(), next - 1)));
            List<Found> onPage = page.hits().orElse(List.of());
            hitsOnLast = onPage.size();
            for (int ordinal = 0; ordinal < onPage.size(); ordinal++) {
                Found found = onPage.get(ordinal);
                listener.hit(
                        file,
                        new Hit(next, ordinal),
                        pages.nameAt(next),
                        found.context(),
                        boxesOf(found.span(), page.boxes(), next));
            }
        }
        if (next == pages.count()) {
            listener.searched(file, pagesWithoutText);
            onEnd.run();
        }
    }
}
