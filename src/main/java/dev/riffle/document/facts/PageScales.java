package dev.riffle.document.facts;

import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.Rank;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.measure.ChosenScales;
import dev.riffle.model.measure.Scale;
import dev.riffle.protocol.ReadScales;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The scale of each page of a drawing: the one that the reader has set, or else the file's. */
public final class PageScales {
    /** A scale has been read or set. */
    public record Changed() implements DocumentEvent {}

    private static final int MOST_READ = 64;

    private final DocumentContext context;
    private final Answers<PageId, List<Scale.Region>> read;

    /** The scales that the reader has set. They are kept by key, to last through a reload that leaves as many pages. */
    private final Map<PageKey, Scale> set = new HashMap<>();

    private Optional<Scale> setForAll = Optional.empty();

    public PageScales(DocumentContext context) {
        this.context = context;
        // One page at a time, since whoever scrolls past many needs only the last.
        read = new Answers<>(
                context,
                page -> page,
                context.asking("scale", Rank.COSTLY_ANSWER, page -> page, page -> new ReadScales(page.index())),
                Answers.Limits.of(1, MOST_READ),
                page -> context.events().publishSoon(new Changed()));
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() == DocumentEvent.Cause.RELOADED
                    && changed.before().original().pages().count()
                            != context.copy().get().original().pages().count()) {
                set.clear();
            }
        });
    }

    /** Such a page has no scale, not even the paper's, unless the reader sets one. */
    public boolean couldNotRead(PageId page) {
        return read.fault(page).isPresent();
    }

    /** Empty until the file's scales for the page have been read, unless the reader has set one. */
    public Optional<Scale> at(PageId page, Point point) {
        return context.copy()
                .get()
                .keyOf(page)
                .map(set::get)
                .or(() -> setForAll)
                .or(() -> read.get(page)
                        .map(regions -> regions.stream()
                                .filter(region -> region.area().contains(point.x(), point.y()))
                                .reduce((earlier, later) -> later)
                                .map(Scale.Region::scale)
                                .orElse(Scale.PAPER)));
    }

    public void set(PageId page, Scale scale) {
        context.copy().get().keyOf(page).ifPresent(key -> set.put(key, scale));
        context.events().publish(new Changed());
    }

    /** The scales that the reader has set, by the positions that their pages have in the saved file. */
    public ChosenScales chosen() {
        if (set.isEmpty() && setForAll.isEmpty()) {
            return ChosenScales.NONE;
        }
        WorkingCopy copy = context.copy().get();
        Pages saved = copy.savedContents().pages();
        Map<Integer, Scale> byPosition = new HashMap<>();
        IntStream.range(0, saved.count())
                .forEach(at ->
                        copy.keyOf(saved.get(at).id()).map(set::get).ifPresent(scale -> byPosition.put(at, scale)));
        return new ChosenScales(setForAll, saved.count(), byPosition);
    }

    /** The document must be open. */
    public void restore(ChosenScales chosen) {
        Pages saved = context.copy().get().savedContents().pages();
        setForAll = chosen.forAll();
        if (chosen.pageCount() == saved.count()) {
            chosen.byPosition()
                    .forEach((position, scale) ->
                            set(saved.get(saved.clamp(position)).id(), scale));
        }
    }

    /** Replaces the scales of all pages. If it is empty, every page has the file's scale again. */
    public void setForAll(Optional<Scale> scale) {
        set.clear();
        setForAll = scale;
        context.events().publish(new Changed());
    }
}
