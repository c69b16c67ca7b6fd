package dev.riffle.document.export;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.formats.Picture;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.PageDrawing;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.ImageSize;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Tile;
import dev.riffle.protocol.Encode;
import dev.riffle.protocol.Render;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** The steps that write one file's pages. A page that fails is reported, and the others go on. */
final class FileExport {
    private final Path file;
    private final Contents contents;
    private final String stem;
    private final ExportSettings settings;
    private final Optional<PageDrawing> drawing;
    private final BulkJob bulk;
    private final ExportProgress progress;
    private final Runnable onEnd;
    private List<ContactSheet> sheets = List.of();
    private int pagesLeft;

    /** Once an image could not be written, as on a full disk, no more are tried. */
    private boolean unwritable;

    FileExport(
            Path file,
            Contents contents,
            String stem,
            ExportSettings settings,
            Optional<PageDrawing> drawing,
            BulkJob bulk,
            ExportProgress progress,
            Runnable onEnd) {
        this.drawing = drawing;
        this.file = file;
        this.contents = contents;
        this.stem = stem;
        this.settings = settings;
        this.bulk = bulk;
        this.progress = progress;
        this.onEnd = onEnd;
    }

    void start() {
        int count = contents.pages().count();
        settings.pages().beyond(count).ifPresent(complaint -> progress.failed(file, complaint));
        List<Integer> positions = possible(settings.pages().positions(count));
        pagesLeft = positions.size();
        progress.fileHas(pagesLeft);
        if (positions.isEmpty()) {
            onEnd.run();
        } else if (settings.sheetColumns() == 0) {
            add(positions.iterator(), this::imageStep);
        } else {
            addSheets(positions);
        }
    }

    /** Leaves out the pages that would be too large, with one message for them all. */
    private List<Integer> possible(List<Integer> positions) {
        List<Integer> tooLarge = positions.stream()
                .filter(position -> !fits(raster(position).bounds()))
                .toList();
        if (!tooLarge.isEmpty()) {
            String others = tooLarge.size() == 1 ? "" : " and " + (tooLarge.size() - 1) + " more";
            progress.failed(
                    file,
                    "page " + Pages.numberAt(tooLarge.get(0)) + others + ": "
                            + tooLarge(raster(tooLarge.get(0)).bounds()));
        }
        return positions.stream()
                .filter(position -> fits(raster(position).bounds()))
                .toList();
    }

    private BulkJob.Step<?> imageStep(int position) {
        Path image = target(padded(Pages.numberAt(position), contents.pages().count()));
        return step(
                position,
                (engine, terms) -> writePage(engine, terms, position, image),
                written -> imageWritten(1),
                fault -> {
                    report(position, image, fault);
                    pagesEnded(1);
                });
    }

    private void addSheets(List<Integer> positions) {
        sheets = ContactSheet.holding(positions, settings.sheetColumns(), contents.pages(), this::raster);
        Optional<Rect> tooLarge = sheets.stream()
                .map(ContactSheet::bounds)
                .filter(bounds -> !fits(bounds))
                .findFirst();
        if (tooLarge.isPresent()) {
            progress.failed(file, "a sheet of " + settings.sheetColumns() + " columns: " + tooLarge(tooLarge.get()));
            pagesEnded(positions.size());
            return;
        }
        for (int at = 0; at < sheets.size(); at++) {
            ContactSheet sheet = sheets.get(at);
            Path image = target("sheet-" + (at + 1));
            add(sheet.positions().iterator(), position -> cellStep(sheet, image, position));
        }
    }

    private BulkJob.Step<?> cellStep(ContactSheet sheet, Path image, int position) {
        Consumer<Optional<Pixels>> fill = pixels -> {
            if (unwritable) {
                pagesEnded(1);
            } else if (sheet.fill(position, pixels)) {
                bulk.addNext(sheetStep(sheet, image, position));
            }
        };
        return step(position, (engine, terms) -> Optional.of(draw(engine, terms, position)), fill, fault -> {
            report(position, image, fault);
            fill.accept(Optional.empty());
        });
    }

    private BulkJob.Step<?> sheetStep(ContactSheet sheet, Path image, int position) {
        int pages = sheet.positions().size();
        return step(
                position,
                (engine, terms) -> write(
                        image, out -> sheet.assemble(pixelsPerPoint(position)).write(settings.format(), out)),
                written -> imageWritten(pages),
                fault -> {
                    report(position, image, fault);
                    pagesEnded(pages);
                });
    }

    private <T> BulkJob.Step<T> step(
            int position, EngineWork<T> work, Consumer<T> onDone, Consumer<Throwable> onFault) {
        PageId page = contents.pages().get(position).id();
        return new BulkJob.Step<>(contents.sourceOf(page), page, settings.timeout(), work, onDone, onFault);
    }

    private void add(Iterator<Integer> positions, IntFunction<BulkJob.Step<?>> step) {
        bulk.add(new Iterator<BulkJob.Step<?>>() {
            @Override
            public boolean hasNext() {
                // Skipped pages count as ended, or the file would never be closed.
                while (unwritable && positions.hasNext()) {
                    positions.next();
                    pagesEnded(1);
                }
                return positions.hasNext();
            }

            @Override
            public BulkJob.Step<?> next() {
                return step.apply(positions.next());
            }
        });
    }

    private Pixels draw(Engine engine, Supervision terms, int position) throws PdfException {
        return drawing.orElse(PageDrawing.of(contents))
                .draw(new Tile(raster(position), raster(position).bounds()), engine, terms);
    }

    private Path writePage(Engine engine, Supervision terms, int position, Path image)
            throws PdfException, IOException {
        if (drawing.isPresent()) {
            Pixels drawn = draw(engine, terms, position);
            return write(
                    image,
                    out -> new Picture(
                                    IntBuffer.wrap(drawn.argb()),
                                    drawn.width(),
                                    drawn.height(),
                                    pixelsPerPoint(position))
                            .write(settings.format(), out));
        }
        Encode request = new Encode(Render.whole(raster(position)), settings.format(), pixelsPerPoint(position));
        byte[] encoded = engine.call(sourceAt(position), request, terms);
        return write(image, out -> out.write(encoded));
    }

    private static Path write(Path image, WholeFiles.Content content) throws IOException {
        WholeFiles.write(image, content);
        return image;
    }

    private void imageWritten(int pages) {
        progress.imageWritten();
        pagesEnded(pages);
    }

    private void pagesEnded(int pages) {
        pagesLeft -= pages;
        progress.pagesEnded(pages);
        if (pagesLeft == 0) {
            onEnd.run();
        }
    }

    private void report(int position, Path image, Throwable fault) {
        if (!(fault instanceof IOException)) {
            progress.failed(file, "page " + Pages.numberAt(position) + ": " + Reasons.of(fault));
        } else if (!unwritable) {
            unwritable = true;
            pagesEnded(sheets.stream().mapToInt(ContactSheet::abandon).sum());
            progress.failed(
                    file, "could not write " + image + ": " + Reasons.of(fault) + "; the remaining pages were skipped");
        }
    }

    private Source sourceAt(int position) {
        return contents.sourceOf(contents.pages().get(position).id());
    }

    private Raster raster(int position) {
        return Raster.of(contents.pages().get(position), pixelsPerPoint(position));
    }

    private double pixelsPerPoint(int position) {
        return settings.size().pixelsPerPoint(contents.pages().get(position).size());
    }

    private Path target(String suffix) {
        return settings.folder()
                .resolve(stem + "-" + suffix + "." + settings.format().extension());
    }

    private static String padded(int number, int largest) {
        String digits = Integer.toString(number);
        return "0".repeat(Integer.toString(largest).length() - digits.length()) + digits;
    }

    private long mostPixels() {
        return drawing.orElse(PageDrawing.of(contents)).mostPixels();
    }

    private boolean fits(Rect image) {
        return image.area() <= mostPixels() && Math.max(image.width(), image.height()) <= ImageSize.LARGEST_SIDE;
    }

    private String tooLarge(Rect image) {
        return String.format(
                Locale.ENGLISH,
                "%,d × %,d pixels is too large; an image has at most %d million, and %,d a side",
                image.width(),
                image.height(),
                mostPixels() / 1_000_000,
                ImageSize.LARGEST_SIDE);
    }
}
