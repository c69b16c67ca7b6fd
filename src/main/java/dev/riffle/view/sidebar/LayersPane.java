package dev.riffle.view.sidebar;

import dev.riffle.document.Document;
import dev.riffle.document.facts.DocumentLayers;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Layer;
import dev.riffle.view.Buttons;
import dev.riffle.view.page.PageView;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A document's layers, each with a box to switch it. */
public final class LayersPane extends ListPane<Layer> {
    private static final int INDENT = 16;

    private final DocumentLayers layers;
    private final Button tryAgain;

    public LayersPane(PageView pageView) {
        super("Layers", pageView, KeyCode.SPACE, KeyCode.ENTER);
        Document document = pageView.document();
        layers = document.layers();
        tryAgain = Buttons.plain("Try again", layers::retry);
        empty.setContentDisplay(ContentDisplay.BOTTOM);

        document.on(DocumentLayers.Listed.class, listed -> fill());
        document.on(DocumentEvent.PagesChanged.class, changed -> list.refresh());
        fill();
    }

    @Override
    protected ListCell<Layer> newCell() {
        return new LayerCell();
    }

    @Override
    protected void use(Layer layer, KeyEvent key) {
        layers.set(layer, !layers.isOn(layer));
    }

    private void fill() {
        list.getItems().setAll(layers.list().orElse(List.of()));
        list.getSelectionModel().selectFirst();
        empty.setGraphic(layers.fault().isPresent() ? tryAgain : null);
        empty.setText(layers.fault()
                .map(reason -> "The layers could not be read: " + reason + ".")
                .orElse(layers.list().isEmpty() ? "Loading…" : "This document has no layers."));
    }

    private final class LayerCell extends ListCell<Layer> {
        private final CheckBox box = new CheckBox();

        LayerCell() {
            box.setFocusTraversable(false);
            box.setMnemonicParsing(false);
            box.setOnAction(event -> layers.set(getItem(), box.isSelected()));
        }

        @Override
        protected void updateItem(@Nullable Layer layer, boolean isEmpty) {
            super.updateItem(layer, isEmpty);
            boolean heading = layer != null && layer.id().isEmpty();
            setText(layer != null && heading ? layer.name() : null);
            setGraphic(layer == null || heading ? null : box);
            if (layer != null) {
                box.setText(layer.name().isBlank() ? "Unnamed" : layer.name());
                box.setSelected(layers.isOn(layer));
                setStyle("-fx-padding: 4 10 4 " + (10 + INDENT * layer.depth()));
            }
        }
    }
}
