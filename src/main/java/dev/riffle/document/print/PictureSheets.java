package dev.riffle.document.print;

import static java.util.Objects.requireNonNull;

import dev.riffle.formats.PlainPdf;
import dev.riffle.model.Page;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Tile;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.InflaterInputStream;

/** A print job of pictures, gathered in any order in a file that ends up as a PDF. Safe on any thread that may do I/O. */
final class PictureSheets implements AutoCloseable {
    static final double DOTS_PER_POINT = 300 / PageSize.POINTS_PER_INCH;

    private record Stored(int width, int height, long offset) {}

    private final Path file;
    private final OutputStream out;
    private final PlainPdf pdf;
    private final Map<Integer, Stored> pictures = new ConcurrentHashMap<>();
    private final PrintLayout layout;
    private final List<Page> pages;
    private final List<PrintLayout.Sheet> sheets;

    PictureSheets(Path empty, PrintLayout layout, List<Page> pages) throws IOException {
        this.file = empty;
        this.out = Files.newOutputStream(empty);
        this.pdf = new PlainPdf(out);
        this.layout = layout;
        this.pages = pages;
        sheets = layout.sheetsFor(pages.stream().map(Page::size).toList());
    }

    /** Draws a part of a page, on a worker. */
    interface Drawing {
        Pixels of(Tile part) throws PdfException;
    }

    /** Of a sheet that is empty, it is the first of all. */
    Page firstPageOf(int sheet) {
        return pages.get(sheets.get(sheet).cells().stream()
                .mapToInt(PrintLayout.Cell::index)
                .min()
                .orElse(0));
    }

    int count() {
        return sheets.size();
    }

    void put(int sheet, Drawing drawing) throws IOException, PdfException {
        PrintLayout.Sheet planned = sheets.get(sheet);
        PageSize dots = layout.paper().scaled(DOTS_PER_POINT);
        Rect paper = new Rect(0, 0, (int) dots.widthPoints(), (int) dots.heightPoints());
        Map<Rect, Pixels> drawn = new HashMap<>();
        for (PrintLayout.Cell cell : planned.cells()) {
            Page page = pages.get(cell.index()).turned(planned.turn());
            Raster raster = Raster.of(
                    page, cell.scale() * DOTS_PER_POINT, layout.options().look());
            Area area = cell.area().turned(planned.turn());
            Rect whole = new Rect(
                    (int) Math.round(area.left() * paper.width()),
                    (int) Math.round(area.top() * paper.height()),
                    raster.width(),
                    raster.height());
            Rect onPaper = whole.intersection(paper);
            drawn.put(onPaper, drawing.of(new Tile(raster, onPaper.relativeTo(whole))));
        }
        PlainPdf.Picture picture = PlainPdf.Picture.deflated(paper.width(), paper.height(), false, y -> {
            int[] row = new int[paper.width()];
            drawn.forEach((place, pixels) -> {
                if (y >= place.y() && y < place.bottom()) {
                    System.arraycopy(pixels.argb(), (y - place.y()) * place.width(), row, place.x(), place.width());
                }
            });
            return row;
        });
        pictures.put(
                sheet,
                new Stored(
                        paper.width(),
                        paper.height(),
                        pdf.add(sheet, layout.paper(), Rotation.NONE, picture, layout.paper())));
    }

    BufferedImage read(int sheet) throws IOException {
        Stored stored = requireNonNull(pictures.get(sheet));
        BufferedImage image = new BufferedImage(stored.width(), stored.height(), BufferedImage.TYPE_3BYTE_BGR);
        try (InputStream in = new InflaterInputStream(
                Channels.newInputStream(FileChannel.open(file).position(stored.offset())))) {
            image.getRaster().setDataElements(0, 0, stored.width(), stored.height(), in.readAllBytes());
        }
        return image;
    }

    /** Call it once every sheet has been put. */
    void finish() throws IOException {
        pdf.finish();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
