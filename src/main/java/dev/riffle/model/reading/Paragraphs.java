package dev.riffle.model.reading;

import dev.riffle.model.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells where the lines of a column wrap, where a paragraph ends, and where a block does. */
final class Paragraphs {
    /** In heights of a line, from one line to the next. Double spacing is less. */
    private static final double WIDEST_PITCH = 2.6;

    /** In heights of a line. A line of this width that ends where its neighbour does is justified. */
    private static final double LONG_LINE = 12;

    private static final Pattern LABEL = Pattern.compile(
            "[\u2022\u2023\u25A0-\u25FF\u2013*\uF0A7\uF0B7-]|\\(?(\\d{1,2}|[a-z]|[ivx]+)\\)|\\[\\d+]|(\\d{1,2}|[QA])\\.");

    private final double columnLeft;
    private final double columnRight;

    Paragraphs(List<Run> column) {
        double left = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        for (Run run : column) {
            left = Math.min(left, run.left);
            right = Math.max(right, run.right);
        }
        columnLeft = left;
        columnRight = right;
    }

    static String wrapBetween(Run line, Run next) {
        return line.endsInHyphen() && Character.isLetterOrDigit(next.firstChar())
                ? String.valueOf(Gap.HYPHEN)
                : Gap.WRAP;
    }

    /** The lines, each with its gap. */
    List<Run> of(List<List<Run>> levels) {
        List<Run> lines = new ArrayList<>();
        levels.forEach(level -> lines.addAll(Run.linesOf(level)));
        for (int start = 0, end = 1; end <= lines.size(); end++) {
            if (end == lines.size() || beginsBlock(lines, end)) {
                join(lines.subList(start, end));
                start = end;
            }
        }
        return lines;
    }

    private static boolean beginsBlock(List<Run> lines, int at) {
        Run above = lines.get(at - 1);
        Run line = lines.get(at);
        double pitch = pitchAbove(lines, at);
        double around = Math.min(pitchAbove(lines, at - 1), pitchAbove(lines, at + 1));
        boolean goesOn = line.startsSmall() && !above.endsSentence();
        double lower = Math.min(above.height(), line.height());
        return pitch > WIDEST_PITCH * lower
                || pitch > Math.max(around, 0.8 * lower) + (goesOn ? 0.7 : 0.25) * lower
                || (!goesOn && Math.max(above.height(), line.height()) > 1.35 * lower)
                || line.left > above.right
                || line.right < above.left;
    }

    private static double pitchAbove(List<Run> lines, int at) {
        return at < 1 || at >= lines.size()
                ? Double.MAX_VALUE
                : lines.get(at).middle() - lines.get(at - 1).middle();
    }

    private void join(List<Run> block) {
        double right = -Double.MAX_VALUE;
        for (Run line : block) {
            right = Math.max(right, line.right);
        }
        boolean runsOn = !block.subList(0, block.size() - 1).stream().allMatch(Run::endsSentence);
        boolean begins = true;
        for (int at = 0; at + 1 < block.size(); at++) {
            Run line = block.get(at);
            Run next = block.get(at + 1);
            boolean indented = next.left > line.left + 0.6 * line.height() && !next.isLeftwards();
            boolean wraps = (line.endsInHyphen() && next.startsSmall())
                    || (runsOn
                            && isFull(line, next, right)
                            && (!indented || !line.endsSentence() || (begins && line.right > right - line.height()))
                            && !isLabel(next));
            line.gap = wraps ? wrapBetween(line, next) : Gap.LINE;
            begins = !wraps;
        }
        block.get(block.size() - 1).gap = Gap.BLOCK;
    }

    private static boolean isLabel(Run line) {
        return !(line.startsSmall() && line.firstWord().length() > 4)
                && LABEL.matcher(line.firstWord()).matches();
    }

    /**
     * Whether the next line's first word would not have fitted. A block may be narrower than its column, but so are an
     * address and a listing, whose longest line does not wrap.
     */
    private boolean isFull(Run line, Run next, double blockRight) {
        if (line.isLeftwards()) {
            return line.left - next.firstWordWidth() < columnLeft && line.words() > 2;
        }
        double needed = line.right + next.firstWordWidth();
        boolean isLong = line.width() > LONG_LINE * line.height();
        boolean goesOn = next.startsSmall() && (Character.isLetter(line.lastChar()) || line.lastChar() == ',');
        return needed > columnRight
                ? isLong || goesOn || (line.words() > 3 && !line.endsSentence())
                : needed > blockRight - line.height()
                        && line.words() > 3
                        && (goesOn || (isLong && line.words() > 7 && Character.isLetter(line.lastChar())));
    }
}
