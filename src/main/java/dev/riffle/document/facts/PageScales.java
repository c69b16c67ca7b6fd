package dev.riffle.document.facts;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.engine.wire.ReadScales;
import dev.riffle.jobs.EngineRole;
import dev.riffle.model.PageId;
import dev.riffle.model.Point;
import dev.riffle.model.edit.PageKey;
import dev.riffle.model.measure.Scale;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The scale of each page of a drawing: the one that the reader has set, or else the file's. */
public final class PageScales {
    /** One has been read or set. */
    public record Changed() implements DocumentEvent {}

    private static final int MOST_READ = 64;

    private final DocumentContext context;
    private final Map<PageId, List<Scale.Region>> read = new HashMap<>();
    private final Set<PageId> asked = new HashSet<>();

    /** By key, so that they last through a reload. */
    private final Map<PageKey, Scale> set = new HashMap<>();

    private Optional<Scale> setForAll = Optional.empty();

    public PageScales(DocumentContext context) {
        this.context = context;
    }

    /** Empty until the page's own have been read. */
    public Optional<Scale> at(PageId page, Point point) {
        return context.copy()
                .get()
                .keyOf(page)
                .map(set::get)
                .or(() -> setForAll)
                .or(() -> regionsOf(page)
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

    /** Without one, every page has the file's scale again. */
    public void setForAll(Optional<Scale> scale) {
        set.clear();
        setForAll = scale;
        context.events().publish(new Changed());
    }

    /** One page at a time, since whoever scrolls past many needs only the last. */
    private Optional<List<Scale.Region>> regionsOf(PageId page) {
        if (!read.containsKey(page) && asked.isEmpty() && context.contents().has(page)) {
            asked.add(page);
            context.questions()
                    .ask(
                            "scale",
                            context.contents(),
                            page,
                            EngineRole.POOL,
                            new ReadScales(page.index()),
                            regions -> keep(page, regions),
                            reason -> keep(page, List.of()));
        }
        return Optional.ofNullable(read.get(page));
    }

    private void keep(PageId page, List<Scale.Region> regions) {
        if (read.size() >= MOST_READ) {
            read.clear();
        }
        asked.remove(page);
        read.put(page, regions);
        context.events().publishSoon(new Changed());
    }
}
