package dev.riffle.model;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How pages lie on their sheets. The preview, a PDF for the printer and a job of pictures all follow it.
 *
 * @param paper upright
 * @param fit whether a page that has a sheet to itself is scaled to the paper, or keeps its true size
 * @param rightToLeft whether the document is bound on the right
 */
public record PrintLayout(PageSize paper, boolean fit, PrintOptions options, boolean rightToLeft) {
    /** Few printers reach nearer to the edge. */
    public static final double MARGIN_POINTS = 12;

    /**
     * One side of a sheet.
     *
     * @param size the paper as it is held for reading
     * @param turn how that must be turned to be upright, as the printer takes it
     */
    public record Sheet(PageSize size, Rotation turn, List<Cell> cells) {}

    /** The page at an index of those that are printed. Its area is in fractions of the sheet as it is read, and may reach beyond it. */
    public record Cell(int index, Area area, double scale) {}

    /** The sizes are those of the pages that are printed, of which there must be one. */
    public List<Sheet> sheetsFor(List<PageSize> pages) {
        PrintOptions.PerSheet perSheet = options.perSheet();
        boolean isBooklet = perSheet == PrintOptions.PerSheet.BOOKLET;
        int slots = isBooklet ? (pages.size() + 3) / 4 * 4 : pages.size();
        PageSize usual = Collections.max(
                        pages.stream()
                                .collect(Collectors.groupingBy(size -> size, LinkedHashMap::new, Collectors.counting()))
                                .entrySet(),
                        Map.Entry.comparingByValue())
                .getKey();
        List<Sheet> sheets = new ArrayList<>();
        for (int first = 0; first < slots; first += perSheet.count()) {
            int side = sheets.size();
            List<Integer> indexes = isBooklet
                    ? side % 2 == 0 ? List.of(slots - 1 - side, side) : List.of(side, slots - 1 - side)
                    : IntStream.range(first, first + perSheet.count()).boxed().toList();
            sheets.add(
                    sheetOf(indexes, pages, isBooklet || isBestWide(perSheet.count() == 1 ? pages.get(first) : usual)));
        }
        return sheets;
    }

    private boolean isBestWide(PageSize page) {
        boolean cellsAreTall =
                paper.heightPoints() / options.perSheet().along > paper.widthPoints() / options.perSheet().across;
        return (page.widthPoints() > page.heightPoints()) == cellsAreTall;
    }

    /** An index beyond the pages leaves its cell empty. */
    private Sheet sheetOf(List<Integer> indexes, List<PageSize> pages, boolean isWide) {
        Rotation turn = isWide ? Rotation.LEFT : Rotation.NONE;
        PageSize size = turn.turn(paper);
        int columns = isWide ? options.perSheet().along : options.perSheet().across;
        int rows = indexes.size() / columns;
        double gap = indexes.size() == 1 || options.perSheet() == PrintOptions.PerSheet.BOOKLET ? 0 : MARGIN_POINTS / 2;
        double width = (size.widthPoints() - 2 * MARGIN_POINTS) / columns;
        double height = (size.heightPoints() - 2 * MARGIN_POINTS) / rows;
        List<Cell> cells = new ArrayList<>();
        for (int at = 0; at < indexes.size(); at++) {
            if (indexes.get(at) < pages.size()) {
                PageSize page = pages.get(indexes.get(at));
                double scale = fit || indexes.size() > 1 ? page.scaleToFit(width - gap, height - gap) : 1;
                int column = rightToLeft ? columns - 1 - at % columns : at % columns;
                double x = (MARGIN_POINTS + (column + 0.5) * width) / size.widthPoints();
                double y = (MARGIN_POINTS + (Math.floorDiv(at, columns) + 0.5) * height) / size.heightPoints();
                double across = scale * page.widthPoints() / size.widthPoints() / 2;
                double down = scale * page.heightPoints() / size.heightPoints() / 2;
                cells.add(new Cell(indexes.get(at), new Area(x - across, y - down, x + across, y + down), scale));
            }
        }
        return new Sheet(size, turn, cells);
    }
}
