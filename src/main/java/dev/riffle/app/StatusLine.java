package dev.riffle.app;

import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.pipeline.Activity;
import dev.riffle.pipeline.OpenDocument;
import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A quiet line over the foot of the page. It is there only while a render is slow or stopped. */
final class StatusLine extends HBox {
    private final Label text = new Label();
    private final Hyperlink link = new Hyperlink();

    StatusLine(OpenDocument document) {
        getStyleClass().add("status-line");
        getChildren().addAll(text, link);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setVisible(false);
        link.setFocusTraversable(false);
        document.addListener(() -> update(document));
    }

    private void update(OpenDocument document) {
        Activity activity = document.activity();
        List<PageId> slow = activity.slowPages();
        if (!slow.isEmpty()) {
            Pages pages = document.state().pages();
            String what = slow.size() == 1
                    ? "page " + pages.nameAt(pages.clamp(slow.get(0).index()))
                    : Sentences.count(slow.size(), "page");
            show("Rendering " + what + "…", "Stop", Action.ESCAPE, document::stop);
        } else if (activity.stopped() > 0) {
            show(
                    "Stopped " + Sentences.count(activity.stopped(), "render"),
                    "Resume",
                    Action.RESUME,
                    document::resumeAll);
        } else {
            setVisible(false);
        }
    }

    private void show(String status, String offer, Action key, Runnable action) {
        text.setText(status);
        link.setText(offer + " (" + key.keyText() + ")");
        link.setOnAction(event -> action.run());
        setVisible(true);
    }
}
