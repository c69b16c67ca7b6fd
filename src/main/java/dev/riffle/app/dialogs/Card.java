package dev.riffle.app.dialogs;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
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

    public static Button button(String text, Runnable action) {
        Button button = new Button(text);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button mainButton(String text, Runnable action) {
        Button button = button(text, action);
        button.getStyleClass().add(Styles.ACCENT);
        return button;
    }

    public static HBox row(Node... controls) {
        HBox row = new HBox(controls);
        row.getStyleClass().add("controls");
        return row;
    }

    private static Label text(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        label.setWrapText(true);
        return label;
    }
}
