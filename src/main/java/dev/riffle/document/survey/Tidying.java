package dev.riffle.document.survey;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.GrowingStep;
import dev.riffle.document.state.Operation;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Languages;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.scan.Posture;
import dev.riffle.protocol.FindContent;
import dev.riffle.protocol.FindPosture;
import dev.riffle.protocol.ScannedPage;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds a document's blank pages, sets pages upright, and crops them to their content. */
public final class Tidying {
    /** The content of another page has been found. */
    public record ContentFound() implements DocumentEvent {}

    private static final int MOST_ASKED = 2;
    private static final int MOST_KEPT = 20_000;

    /** What a crop leaves around the content, in points. */
    private static final double MARGIN = 12;

    private final DocumentContext context;
    private final Renderer renderer;
    private final Supplier<GrowingStep> newStep;
    private final PageSurvey<Boolean> blanks;
    private final Answers<ScannedPage, Optional<Area>> contents;

    public Tidying(DocumentContext context, Renderer renderer, Supplier<GrowingStep> newStep) {
        this.context = context;
        this.renderer = renderer;
        this.newStep = newStep;
        blanks = PageSurvey.ofBlanks(context);
        contents = new Answers<>(
                context,
                page -> page.content().id(),
                context.asking(
                        "margins", Rank.COSTLY_ANSWER, page -> page.content().id(), FindContent::new),
                Answers.Limits.of(MOST_ASKED, MOST_KEPT),
                page -> context.events().publishSoon(new ContentFound()));
    }

    /** Has a page's content looked for, unless enough are being looked at. Returns whether that is over. */
    @CanIgnoreReturnValue
    public boolean findContent(Page page) {
        ScannedPage bare = ScannedPage.of(page.bare());
        contents.get(bare);
        return contents.isAnswered(bare);
    }

    /** With its new marks. It is empty until it has been found, and all of a page that could not be looked at. */
    public Optional<Area> contentOf(Page page) {
        ScannedPage bare = ScannedPage.of(page.bare());
        // The content is found with the layers as the file has them.
        return !page.layers().equals(LayerChoice.AS_IN_FILE)
                ? Optional.of(Area.WHOLE)
                : withMarks(
                        page,
                        contents.peek(bare).orElseGet(() -> contents.fault(bare).map(reason -> Area.WHOLE)));
    }

    public PageSurvey<Boolean> blanks() {
        return blanks;
    }

    /** As far as {@link #blanks} has found. A page that has been marked up since is not. */
    public boolean isBlank(PageId page) {
        return blanks.answer(page).orElse(false)
                && context.copy().get().editsOf(page).marks().isEmpty();
    }

    public void setUpright(Positions pages, Languages languages, Consumer<TidyingReport> onEnd) {
        TidyingRun run =
                new TidyingRun(context, Operation.Kind.SET_UPRIGHT, Rank.RECOGNITION, renderer, newStep.get(), onEnd);
        run.start(
                pages, page -> new FindPosture(ScannedPage.of(page.with(PageEdits.NONE)), languages), (page, found) -> {
                    if (found.posture().isEmpty() && !found.isBlank()) {
                        run.leave(page, "not turned, since no words could be read");
                    }
                    found.posture().ifPresent(posture -> {
                        PageEdits edits = context.copy().get().editsOf(page.id());
                        boolean tilts = posture.tilt() != 0
                                && posture.tilt() != edits.content().tilt();
                        boolean isMarked = isMarked(page, found);
                        if (tilts && isMarked) {
                            run.leave(
                                    page,
                                    "not straightened, since annotations, fields or links would no longer line up");
                        }
                        if (posture.turn() != page.rotation() || (tilts && !isMarked)) {
                            run.change(
                                    page,
                                    key -> new Edit.SetUpright(Map.of(
                                            key, isMarked(page, found) ? new Posture(posture.turn(), 0) : posture)));
                        }
                    });
                });
    }

    /** New marks count as content. */
    public void cropToContent(Positions pages, Consumer<TidyingReport> onEnd) {
        TidyingRun run = new TidyingRun(context, Operation.Kind.CROP, Rank.BULK, renderer, newStep.get(), onEnd);
        run.start(
                pages,
                page -> new FindContent(ScannedPage.of(page)),
                (page, content) -> withMarks(page, content)
                        .ifPresentOrElse(
                                box -> run.change(
                                        page,
                                        key -> new Edit.Crop(Map.of(
                                                key, withMargin(box.intersection(Area.WHOLE), page.sizeInFile())))),
                                () -> run.leave(page, "blank, and so not cropped")));
    }

    private Optional<Area> withMarks(Page page, Optional<Area> content) {
        return Stream.concat(
                        content.stream(),
                        context.copy().get().editsOf(page.id()).marks().stream()
                                .map(mark -> mark.extent(page.sizeInFile())))
                .reduce(Area::union);
    }

    private boolean isMarked(Page page, FindPosture.Found found) {
        return found.hasAnnotations()
                || !context.copy().get().editsOf(page.id()).marks().isEmpty();
    }

    private static Area withMargin(Area box, PageSize size) {
        double across = Math.max(MARGIN / size.widthPoints(), 1.1 * Edit.Crop.SMALLEST);
        double down = Math.max(MARGIN / size.heightPoints(), 1.1 * Edit.Crop.SMALLEST);
        return box.grown(across, down).intersection(Area.WHOLE);
    }
}
