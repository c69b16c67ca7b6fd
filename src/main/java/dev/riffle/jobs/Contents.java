package dev.riffle.jobs;

import dev.riffle.engine.Source;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import java.util.List;
import java.util.Optional;

/** Pages in the order they are shown, and the versions of files that they come from. */
public record Contents(Pages pages, List<Source> sources) {
    public static final Contents NONE = new Contents(Pages.NONE, List.of());

    /** Whether the page is from one of these versions. */
    public boolean has(PageId page) {
        return findSourceOf(page).isPresent();
    }

    public Source sourceOf(PageId page) {
        return findSourceOf(page).orElseThrow();
    }

    public Optional<Source> findSourceOf(PageId page) {
        return sources.stream()
                .filter(source -> source.version() == page.version())
                .findFirst();
    }
}
