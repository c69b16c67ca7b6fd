package dev.riffle.app.open;

import dev.riffle.app.settings.Recent;
import dev.riffle.model.Fault;
import dev.riffle.model.Pages;
import dev.riffle.model.Pixels;
import dev.riffle.model.Sentences;
import dev.riffle.view.FxImages;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A file on the start page: its cover, its name and folder, and where it was left. A click opens it. */
final class RecentFile extends Button {
    /** Of the room for the cover, in layout pixels. */
    static final int SIDE = 64;

    private final StackPane cover = new StackPane(new FontIcon(Feather.FILE));
    private final Label place = new Label();
    private final Optional<Recent> left;
    private final boolean hasEdits;

    RecentFile(Path file, Optional<Recent> left, boolean hasEdits, Runnable open) {
        this.left = left;
        this.hasEdits = hasEdits;
        Label name = new Label(String.valueOf(file.getFileName()));
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        Label folder = new Label(String.valueOf(file.getParent()));
        folder.getStyleClass().add("detail");
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        place.getStyleClass().add(hasEdits ? "unsaved" : "detail");
        say("");
        cover.getStyleClass().add("cover");
        cover.setMinSize(SIDE, SIDE);
        setGraphic(new HBox(cover, new VBox(name, folder, place)));
        getStyleClass().add("recent-file");
        setAccessibleText(file.toString());
        setOnAction(event -> open.run());
    }

    /** The scale is the screen's. */
    void show(Pixels pixels, int pageCount, double scale) {
        ImageView view = new ImageView(FxImages.of(pixels));
        view.setFitWidth(pixels.width() / scale);
        view.setFitHeight(pixels.height() / scale);
        cover.getChildren().setAll(view);
        say(left.map(recent -> recent.place().position())
                .filter(position -> position > 0 && position < pageCount)
                .map(position -> String.format(Locale.ENGLISH, "Page %,d of %,d", Pages.numberAt(position), pageCount))
                .orElse(Sentences.count(pageCount, "page")));
    }

    void show(Fault fault) {
        if (fault == Fault.PASSWORD) {
            cover.getChildren().setAll(new FontIcon(Feather.LOCK));
            say("Needs a password");
        } else if (fault == Fault.UNREADABLE) {
            cover.getChildren().setAll(new FontIcon(Feather.ALERT_CIRCLE));
            say("Moved, deleted or unreadable");
        }
    }

    private void say(String words) {
        place.setText(hasEdits ? "Has unsaved changes" : words);
    }
}
