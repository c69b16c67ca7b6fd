package dev.riffle.document.export;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.ImageFormat;
import dev.riffle.model.ImageSize;
import dev.riffle.model.Page;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.protocol.Encode;
import dev.riffle.protocol.Render;
import dev.riffle.system.Links;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Takes single things out of a document: a picture of a region, or its cover. */
public final class Extracts {
    /** A pasted picture should survive being printed, whatever the zoom was when it was copied. */
    private static final double LEAST_PIXELS_PER_POINT = 200 / PageSize.POINTS_PER_INCH;

    private static final double MOST_PIXELS = 24e6;

    /** A file manager shows its usual icon while it waits for the cover. */
    private static final Duration LONGEST_COVER = Duration.ofSeconds(20);

    private Extracts() {}

    /** Writes the first page as a PNG. */
    public static void saveCover(BulkJob bulk, OpenFile opened, ImageSize size, Path image, Consumer<String> onFault) {
        Page page = opened.pages().get(0);
        double scale = size.pixelsPerPoint(page.size());
        Encode request = new Encode(Render.whole(Raster.of(page, scale)), ImageFormat.PNG, scale);
        bulk.addNext(new BulkJob.Step<>(
                opened.source(),
                page.id(),
                LONGEST_COVER,
                (engine, terms) -> write(image, engine.call(opened.source(), request, terms)),
                written -> {},
                fault -> onFault.accept((fault instanceof IOException ? "could not write " + image : "page 1") + ": "
                        + Reasons.of(fault))));
    }

    /** An earlier image is replaced only by a whole one. Anything else is written in place: a file manager's sandbox may let nothing else be written. */
    private static Path write(Path image, byte[] png) throws IOException {
        if (Files.isRegularFile(image)
                && Files.size(image) > 0
                && Files.isWritable(Links.resolved(image).getParent())) {
            WholeFiles.write(Links.resolved(image), out -> out.write(png));
            return image;
        }
        try {
            return Files.write(image, png);
        } catch (IOException failure) {
            if (Files.isRegularFile(image) && Files.isWritable(image)) {
                Files.write(image, new byte[0]);
            }
            throw failure;
        }
    }

    /** Draws a region for the clipboard. The page is turned as it is shown, but the area is on the unturned page. */
    public static void picture(
            DocumentContext context,
            Page page,
            Area area,
            double shownPixelsPerPoint,
            Consumer<Pixels> onDone,
            Consumer<String> onFault) {
        double squarePoints = area.width()
                * area.height()
                * page.sizeInFile().widthPoints()
                * page.sizeInFile().heightPoints();
        double scale =
                Math.min(Math.max(shownPixelsPerPoint, LEAST_PIXELS_PER_POINT), Math.sqrt(MOST_PIXELS / squarePoints));
        Raster raster = Raster.of(page.with(context.copy().get().editsOf(page.id())), scale);
        Rect part = raster.pixelsOf(area);
        if (part.isEmpty()) {
            onFault.accept("the region is empty");
        } else {
            context.questions()
                    .ask(
                            "region",
                            context.contents(),
                            page.id(),
                            Rank.ANSWER,
                            new Render(raster, List.of(part)),
                            pictures -> onDone.accept(pictures.get(0)),
                            onFault);
        }
    }
}
