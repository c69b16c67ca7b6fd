package dev.riffle.view.sidebar;

import dev.riffle.document.Document;
import dev.riffle.document.facts.DocumentLayers;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Layer;
import dev.riffle.view.page.PageView;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A document's layers, each with a box to switch it. */
public final class LayersPane extends VBox {
    private static final int INDENT = 16;

    private final DocumentLayers layers;
    private final ListView<Layer> list = new ListView<>();
    private final Label empty = new Label();

    public LayersPane(PageView pageView) {
        Document document = pageView.document();
        layers = document.layers();
        getStyleClass().add("list-pane");
        empty.getStyleClass().add("empty");
        list.setAccessibleText("Layers");
        list.setPlaceholder(empty);
        getChildren().add(list);
        list.setCellFactory(view -> new LayerCell());
        setVgrow(list, Priority.ALWAYS);
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Layer chosen = list.getSelectionModel().getSelectedItem();
            if (chosen != null && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER)) {
                event.consume();
                layers.set(chosen, !layers.isOn(chosen));
            } else {
                Lists.passOn(event, pageView);
            }
        });
        document.on(DocumentLayers.Listed.class, listed -> fill());
        document.on(DocumentEvent.PagesChanged.class, changed -> list.refresh());
        fill();
    }

    @Override
    public void requestFocus() {
        list.requestFocus();
    }

    private void fill() {
        layers.list().ifPresent(known -> {
            list.getItems().setAll(known);
            list.getSelectionModel().selectFirst();
        });
        empty.setText(layers.fault()
                .map(reason -> "The layers could not be read: " + reason + ".")
                .orElse(layers.list().isEmpty() ? "Looking…" : "This document has no layers."));
    }

    private final class LayerCell extends ListCell<Layer> {
        private final CheckBox box = new CheckBox();

        LayerCell() {
            setPrefWidth(0);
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
                box.setText(layer.name().isBlank() ? "Without a name" : layer.name());
                box.setSelected(layers.isOn(layer));
                setStyle("-fx-padding: 4 10 4 " + (10 + INDENT * layer.depth()));
            }
        }
    }
}
