package dev.riffle.document.compare;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Registration;
import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.PageRun;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.document.survey.PageSurvey;
import dev.riffle.document.text.TextSource;
import dev.riffle.engine.Source;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.PageDrawing;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.compare.ChangeList;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.compare.Fingerprint;
import dev.riffle.model.compare.Overlay;
import dev.riffle.model.compare.PageChanges;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.text.RawText;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.TakeFingerprint;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a document differs from another version: one that the reader chose, or the one that a reload replaced. */
public final class Changes {
    /** The comparison has ended, or more of its differences are known. */
    public record Changed() implements DocumentEvent {}

    public record Compared(Comparison comparison) implements DocumentEvent {}

    /** A digit of 8 points is five pixels high here, and any change to it changes some of them. */
    private static final double FINGERPRINT_SCALE = 48 / PageSize.POINTS_PER_INCH;

    /** With no more changed pages than this, all are looked at straight away, so that the shifted ones can be told. */
    private static final int MOST_LOOKED_AHEAD = 100;

    private static final int MOST_DIFFERENCES_KEPT = 600;
    private static final int MOST_ASKED = 4;

    private final DocumentContext context;
    private final PageSurvey<Fingerprint> fingerprints;
    private final Answers<PageId, PageChanges> differences;

    private @Nullable Contents other;
    private Registration otherHold = Registration.NONE;
    private @Nullable BulkJob drawing;
    private Optional<ComparedPages> compared = Optional.empty();
    private List<PageId> ahead = List.of();
    private final Set<PageId> shifted = new HashSet<>();
    private String otherName = "";
    private Optional<Path> otherFile = Optional.empty();
    private boolean chosen;

    public Changes(DocumentContext context, TextSource text) {
        this.context = context;
        differences = new Answers<>(
                context,
                page -> page,
                this::workOut,
                Answers.Limits.of(MOST_ASKED, MOST_DIFFERENCES_KEPT),
                this::found);
        // A page that cannot be drawn equals no other, so that a difference is never missed.
        this.fingerprints = new PageSurvey<>(
                context,
                Operation.Kind.COMPARE,
                (source, page) -> {
                    EngineWork<String> reading = text.reading(source, page);
                    Render look = Render.whole(ComparedPages.raster(page, FINGERPRINT_SCALE));
                    return (engine, terms) -> {
                        String words = reading.run(engine, terms);
                        return engine.call(
                                        source,
                                        new TakeFingerprint(
                                                look, !RawText.bodyOf(words).isBlank()),
                                        terms)
                                .with(words);
                    };
                },
                page -> new Fingerprint(page.version() << 32 | page.index(), 0));
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() == DocumentEvent.Cause.RELOADED) {
                followReload(changed.before());
            }
        });
    }

    /** {@link Comparison#NONE} until one is complete. */
    public Comparison comparison() {
        return compared.map(ComparedPages::comparison).orElse(Comparison.NONE);
    }

    /** Empty until a comparison is complete. */
    public Optional<ComparedPages> compared() {
        return compared;
    }

    /** A changed page becomes a shifted one once it is known to have no other change. */
    public Optional<Comparison.Mark> markOf(PageId page) {
        return comparison().markOf(page, shifted);
    }

    /** "2 pages changed, 1 shifted". */
    public String describe() {
        return comparison().describe(shifted);
    }

    /** Empty until it is known how the page lies on its earlier version, and for a page that was not compared. */
    public Optional<Overlay> overlayOf(PageId page) {
        Optional<PageChanges> changes = of(page);
        return compared.filter(pages -> pages.comparison().after().withId(page).isPresent()
                        && (changes.isPresent() || !comparison().isChanged(page)))
                .map(pages -> pages.overlayOf(page, changes));
    }

    /** Whether the reader asked for this comparison, rather than a reload. */
    public boolean isChosen() {
        return chosen;
    }

    /** Whether there is a comparison to show, or to end. */
    public boolean exists() {
        return chosen || !comparison().isEmpty();
    }

    public boolean isRunning() {
        return fingerprints.isRunning();
    }

    /** The file of a page of the other version, which views show beside the document's own. */
    public Optional<Source> sourceOf(PageId page) {
        return compared.flatMap(pages -> pages.earlier().findSourceOf(page));
    }

    /** The other version is taken as the earlier one. */
    public void compareWith(OpenFile earlier) {
        otherName = earlier.name();
        otherFile =
                Optional.of(earlier.source()).filter(source -> !source.isMade()).map(Source::file);
        compare(earlier.contents(), true);
    }

    /** Empty unless the reader chose one that is on the disk. */
    public Optional<Path> otherFile() {
        return otherFile.filter(any -> chosen);
    }

    public boolean earlierNeededPassword() {
        return other != null
                && other.sources().stream()
                        .anyMatch(source -> !source.password().isEmpty());
    }

    /** For people. */
    public String earlierName() {
        return chosen ? otherName : "the previous version";
    }

    public void end() {
        chosen = false;
        drop();
    }

    /** Where a changed page of the document differs. Empty for any other page, and until it has been worked out. */
    public Optional<PageChanges> of(PageId page) {
        return comparison().isChanged(page)
                ? differences.get(page).or(() -> differences.fault(page).map(reason -> PageChanges.SOMEWHERE))
                : Optional.empty();
    }

    /** Draws pages as the overlay shows them now. Empty if there is no comparison. */
    public Optional<PageDrawing> overlayDrawing() {
        return compared.map(
                pages -> new OverlayDrawing(pages, context.copy().get().markedContents(), known()));
    }

    /** Works out the changes of every page. There must be a comparison. */
    public void list(Consumer<ChangeList> onListed, Consumer<String> onFault) {
        ComparedPages pages = compared.orElseThrow();
        Pages later = pages.later().pages();
        Map<PageId, PageChanges> found = known();
        PageRun run = new PageRun(
                context, Operation.Kind.LIST_CHANGES, Rank.BULK, pages.both(), () -> onFault.accept("it was stopped"));
        run.add(
                pages.later(),
                IntStream.range(0, later.count())
                        .filter(at -> pages.comparison().isChanged(later.get(at).id())
                                && !found.containsKey(later.get(at).id())),
                at -> (engine, terms) ->
                        pages.changesOf(later.get(at).id(), engine, terms).inBrief(),
                (at, changes) -> found.put(later.get(at).id(), changes),
                (at, reason) -> {
                    run.close();
                    onFault.accept("page " + later.nameAt(at) + " could not be compared: " + reason);
                });
        run.finishWith(() -> {
            if (compared.equals(Optional.of(pages))) {
                onListed.accept(ChangeList.of(pages.comparison(), found));
            } else {
                onFault.accept("the comparison has ended");
            }
        });
    }

    private Map<PageId, PageChanges> known() {
        return differences.knownKeys().stream()
                .collect(Collectors.toMap(
                        page -> page, page -> differences.peek(page).orElseThrow()));
    }

    private void drop() {
        fingerprints.stop();
        if (drawing != null) {
            drawing.close();
        }
        drawing = null;
        other = null;
        compared = Optional.empty();
        ahead = List.of();
        shifted.clear();
        differences.clear();

        otherHold.close();
        context.events().publish(new Changed());
    }

    /**
     * Compares the new version with the chosen file, or else with the old version. An old version that was read in
     * place is skipped, since its bytes may be gone and it would take long. So is a file that is as the user has just saved it.
     */
    private void followReload(WorkingCopy earlier) {
        Contents before = earlier.savedContents();
        boolean isAsSaved =
                earlier.saved().stamp().equals(context.copy().get().saved().stamp())
                        && earlier.history().done() > 0;
        if (chosen && other != null) {
            compare(other, true);
        } else if (!isAsSaved
                && before.sources().stream()
                        .allMatch(source -> source.isCopy() && source.stamp().size() <= Source.LARGEST_COPY_BYTES)) {
            compare(before, false);
        } else {
            end();
        }
    }

    private void compare(Contents earlier, boolean onRequest) {
        Registration hold = context.jobs().files().hold(earlier);
        chosen = onRequest;
        drop();
        otherHold = hold;
        other = earlier;

        Contents now = context.copy().get().markedContents();

        BulkJob bulk = context.jobs().startBulk("compare", now);
        drawing = bulk;
        fingerprints.take(
                List.of(now, earlier),
                () -> {
                    List<Fingerprint> before = fingerprintsOf(earlier.pages());
                    List<Fingerprint> after = fingerprintsOf(now.pages());
                    context.computing()
                            .run(
                                    () -> Comparison.of(earlier.pages(), before, now.pages(), after),
                                    result -> show(bulk, new ComparedPages(earlierName(), earlier, now, result)),
                                    reason -> end());
                },
                this::end);
    }

    private void show(BulkJob bulk, ComparedPages result) {
        if (bulk.equals(drawing)) {
            compared = Optional.of(result);
            context.events().publish(new Compared(result.comparison()));
            List<PageId> changed = result.later().pages().stream()
                    .map(Page::id)
                    .filter(result.comparison()::isChanged)
                    .toList();
            ahead = chosen && changed.size() <= MOST_LOOKED_AHEAD ? changed : List.of();
            lookAhead();
        }
    }

    private void found(PageId page) {
        differences.peek(page).filter(PageChanges::isOnlyShifted).ifPresent(changes -> shifted.add(page));
        context.events().publishSoon(new Changed());
        context.mailbox().postLatest(this, this::lookAhead);
    }

    /** It leaves the views room to ask. */
    private void lookAhead() {
        ahead.stream()
                .filter(page -> !differences.isAnswered(page))
                .limit(MOST_ASKED / 2)
                .forEach(differences::get);
    }

    private List<Fingerprint> fingerprintsOf(Pages pages) {
        return IntStream.range(0, pages.count())
                .mapToObj(at -> fingerprints.answer(pages.get(at).id()).orElseThrow())
                .toList();
    }

    private void workOut(PageId id, Consumer<PageChanges> onAnswer, Consumer<String> onFault) {
        BulkJob bulk = requireNonNull(drawing);
        ComparedPages pages = compared.orElseThrow();
        EngineWork<PageChanges> work = (engine, terms) -> pages.changesOf(id, engine, terms);
        bulk.addNext(new BulkJob.Step<>(
                context.contents().sourceOf(id),
                id,
                Rank.BULK.longestPage(),
                work,
                found -> {
                    if (bulk.equals(drawing)) {
                        onAnswer.accept(found);
                    }
                },
                fault -> {
                    if (bulk.equals(drawing)) {
                        onFault.accept(fault.getMessage());
                    }
                }));
    }
}
