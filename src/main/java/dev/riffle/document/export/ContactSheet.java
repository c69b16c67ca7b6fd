package dev.riffle.document.export;

import static java.util.Objects.requireNonNull;

import dev.riffle.formats.Picture;
import dev.riffle.model.Pages;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A grid of pages with their names beneath. The UI thread fills it, and only then does a worker assemble it. */
final class ContactSheet {
    private static final int FEWEST_ROWS = 4;
    private static final int BACKGROUND = 0xFFE8E8E8;
    private static final Color FRAME = new Color(0xB8B8B8);
    private static final Color INK = new Color(0x303030);

    private final List<Integer> positions;
    private final int columns;
    private final Pages pages;
    private final IntFunction<Raster> rasters;
    private final int cellWidth;
    private final int cellHeight;

    /** The size of the type, and the space between cells. */
    private final int em;

    private final Map<Integer, Optional<Pixels>> cells = new HashMap<>();

    private boolean complete;

    private ContactSheet(List<Integer> positions, int columns, Pages pages, IntFunction<Raster> rasters) {
        this.positions = positions;
        this.columns = Math.min(columns, positions.size());
        this.pages = pages;
        this.rasters = rasters;
        this.cellWidth = positions.stream()
                .mapToInt(at -> rasters.apply(at).width())
                .max()
                .orElseThrow();
        this.cellHeight = positions.stream()
                .mapToInt(at -> rasters.apply(at).height())
                .max()
                .orElseThrow();
        this.em = Math.max(11, Math.max(cellWidth, cellHeight) / 20);
    }

    /** As many sheets as the pages need, each with as many rows as columns, but at least four. */
    static List<ContactSheet> holding(List<Integer> positions, int columns, Pages pages, IntFunction<Raster> rasters) {
        int perSheet = columns * Math.max(columns, FEWEST_ROWS);
        return IntStream.iterate(0, from -> from < positions.size(), from -> from + perSheet)
                .mapToObj(from -> positions.subList(from, Math.min(from + perSheet, positions.size())))
                .map(part -> new ContactSheet(part, columns, pages, rasters))
                .toList();
    }

    List<Integer> positions() {
        return positions;
    }

    Rect bounds() {
        int rows = (positions.size() + columns - 1) / columns;
        return new Rect(0, 0, em + columns * columnPitch(), em + rows * rowPitch());
    }

    /** Takes a page's pixels, which are empty if it failed. Returns whether that was the last one missing. */
    boolean fill(int position, Optional<Pixels> pixels) {
        cells.put(position, pixels);
        complete = cells.size() == positions.size();
        return complete;
    }

    /** Drops the pages of a sheet that will never be complete, and returns how many there were. */
    int abandon() {
        int filled = complete ? 0 : cells.size();
        if (!complete) {
            cells.clear();
        }
        return filled;
    }

    Picture assemble(double pixelsPerPoint) {
        BufferedImage sheet = new BufferedImage(bounds().width(), bounds().height(), BufferedImage.TYPE_INT_RGB);
        int[] argb = ((DataBufferInt) sheet.getRaster().getDataBuffer()).getData();
        Arrays.fill(argb, BACKGROUND);
        Graphics2D pen = sheet.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, em));
        for (int at = 0; at < positions.size(); at++) {
            drawCell(sheet, pen, positions.get(at), em + at % columns * columnPitch(), em + at / columns * rowPitch());
        }
        pen.dispose();
        cells.clear();
        return new Picture(IntBuffer.wrap(argb), sheet.getWidth(), sheet.getHeight(), pixelsPerPoint);
    }

    private void drawCell(BufferedImage sheet, Graphics2D pen, int position, int left, int top) {
        Raster raster = rasters.apply(position);
        int x = left + (cellWidth - raster.width()) / 2;
        int y = top + cellHeight - raster.height();
        Optional<Pixels> pixels = requireNonNull(cells.get(position));
        pen.setClip(left - em / 2, top - 1, columnPitch(), rowPitch());
        pen.setColor(FRAME);
        pen.drawRect(x - 1, y - 1, raster.width() + 1, raster.height() + 1);
        pixels.ifPresent(page -> sheet.getRaster().setDataElements(x, y, page.width(), page.height(), page.argb()));

        String name = pages.nameAt(position) + (pixels.isPresent() ? "" : " (failed)");
        FontMetrics metrics = pen.getFontMetrics();
        pen.setColor(INK);
        pen.drawString(name, left + (cellWidth - metrics.stringWidth(name)) / 2, top + cellHeight + em * 4 / 3);
    }

    private int columnPitch() {
        return cellWidth + em;
    }

    private int rowPitch() {
        return cellHeight + em * 5 / 2;
    }
}
