package dev.riffle.app;

import javafx.beans.property.DoubleProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The panel left of the pages, with an edge to drag. */
final class Sidebar extends StackPane {
    // In layout pixels.
    static final double USUAL_WIDTH = 176;
    private static final double NARROWEST = 104;
    private static final double WIDEST = 480;

    Sidebar(Node content, DoubleProperty width) {
        Region edge = new Region();
        edge.getStyleClass().add("edge");
        edge.setOnMouseDragged(event -> {
            double pointer = sceneToLocal(event.getSceneX(), 0).getX();
            width.set(Math.rint(Math.max(NARROWEST, Math.min(pointer, WIDEST))));
        });
        setAlignment(edge, Pos.CENTER_RIGHT);
        getStyleClass().add("sidebar");
        getChildren().addAll(content, edge);
        setMinWidth(USE_PREF_SIZE);
        prefWidthProperty().bind(width);
    }
}
