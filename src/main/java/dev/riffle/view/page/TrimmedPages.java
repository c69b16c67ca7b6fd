package dev.riffle.view.page;

import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.survey.Tidying;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.layout.Trim;
import dev.riffle.view.flow.Appearance;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The pages of a page view, without their margins while that is wanted. A sample of pages gives the usual frame, and each page near
 * the current one is then looked at, in case it needs more.
 */
final class TrimmedPages implements Supplier<Pages> {
    private static final int PAIRS_IN_THE_SAMPLE = 6;
    private static final int PAGES_EACH_WAY = 8;

    private final Appearance appearance;
    private final Tidying tidying;
    private final IntSupplier position;
    private Optional<Trim> trim = Optional.empty();
    private Pages whole = Pages.NONE;
    private Pages trimmed = Pages.NONE;
    private boolean isStale;

    TrimmedPages(Appearance appearance, IntSupplier position) {
        this.appearance = appearance;
        this.position = position;
        tidying = appearance.document().tidying();
        Stream.of(Tidying.ContentFound.class, DocumentEvent.Edited.class)
                .forEach(kind -> appearance.document().on(kind, event -> isStale = true));
        appearance
                .document()
                .on(
                        DocumentEvent.PagesChanged.class,
                        changed -> trim = trim.filter(any -> !changed.cause().isNewVersion()));
    }

    @Override
    public Pages get() {
        Pages now = appearance.pages();
        // Page numbers that are still to be stamped lie in the margins, where no engine sees them.
        if (!appearance.isTrimmed()
                || now.count() == 0
                || appearance
                        .document()
                        .workingCopy()
                        .draft()
                        .numbering()
                        .stamps()
                        .isPresent()) {
            return now;
        }
        if (trim.isEmpty()) {
            trim = trimFor(now);
            isStale = true;
        }
        if (trim.isEmpty()) {
            return now;
        }
        IntStream.rangeClosed(0, 2 * PAGES_EACH_WAY)
                .map(step -> position.getAsInt() + (step % 2 == 0 ? -step / 2 : (step + 1) / 2))
                .forEach(at -> tidying.findContent(now.get(now.clamp(at))));
        if (isStale || !now.equals(whole)) {
            List<Page> pages = now.stream()
                    .map(page -> trim.orElseThrow().applyTo(page, tidying.contentOf(page)))
                    .toList();
            trimmed = pages.equals(trimmed.stream().toList()) ? trimmed : new Pages(pages);
            whole = now;
            isStale = false;
        }
        return trimmed;
    }

    /** Empty until all of the sample has been looked at. */
    private Optional<Trim> trimFor(Pages pages) {
        List<Page> sample = IntStream.range(0, 2 * PAIRS_IN_THE_SAMPLE)
                .map(at -> pages.clamp(
                        (int) ((Math.floorDiv(at, 2) + 0.5) * pages.count() / PAIRS_IN_THE_SAMPLE) - at % 2))
                .distinct()
                .mapToObj(pages::get)
                .toList();
        if (sample.stream().filter(page -> !tidying.findContent(page)).count() > 0) {
            return Optional.empty();
        }
        PageSize size = sample.stream()
                .map(Page::sizeInFile)
                .max(Comparator.comparingLong(one -> sample.stream()
                        .filter(other -> Trim.isLike(one, other.sizeInFile()))
                        .count()))
                .orElseThrow();
        Map<Integer, Area> contents = new HashMap<>();
        sample.stream()
                .filter(page -> Trim.isLike(size, page.sizeInFile()))
                .forEach(page -> tidying.contentOf(page)
                        .ifPresent(box -> contents.put(page.id().index(), box)));
        return Optional.of(Trim.of(size, contents));
    }
}
