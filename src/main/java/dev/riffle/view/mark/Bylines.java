package dev.riffle.view.mark;

import dev.riffle.model.mark.Comment;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javafx.scene.control.Label;

/** The small line that says what a mark is, and who made it when. */
final class Bylines {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH);

    private Bylines() {}

    static Label label() {
        Label label = new Label();
        label.getStyleClass().add("byline");
        return label;
    }

    /** {@code otherwise} stands in for an author who is not known. */
    static String of(String otherwise, Comment comment) {
        return (comment.author().isEmpty() ? otherwise : comment.author())
                + comment.time()
                        .map(time -> " · " + TIME.format(time.atZone(ZoneId.systemDefault())))
                        .orElse("");
    }
}
