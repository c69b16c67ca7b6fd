package dev.riffle.view.thumbnail;

import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.survey.PageSurvey;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.document.text.Search;
import dev.riffle.document.text.SearchResults;
import dev.riffle.model.Outline;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.PageTraits;
import dev.riffle.model.Pages;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.overview.OverviewTable;
import dev.riffle.view.flow.Appearance;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Works out an overview's table from the pages, the filter and what is known so far, but only when one of them has changed. */
final class TableSource {
    /** The events that can change a table. */
    static final List<Class<? extends DocumentEvent>> EVENTS = List.of(
            DocumentEvent.PagesChanged.class,
            DocumentEvent.Edited.class,
            DocumentOutline.Changed.class,
            Search.Changed.class,
            Changes.Compared.class,
            Changes.Changed.class,
            PageSurvey.Progressed.class);

    /** While a filter's answers stream in, the table is rebuilt no more often than this. */
    private static final Duration PAUSE = Duration.ofMillis(150);

    private record Basis(
            Pages pages,
            Map<PageKey, PageEdits> edits,
            Overview.Filter filter,
            Comparison comparison,
            Optional<Outline> outline,
            @Nullable SearchResults results) {}

    private final Appearance appearance;
    private final Document document;
    private final PageSurvey<PageTraits> traits;
    private OverviewTable table = OverviewTable.EMPTY;
    private @Nullable Basis basis;

    /** The one that the filter needs, if it needs any. */
    private Optional<PageSurvey<?>> survey = Optional.empty();

    private int answers;
    private long builtNanos;

    TableSource(Appearance appearance) {
        this.appearance = appearance;
        this.document = appearance.document();
        this.traits = document.traits();
    }

    OverviewTable get(Overview.Filter filter) {
        SearchResults results = document.search().results();
        boolean byHits = filter == Overview.Filter.HITS;
        Optional<PageSurvey<?>> needed = surveyFor(filter);
        Basis now = new Basis(
                appearance.pages(),
                document.workingCopy().draft().edits(),
                filter,
                document.changes().comparison(),
                document.outline().get(),
                byHits ? results : null);
        int known = byHits ? results.total() : needed.map(PageSurvey::known).orElse(0);
        boolean streaming = byHits ? results.pagesLeft() > 0 : isSurveying();
        if (now.equals(basis)
                && (known == answers || (streaming && System.nanoTime() - builtNanos < PAUSE.toNanos()))) {
            return table;
        }
        if (basis == null || basis.filter() != filter || !basis.pages().equals(now.pages())) {
            survey.ifPresent(PageSurvey::stop);
            survey = needed;
            survey.ifPresent(own -> own.take(List.of(document.workingCopy().contents()), () -> {}, () -> {}));
        }
        basis = now;
        answers = known;
        builtNanos = System.nanoTime();
        Map<Integer, String> chapters = new HashMap<>(document.workingCopy().fileStarts());
        chapters.putAll(now.outline().orElse(Outline.NONE).chapters(now.pages()));
        boolean withRemoved = filter == Overview.Filter.ALL || filter == Overview.Filter.CHANGED;
        table = OverviewTable.of(
                now.pages(), position -> passes(now, position), now.comparison(), withRemoved, chapters);
        return table;
    }

    /** How many pages a filter has checked, if it was stopped before the end. */
    OptionalInt checkedWhenStopped() {
        Basis by = basis;
        if (by == null || survey.isEmpty() || isSurveying()) {
            return OptionalInt.empty();
        }
        int checked = (int) by.pages().stream()
                .filter(page -> survey.orElseThrow().answer(page.id()).isPresent())
                .count();
        return checked < by.pages().count() ? OptionalInt.of(checked) : OptionalInt.empty();
    }

    /** For an overview that is put away. The next table starts the survey again if it needs it. */
    void rest() {
        survey.ifPresent(PageSurvey::stop);
        basis = null;
    }

    boolean isSurveying() {
        return survey.filter(PageSurvey::isRunning).isPresent();
    }

    private Optional<PageSurvey<?>> surveyFor(Overview.Filter filter) {
        return switch (filter) {
            case ANNOTATED, WITHOUT_TEXT -> Optional.of(traits);
            case BLANK -> Optional.of(document.tidying().blanks());
            case ALL, HITS, CHANGED -> Optional.empty();
        };
    }

    private boolean passes(Basis by, int position) {
        PageId page = by.pages().get(position).id();
        return switch (by.filter()) {
            case ALL -> true;
            case HITS -> document.search().results().hitsOn(position) > 0;
            case ANNOTATED ->
                traits.answer(page).filter(PageTraits::hasAnnotations).isPresent()
                        || !document.workingCopy().editsOf(page).marks().isEmpty();
            case WITHOUT_TEXT ->
                traits.answer(page).filter(known -> !known.hasText()).isPresent()
                        && document.text().wordsOn(page).isEmpty();
            case BLANK -> document.tidying().isBlank(page);
            case CHANGED -> by.comparison().markOf(page).isPresent();
        };
    }
}
