package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A rubber stamp with one word. Another program's keeps its own look, and is one of these only if it has none. */
final class RubberStamp extends MarkKind {
    // Of a new one, in points.
    private static final double HEIGHT = 36;
    private static final double LETTER_WIDTH = 16;

    private final String word;

    /** Without a word, it stands for all others. */
    RubberStamp(String word, Colour usualColour) {
        super(
                "stamp_" + word.toLowerCase(Locale.ROOT),
                word.isEmpty() ? "Stamp" : word + " stamp",
                "Stamp",
                Form.STAMP,
                usualColour);
        this.word = word;
    }

    /** "NotApproved" says NOT APPROVED. */
    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        double side = Math.min(mark.box().getWidth(), mark.box().getHeight());
        Rectangle2D frame = Paths.inset(mark.box(), side / 20);
        // Draft is the standard's default.
        String words = Stream.of(word, mark.style().name(), "Draft")
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow()
                .replaceFirst("^(SB|SH|#D)(?=\\p{Lu})", "")
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toUpperCase(Locale.ROOT);
        return List.of(
                new MarkPart.Stroke(
                        new RoundRectangle2D.Double(
                                frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight(), side / 4, side / 4),
                        side / 16),
                new MarkPart.Label(words, frame, mark.turn(), 0.6 * side));
    }

    @Override
    public List<Tool> tools() {
        return word.isEmpty()
                ? List.of()
                : List.of(Tool.of(
                        this,
                        Tool.Gesture.CLICK,
                        (blank, click) -> blank.with(click.box(LETTER_WIDTH * (word.length() + 1), HEIGHT, 0))));
    }

    @Override
    public boolean recognises(Entries annotation) {
        boolean hasNoLook = annotation.at("AP").isEmpty();
        boolean isOurs = annotation.at("NM").startsWith(Mark.NAME_PREFIX);
        return super.recognises(annotation)
                && (annotation.at("Name").equals(word) ? hasNoLook || isOurs : hasNoLook && word.isEmpty());
    }

    @Override
    public Map<String, Object> entries() {
        return Map.of("Name", word);
    }
}
