package dev.riffle.app.tab;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.view.page.PageView;
import dev.riffle.view.sidebar.HitList;
import dev.riffle.view.sidebar.LayersPane;
import dev.riffle.view.sidebar.OutlinePane;
import dev.riffle.view.sidebar.ThumbnailStrip;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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

/** The panel left of the pages: thumbnails or one of the lists, with an edge to drag. */
public final class Sidebar extends StackPane {
    // In layout pixels.
    private static final double NARROWEST = 116;
    private static final double WIDEST = 520;

    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    public static final List<Action> PANELS =
            List.of(Action.THUMBNAILS, Action.OUTLINE, Action.HITS, Action.COMMENTS, Action.LAYERS, Action.ATTACHMENTS);

    private final PageView pageView;
    private final ViewOptions options;
    private final Function<Action, Node> ofTab;
    private final BorderPane frame = new BorderPane();
    private final Map<Action, Button> buttons = new EnumMap<>(Action.class);
    private final Map<Action, Node> panels = new EnumMap<>(Action.class);
    private IntegerProperty width;

    /** The function makes the panels that need more of the tab than its pages. */
    Sidebar(PageView pageView, ViewOptions options, Function<Action, Node> ofTab) {
        this.pageView = pageView;
        this.ofTab = ofTab;
        this.options = options;
        this.width = options.thumbnailsWidth;
        HBox choices = new HBox();
        choices.getStyleClass().add("choices");
        for (Action panel : PANELS) {
            Button button = Commands.iconButton(panel, () -> show(panel));
            buttons.put(panel, button);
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
        room.setPrefWidth(within(options.thumbnailsWidth.get()));
        return room;
    }

    /** Shows the panel that an action names, which is made when it is first needed. */
    @CanIgnoreReturnValue
    public Node show(Action panel) {
        Node content = panels.computeIfAbsent(panel, this::newPanel);
        if (frame.isFocusWithin() && !content.equals(frame.getCenter())) {
            pageView.requestFocus();
        }
        frame.setCenter(content);
        buttons.forEach((action, button) -> button.pseudoClassStateChanged(CURRENT, action == panel));
        width = panel == Action.THUMBNAILS ? options.thumbnailsWidth : options.listWidth;
        prefWidthProperty().bind(width.map(pixels -> within(pixels.doubleValue())));
        return content;
    }

    private Node newPanel(Action panel) {
        return switch (panel) {
            case OUTLINE -> new OutlinePane(pageView);
            case HITS -> new HitList(pageView);
            case LAYERS -> new LayersPane(pageView);
            case ATTACHMENTS, COMMENTS, REDACTIONS -> ofTab.apply(panel);
            default -> new ThumbnailStrip(pageView);
        };
    }

    private static double within(double width) {
        return Math.max(NARROWEST, Math.min(width, WIDEST));
    }
}
