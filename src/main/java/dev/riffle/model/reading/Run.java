package dev.riffle.model.reading;

import dev.riffle.model.Gap;
import dev.riffle.model.geometry.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Words that stand side by side. Its edges are in points, on the page as it is turned to make them level. */
final class Run {
    static final Comparator<Run> FROM_THE_LEFT = (one, other) -> Double.compare(one.left, other.left);
    static final Comparator<Run> FROM_THE_TOP = (one, other) -> Double.compare(one.middle(), other.middle());

    /** In heights of a line. A space is narrower than this, even in a typewriter's font, and a gutter is wider. */
    static final double GUTTER = 0.7;

    /** In heights of a line. Pieces that are nearer than this are one word. */
    private static final double SPACE = 0.12;

    /** In heights of a line. No space is stretched this far. */
    private static final double TAB = 2;

    private final String chars;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<String> gaps = new ArrayList<>();

    double left;
    double right;

    /** The top and the bottom are those of its widest piece, so that an index or a tall bracket does not move it. */
    double top;

    double bottom;

    /** What follows it, once that is known. */
    String gap = Gap.LINE;

    private double widest;

    Run(String chars, Piece piece, Area box) {
        this.chars = chars;
        pieces.add(piece);
        left = box.left();
        right = box.right();
        top = box.top();
        bottom = box.bottom();
        widest = box.width();
    }

    /** Lines from the top, each made of the runs that are level with each other. The runs stay as they are. */
    static List<Run> linesOf(List<Run> runs) {
        List<Run> lines = new ArrayList<>();
        for (List<Run> level : levelled(runs)) {
            level.sort(FROM_THE_LEFT);
            Run line = level.get(0).copy();
            for (Run next : level.subList(1, level.size())) {
                line.append(
                        next,
                        next.left - line.right > TAB * line.height()
                                ? Gap.CELL
                                : line.gapBefore(next.first(), next.left));
            }
            lines.add(line);
        }
        return lines;
    }

    /** The runs of each line, from the top. */
    static List<List<Run>> levelled(List<Run> runs) {
        List<Run> sorted = new ArrayList<>(runs);
        sorted.sort(FROM_THE_TOP);
        List<List<Run>> lines = new ArrayList<>();
        Run main = null;
        for (Run run : sorted) {
            if (main == null || !main.isLevelWith(run.top, run.bottom) || main.liesOver(run)) {
                lines.add(new ArrayList<>());
                main = run;
            }
            lines.get(lines.size() - 1).add(run);
            main = run.width() > main.width() ? run : main;
        }
        return lines;
    }

    /** The usual height of some runs, of which there is at least one. */
    static double heightOf(List<Run> runs) {
        double[] heights = new double[runs.size()];
        Arrays.setAll(heights, at -> runs.get(at).height());
        Arrays.sort(heights);
        return heights[heights.length / 2];
    }

    /** Takes the piece that was drawn next, if that is where the line goes on. */
    boolean take(Piece piece, Area box) {
        double room = box.left() - right;
        double height = Math.min(height(), box.height());
        boolean isLeader = piece.end() == piece.start() + 1 && chars.charAt(piece.start()) == '.' && lastChar() == '.';
        if (room > (isLeader ? TAB : GUTTER) * height
                || room < -height
                || !isLevelWith(box.top(), box.bottom())
                || isCapitalBefore(box.height())
                || isNumber()) {
            return false;
        }
        gaps.add(gapBefore(piece, box.left()));
        pieces.add(piece);
        widen(box.right(), box.top(), box.bottom(), box.width());
        return true;
    }

    void append(Run next, String between) {
        gaps.add(between);
        gaps.addAll(next.gaps);
        pieces.addAll(next.pieces);
        widen(next.right, next.top, next.bottom, next.widest);
    }

    /** Puts a drop capital in front. */
    void beginWith(Run capital) {
        gaps.add(0, String.valueOf(Gap.JOIN));
        pieces.add(0, capital.first());
    }

    /** Whether it is a single capital, perhaps after a quotation mark, that is far higher than some text. */
    boolean isCapitalBefore(double height) {
        return height() > 1.7 * height
                && pieces.size() == 1
                && length() <= 2
                && Character.isUpperCase(lastChar())
                && (length() == 1 || !Character.isLetter(firstChar()));
    }

    /** Whether it is only a whole number, such as that of a line. */
    boolean isNumber() {
        return pieces.size() == 1
                && Character.isDigit(lastChar())
                && length() <= 5
                && firstWord().chars().allMatch(digit -> digit >= '0' && digit <= '9');
    }

    void placeInto(List<Piece.Placed> order) {
        for (int at = 0; at < pieces.size(); at++) {
            order.add(new Piece.Placed(pieces.get(at), at < gaps.size() ? gaps.get(at) : gap));
        }
    }

    double width() {
        return right - left;
    }

    double height() {
        return bottom - top;
    }

    double middle() {
        return (top + bottom) / 2;
    }

    /** Grows in the order of drawing. */
    int drawn() {
        return first().start();
    }

    /** Whether it was drawn straight after the run above it, and goes on with its sentence. */
    boolean readsOnFrom(Run above) {
        int between = first().start() - above.last().end();
        return between >= 0
                && between <= 3
                && startsSmall()
                && !above.endsSentence()
                && above.words() > 1
                && top - above.bottom < 0.7 * height();
    }

    /** Two characters of a script without spaces count as a word. */
    int words() {
        return Gap.isUnspaced(lastChar()) || Gap.isUnspaced(firstChar()) ? length() / 2 : pieces.size();
    }

    char firstChar() {
        return chars.charAt(first().start());
    }

    char lastChar() {
        return chars.charAt(last().end() - 1);
    }

    String firstWord() {
        return chars.substring(first().start(), first().end());
    }

    /** Whether it ends with a hyphen that is part of a word. */
    boolean endsInHyphen() {
        char last = lastChar();
        return (last == '-' || last == '\u2010' || last == '\u00AD')
                && last().end() - last().start() > 1
                && Character.isLetter(chars.charAt(last().end() - 2));
    }

    boolean endsSentence() {
        return ".!?:\"\u201D\u3002".indexOf(lastChar()) >= 0;
    }

    boolean isLeftwards() {
        return isLeftwards(firstChar());
    }

    static boolean isLeftwards(char letter) {
        byte direction = Character.getDirectionality(letter);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }

    /** Whether it may be the rest of a sentence: it starts with a small letter, or in a script that has no capitals. */
    boolean startsSmall() {
        return Character.isLetter(firstChar()) && !Character.isUpperCase(firstChar());
    }

    /** The room that its first word would have needed at the end of the line before. */
    double firstWordWidth() {
        return Gap.isUnspaced(firstChar()) ? 2 * height() : first().quad().width() + 0.3 * height();
    }

    private int length() {
        int length = 0;
        for (Piece piece : pieces) {
            length += piece.end() - piece.start();
        }
        return length;
    }

    private Run copy() {
        Run copy = new Run(chars, first(), new Area(left, top, right, bottom));
        copy.pieces.addAll(pieces.subList(1, pieces.size()));
        copy.gaps.addAll(gaps);
        copy.widest = widest;
        return copy;
    }

    private String gapBefore(Piece next, double nextLeft) {
        int end = last().end();
        if (next.start() == end + 1 && (chars.charAt(end) == ' ' || chars.charAt(end) == Gap.JOIN)) {
            return chars.charAt(end) == ' ' ? Gap.SPACE : "";
        }
        return Math.abs(nextLeft - right) < SPACE * height() ? "" : Gap.SPACE;
    }

    private void widen(double otherRight, double otherTop, double otherBottom, double width) {
        right = Math.max(right, otherRight);
        if (width > widest) {
            widest = width;
            top = otherTop;
            bottom = otherBottom;
        }
    }

    private boolean isLevelWith(double otherTop, double otherBottom) {
        return Math.min(bottom, otherBottom) - Math.max(top, otherTop)
                >= 0.5 * Math.min(height(), otherBottom - otherTop);
    }

    private boolean liesOver(Run other) {
        return Math.min(right, other.right) - Math.max(left, other.left) > 2 * height();
    }

    private Piece first() {
        return pieces.get(0);
    }

    private Piece last() {
        return pieces.get(pieces.size() - 1);
    }
}
