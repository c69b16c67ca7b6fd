package dev.riffle.model;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.MarkInPoints;
import dev.riffle.model.mark.MarkPart;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * One page of a bundle's index.
 *
 * @param levels how many levels of bookmarks the index lists. It is 0 for a list of something else, which does not follow them.
 */
public record IndexSheet(String title, PageSize paper, int levels, boolean isFirst, List<Line> lines) {
    public static final String TITLE = "Index";
    public static final int MOST_LEVELS = 3;
    public static final int MOST_SHEETS = 100;

    /** The number is what the target is called: its stamp, or else its label. */
    public record Line(int depth, String title, String number, PageKey target) {}

    // In points.
    private static final double MARGIN = 64;
    private static final double HEADING = 44;
    private static final double HEADING_SIZE = 20;
    private static final double SIZE = 11;
    private static final double LEADING = 13;
    private static final double BETWEEN_LINES = 9;
    private static final double INDENT = 18;

    /** Of the size. It is on the wide side, so that a title gets a row too many rather than smaller letters. */
    private static final double LETTER_WIDTH = 0.56;

    public IndexSheet {
        lines = List.copyOf(lines);
    }

    public IndexSheet(PageSize paper, int levels, boolean isFirst, List<Line> lines) {
        this(TITLE, paper, levels, isFirst, lines);
    }

    public static List<IndexSheet> of(int levels, List<Line> lines, PageSize paper) {
        return of(TITLE, levels, lines, paper);
    }

    /** At least one. Lines beyond the most sheets are left out. */
    public static List<IndexSheet> of(String title, int levels, List<Line> lines, PageSize paper) {
        List<IndexSheet> sheets = new ArrayList<>();
        int first = 0;
        do {
            double room = paper.heightPoints() - 2 * MARGIN - HEADING;
            int end = first;
            while (end < lines.size() && ((room -= heightOf(lines.get(end), paper)) >= 0 || end == first)) {
                end++;
            }
            sheets.add(new IndexSheet(title, paper, levels, first == 0, lines.subList(first, end)));
            first = end;
        } while (first < lines.size() && sheets.size() < MOST_SHEETS);
        return sheets;
    }

    /** Where each line lies. */
    public List<Area> areas() {
        List<Area> areas = new ArrayList<>();
        double top = MARGIN + HEADING;
        for (Line line : lines) {
            double bottom = top + heightOf(line, paper);
            areas.add(new Area(
                    MARGIN / paper.widthPoints(),
                    top / paper.heightPoints(),
                    1 - MARGIN / paper.widthPoints(),
                    bottom / paper.heightPoints()));
            top = bottom;
        }
        return areas;
    }

    public List<MarkPart> parts() {
        List<MarkPart> parts = new ArrayList<>();
        double width = paper.widthPoints() - 2 * MARGIN;
        parts.add(text(
                isFirst ? title : title + ", continued",
                MARGIN,
                paper.heightPoints() - MARGIN - HEADING,
                width,
                HEADING,
                HEADING_SIZE,
                0));
        List<Area> areas = areas();
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            Rectangle2D box = MarkInPoints.boxOf(areas.get(at), paper);
            double height = box.getHeight() - BETWEEN_LINES / 4;
            parts.add(text(
                    line.title(),
                    MARGIN + INDENT * line.depth(),
                    box.getY(),
                    roomForTitle(line, paper),
                    height,
                    SIZE,
                    0));
            parts.add(text(
                    line.number(),
                    box.getMaxX() - roomForNumber(line),
                    box.getY(),
                    roomForNumber(line),
                    height,
                    SIZE,
                    2));
            parts.add(new MarkPart.Stroke(new Line2D.Double(box.getX(), box.getY(), box.getMaxX(), box.getY()), 0.2));
        }
        return parts;
    }

    private static MarkPart text(
            String text, double x, double y, double width, double height, double size, int alignment) {
        return new MarkPart.Text(
                text, new Rectangle2D.Double(x, y, width, height), Rotation.NONE, size, alignment, false);
    }

    private static double heightOf(Line line, PageSize paper) {
        return BETWEEN_LINES + LEADING * Math.max(1, Math.ceil(widthOf(line.title()) / roomForTitle(line, paper)));
    }

    private static double roomForTitle(Line line, PageSize paper) {
        return paper.widthPoints() - 2 * MARGIN - INDENT * line.depth() - roomForNumber(line);
    }

    private static double roomForNumber(Line line) {
        return Math.min(1.3 * widthOf(line.number()) + INDENT, 3 * MARGIN);
    }

    private static double widthOf(String text) {
        return LETTER_WIDTH
                * SIZE
                * text.chars()
                        .map(letter -> Gap.isUnspaced((char) letter) ? 2 : 1)
                        .sum();
    }
}
