package dev.riffle.app.dialogs;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A message in the middle of an otherwise empty window: an icon, a title, a sentence and something to do. */
public final class Card extends VBox {
    public Card(Feather icon, String title, String detail, Node... controls) {
        getStyleClass().add("message-card");
        getChildren().addAll(new FontIcon(icon), text(title, "title"), text(detail, "detail"));
        getChildren().addAll(controls);
    }

    private static Label text(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        label.setWrapText(true);
        return label;
    }
}
