package dev.riffle.app.tab;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.view.page.PageView;
import dev.riffle.view.thumbnail.ThumbnailStrip;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.IntegerProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The panel left of the pages: thumbnails or one of the lists, with an edge to drag. All have one width, or a change of panel would change the zoom. */
public final class Sidebar extends StackPane {
    // In layout pixels.
    private static final double NARROWEST = 116;
    private static final double WIDEST = 680;
    private static final double WIDEST_BUTTON = 34;
    private static final double PADDING = 6;

    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    /** Those that have a button. */
    private static final List<Action> PANELS =
            List.of(Action.THUMBNAILS, Action.OUTLINE, Action.HITS, Action.COMMENTS, Action.LAYERS, Action.ATTACHMENTS);

    private final PageView pageView;

    private final Function<Action, Node> newPanel;
    private final BorderPane frame = new BorderPane();
    private final Map<Action, Button> buttons = new EnumMap<>(Action.class);
    private final Map<Action, Node> panels = new EnumMap<>(Action.class);

    private Action shown = Action.THUMBNAILS;

    Sidebar(PageView pageView, ViewOptions options, Function<Action, Node> newPanel) {
        this.pageView = pageView;
        this.newPanel = newPanel;
        IntegerProperty width = options.sidebarWidth;
        prefWidthProperty().bind(width.map(pixels -> within(pixels.doubleValue())));
        HBox choices = new HBox();
        choices.getStyleClass().add("choices");
        for (Action panel : PANELS) {
            Button button = Commands.iconButton(panel, () -> show(panel));
            buttons.put(panel, button);

            button.prefWidthProperty()
                    .bind(width.map(pixels -> Math.min(
                            WIDEST_BUTTON, Math.floor((within(pixels.doubleValue()) - PADDING) / PANELS.size()))));
            choices.getChildren().add(button);
        }
        frame.setTop(choices);

        Region edge = new Region();
        edge.getStyleClass().add("edge");
        edge.setOnMouseDragged(event ->
                width.set((int) within(sceneToLocal(event.getSceneX(), 0).getX())));
        setAlignment(edge, Pos.CENTER_RIGHT);
        getStyleClass().add("sidebar");
        getChildren().addAll(frame, edge);
        setMinSize(USE_PREF_SIZE, 0);
        show(Action.THUMBNAILS);
    }

    /** Keeps the place of a sidebar that is still to come. */
    public static Node room(ViewOptions options) {
        Region room = new Region();
        room.setPrefWidth(within(options.sidebarWidth.get()));
        return room;
    }

    /** Shows the panel that an action names, which is made when it is first needed. */
    @CanIgnoreReturnValue
    public Node show(Action panel) {
        Node content = panels.computeIfAbsent(panel, newPanel);
        if (frame.isFocusWithin() && !content.equals(frame.getCenter())) {
            pageView.requestFocus();
        }
        shown = panel;
        frame.setCenter(content);
        buttons.forEach((action, button) -> button.pseudoClassStateChanged(CURRENT, action == panel));

        return content;
    }

    /** Empty while another panel is shown. */
    Optional<ThumbnailStrip> strip() {
        return frame.getCenter() instanceof ThumbnailStrip strip ? Optional.of(strip) : Optional.empty();
    }

    Action panel() {
        return shown;
    }

    private static double within(double width) {
        return Math.max(NARROWEST, Math.min(width, WIDEST));
    }
}
