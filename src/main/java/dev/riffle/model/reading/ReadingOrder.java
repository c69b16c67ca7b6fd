package dev.riffle.model.reading;

import dev.riffle.model.Gap;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Puts a page's words into the order that people read them in.
 *
 * <ol>
 *   <li>Words are grouped by their angle. The angle with the most text is read first, and each is laid out as if level.
 *   <li>Words that were drawn one after another and stand side by side become a {@link Run}.
 *   <li>From the top, lines that share a gutter become a {@link Section}: numbered lines, columns or a {@link Table}.
 *       Each column is read in the same way.
 *   <li>The lines between the sections are made into {@link Paragraphs}.
 * </ol>
 */
final class ReadingOrder {
    /** The cosine of six degrees. The lines of a scan's recognised text differ by less. */
    private static final double SAME_ANGLE = 0.9945;

    /** A page with more is a map or a drawing, and keeps the order of drawing. */
    private static final int MOST_RUNS = 8000;

    private static final int DEEPEST_COLUMN = 8;

    private ReadingOrder() {}

    /** The pieces are in the order of drawing, and each is given back once. */
    static List<Piece.Placed> of(String chars, List<Piece> pieces) {
        List<Piece.Placed> order = new ArrayList<>(pieces.size());
        for (List<Piece> parallel : byAngle(pieces)) {
            List<Run> runs = runsOf(chars, parallel);
            List<Run> lines = runs.size() > MOST_RUNS ? runs : read(withCapitalsJoined(runs), 0);
            Run last = lines.get(lines.size() - 1);
            last.gap = last.gap.endsWith(Gap.BLOCK) ? last.gap : Gap.BLOCK;
            lines.forEach(line -> line.placeInto(order));
        }
        return order;
    }

    private static List<List<Piece>> byAngle(List<Piece> pieces) {
        List<List<Piece>> groups = new ArrayList<>();
        for (Piece piece : pieces) {
            int group = 0;
            while (group < groups.size()
                    && !areParallel(groups.get(group).get(0).quad(), piece.quad())) {
                group++;
            }
            if (group == groups.size()) {
                groups.add(new ArrayList<>());
            }
            groups.get(group).add(piece);
        }
        groups.sort((one, other) -> other.size() - one.size());
        return groups;
    }

    private static boolean areParallel(Quad one, Quad other) {
        return (one.alongY() == 0 && other.alongY() == 0 && one.alongX() * other.alongX() > 0)
                || !(one.alongX() * other.alongX() + one.alongY() * other.alongY()
                        < SAME_ANGLE * one.width() * other.width());
    }

    private static List<Run> runsOf(String chars, List<Piece> pieces) {
        double alongX = 1e-9;
        double alongY = 0;
        for (Piece piece : pieces) {
            alongX += piece.quad().alongX();
            alongY += piece.quad().alongY();
        }
        double slope = slopeOf(pieces);
        double tiltedX = alongX - slope * alongY;
        alongY += slope * alongX;
        alongX = tiltedX;
        double length = Math.hypot(alongX, alongY);
        Quad levelling = new Quad(0, 0, alongX / length, -alongY / length, alongY / length, alongX / length);
        List<Run> runs = new ArrayList<>();
        for (Piece piece : pieces) {
            Area box = alongY == 0 && alongX > 0 ? piece.quad().bounds() : levelled(piece.quad(), levelling);
            if (runs.isEmpty() || !runs.get(runs.size() - 1).take(piece, box)) {
                runs.add(new Run(chars, piece, box));
            }
        }
        return runs;
    }

    private static Area levelled(Quad word, Quad levelling) {
        Quad middle = levelling.part(Area.at(word.middleX(), word.middleY()));
        return new Area(-word.width() / 2, -word.height() / 2, word.width() / 2, word.height() / 2)
                .moved(middle.x(), middle.y());
    }

    /** The words of a tilted scan are often level, and go up or down in steps. Indexes go both ways, and so give 0. */
    private static double slopeOf(List<Piece> pieces) {
        double run = 0;
        double drop = 0;
        int steps = 0;
        int downwards = 0;
        for (int at = 1; at < pieces.size(); at++) {
            Quad word = pieces.get(at - 1).quad();
            Quad next = pieces.get(at).quad();
            if (word.downX() != next.downX() || word.downY() != next.downY() || word.y() != next.y()) {
                double step = word.down(next.middleX(), next.middleY()) - 0.5;
                boolean isStep = Math.abs(step) > 0.1
                        && Math.abs(step) < 0.7
                        && Math.abs(word.along(next.x(), next.y()) - 1) * word.width() < word.height();
                steps += isStep ? 1 : 0;
                downwards += isStep && step > 0 ? 1 : 0;
                drop += isStep ? step * word.height() : 0;
            }
            run += Math.abs(word.alongX()) + Math.abs(word.alongY());
        }
        // The spaces add about 15% to the width of the words.
        return steps >= 4 && 20 * steps > pieces.size() && 6 * Math.min(downwards, steps - downwards) < steps
                ? drop / (1.15 * run)
                : 0;
    }

    /** A drop capital goes in front of the top line beside it, and those lines no longer count as indented. */
    private static List<Run> withCapitalsJoined(List<Run> runs) {
        List<Run> left = new ArrayList<>();
        for (Run capital : runs) {
            List<Run> beside = capital.isCapitalBefore(0) ? linesBeside(capital, runs) : List.of();
            if (beside.isEmpty()
                    || !(beside.get(0).startsSmall()
                            || beside.get(0).firstWord().matches("\\p{Lu}+\\p{P}?"))) {
                left.add(capital);
            } else {
                beside.get(0).beginWith(capital);
                beside.forEach(line -> line.left = capital.left);
            }
        }
        return left;
    }

    private static List<Run> linesBeside(Run capital, List<Run> runs) {
        return runs.stream()
                .filter(run -> Math.abs(run.left - capital.right) < run.height()
                        && run.middle() > capital.top
                        && run.middle() < capital.bottom
                        && capital.isCapitalBefore(run.height())
                        && !run.isCapitalBefore(0))
                .sorted(Run.FROM_THE_TOP)
                .toList();
    }

    /** Lines and cells, in order and each with its gap. */
    private static List<Run> read(List<Run> runs, int depth) {
        List<List<Run>> levels = Run.levelled(runs);
        List<Run> order = new ArrayList<>();
        Paragraphs plain = new Paragraphs(runs);
        int done = 0;
        for (int at = 0; at < levels.size() && depth < DEEPEST_COLUMN; at++) {
            Optional<Section> found = Section.startingAt(levels, at, done);
            if (found.isPresent()) {
                Section section = found.get();
                List<List<Run>> columns = section.columns();
                Section taken = columns.isEmpty() ? section.asTable() : section;
                order.addAll(plain.of(levels.subList(done, taken.from())));
                if (columns.isEmpty()) {
                    order.addAll(new Table(taken).cells());
                }
                addColumns(columns, order, depth);
                done = taken.to();
                at = done - 1;
            }
        }
        order.addAll(plain.of(levels.subList(done, levels.size())));
        return order;
    }

    private static void addColumns(List<List<Run>> columns, List<Run> order, int depth) {
        Run foot = null;
        for (List<Run> column : columns) {
            List<Run> lines = read(column, depth + 1);
            if (foot != null
                    && foot.words() > 2
                    && !foot.endsSentence()
                    && lines.get(0).startsSmall()
                    && foot.height() > 0.92 * lines.get(0).height()) {
                foot.gap = Paragraphs.wrapBetween(foot, lines.get(0));
            }
            order.addAll(lines);
            foot = lines.get(lines.size() - 1);
        }
    }
}
