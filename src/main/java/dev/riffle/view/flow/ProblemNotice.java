package dev.riffle.view.flow;

import dev.riffle.document.render.RenderProblem;
import dev.riffle.model.Fault;
import dev.riffle.model.Sentences;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says on a page why it is not drawn, and offers another try. Where there is little room, it is an icon and a word. */
final class ProblemNotice extends VBox {
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");
    private static final double FULL_WIDTH = 340;
    private static final double FULL_HEIGHT = 200;
    private static final double WORD_WIDTH = 84;

    private final Node icon;
    private final Label word;
    private final List<Node> full;

    ProblemNotice(RenderProblem problem, Runnable retry) {
        Button button = new Button("Resume");
        Label title = new Label("Stopped");
        Label detail = new Label("Click the page to continue.");
        word = new Label("Stopped");
        if (problem instanceof RenderProblem.Failed failed) {
            boolean memory = failed.fault() == Fault.OUT_OF_MEMORY;
            button.setText(memory ? "Retry with more memory" : "Try again");
            title.setText("This page could not be displayed");
            detail.setText(Sentences.of(failed.reason()));
            word.setText("Failed");
        }
        icon = new FontIcon(problem instanceof RenderProblem.Failed ? Feather.ALERT_TRIANGLE : Feather.PAUSE_CIRCLE);
        full = List.of(icon, title, detail, button);

        title.getStyleClass().add("title");
        detail.getStyleClass().add("detail");
        detail.setWrapText(true);
        button.setFocusTraversable(false);
        button.setOnAction(event -> retry.run());
        getStyleClass().add("notice");
        setManaged(false);
    }

    /** The area is in the parent's layout pixels. */
    void centreIn(double x, double y, double width, double height) {
        boolean compact = width < FULL_WIDTH || height < FULL_HEIGHT;
        List<Node> parts = !compact ? full : width < WORD_WIDTH ? List.of(icon) : List.of(icon, word);
        if (!getChildren().equals(parts)) {
            getChildren().setAll(parts);
            pseudoClassStateChanged(COMPACT, compact);
            applyCss();
        }
        double ownWidth = snapSizeX(Math.min(prefWidth(-1), FULL_WIDTH));
        double ownHeight = snapSizeY(prefHeight(ownWidth));
        setVisible(ownHeight <= height);
        resizeRelocate(
                snapPositionX(x + (width - ownWidth) / 2),
                snapPositionY(y + (height - ownHeight) / 2),
                ownWidth,
                ownHeight);
        layout();
    }
}
