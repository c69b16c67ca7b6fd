package dev.riffle.app.tab;

import dev.riffle.app.actions.Commands;
import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.view.compare.Comparing;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What a comparison puts around a tab's pages: its bar, the earlier version, and a name for each side. */
final class ComparisonPane {
    private final Document document;
    private final Comparing comparing;
    private final BorderPane reader;
    private final ObservableValue<Boolean> onPages;
    private final ObservableValue<Boolean> presenting;
    private final CompareBar bar;
    private final Label earlierName = tag("earlier");
    private final Label laterName = tag("later");
    private final Label place = tag("place");
    private final StackPane overPages;
    private final StackPane left = new StackPane();

    /** From now on this sets the top and the left of {@code reader}. */
    ComparisonPane(
            Document document,
            Comparing comparing,
            Commands commands,
            BorderPane reader,
            StackPane overPages,
            ReadOnlyBooleanProperty inOverview,
            BooleanProperty presenting) {
        this.presenting = presenting;
        this.document = document;
        this.comparing = comparing;
        this.reader = reader;
        this.overPages = overPages;
        onPages = inOverview.not().and(presenting.not());
        bar = new CompareBar(document, commands);
        place.textProperty().bind(comparing.placeProperty());
        place.visibleProperty().bind(place.textProperty().isNotEmpty());
        left.getStyleClass().add("earlier-side");
        left.setMinSize(0, 0);
        left.prefWidthProperty().bind(reader.widthProperty().map(width -> Math.floor(width.doubleValue() / 2)));
        document.on(Changes.Compared.class, compared -> refresh());
        onPages.subscribe((before, now) -> refresh());
        comparing.modeProperty().subscribe(mode -> refresh());
    }

    private void refresh() {
        Comparing.Mode mode = comparing.modeProperty().get();
        boolean paired = onPages.getValue() && mode == Comparing.Mode.SIDE_BY_SIDE;
        boolean overlaid = onPages.getValue() && mode == Comparing.Mode.OVERLAY;
        String other = document.changes().earlierName();
        earlierName.setText((overlaid ? "Only in " : "Earlier: ") + other);
        laterName.setText((overlaid ? "Only in " : "Later: ") + document.name());
        laterName.pseudoClassStateChanged(PseudoClass.getPseudoClass("overlaid"), overlaid);
        overPages.getChildren().removeIf(node -> node.getStyleClass().contains("legend"));
        left.getChildren().setAll(paired ? List.of(comparing.earlier(), legend(earlierName)) : List.of());
        if (onPages.getValue() && mode != Comparing.Mode.HIDDEN) {
            overPages
                    .getChildren()
                    .add(
                            1,
                            overlaid
                                    ? legend(earlierName, laterName, place)
                                    : paired ? legend(laterName, place) : legend(place));
        }
        reader.setTop(mode == Comparing.Mode.HIDDEN || presenting.getValue() ? null : bar);
        reader.setLeft(paired ? left : null);
    }

    private static Node legend(Label... names) {
        VBox legend = new VBox(names);
        legend.getStyleClass().add("legend");
        legend.setMouseTransparent(true);
        return legend;
    }

    private static Label tag(String styleClass) {
        Label tag = new Label();
        tag.getStyleClass().add(styleClass);
        return tag;
    }
}
