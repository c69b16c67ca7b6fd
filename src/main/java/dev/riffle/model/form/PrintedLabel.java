package dev.riffle.model.form;

import dev.riffle.model.Sentences;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.text.PageText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the words that a page prints for a field: those before it on its line, or else those just above it. */
public final class PrintedLabel {
    private static final int LONGEST = 60;

    /** In heights of the label's line. */
    private static final double FURTHEST_ABOVE = 1.5;

    private static final Pattern WORD = Pattern.compile("\\p{L}{3}|\\p{IsIdeographic}");

    private PrintedLabel() {}

    public static Optional<String> of(Area field, PageText page) {
        List<PageText.Line> lines = page.lines().stream()
                .filter(line -> WORD.matcher(page.chars(line.span())).find())
                .toList();
        return lines.stream()
                .filter(line -> boxOf(line).middleY() > field.top()
                        && boxOf(line).middleY() < field.bottom()
                        && boxOf(line).left() < field.left())
                .max(Comparator.comparingDouble(line -> boxOf(line).left()))
                .or(() -> lines.stream()
                        .filter(line -> isJustAbove(boxOf(line), field))
                        .max(Comparator.comparingDouble(line -> boxOf(line).bottom())))
                .map(line -> Sentences.oneLine(page.chars(line.span()))
                        .replaceAll("([._…] ?){2,}", " ")
                        .replaceFirst("[\\s:*]+$", "")
                        .strip())
                .map(text -> Sentences.start(text, LONGEST));
    }

    private static boolean isJustAbove(Area line, Area field) {
        return line.middleY() < field.top()
                && field.top() - line.bottom() < FURTHEST_ABOVE * line.height()
                && line.left() < field.right()
                && line.right() > field.left();
    }

    private static Area boxOf(PageText.Line line) {
        return line.quad().bounds();
    }
}
