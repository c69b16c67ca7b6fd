package dev.riffle.app;

import dev.riffle.pipeline.DocumentState;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.view.PageView;
import dev.riffle.view.ThumbnailStrip;
import java.util.Objects;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** One open file in a window: its pages and sidebar when it is ready, and a card in every other state. */
final class DocumentTab {
    private final OpenDocument document;
    private final Runnable openAnother;
    private final PageView pageView;
    private final StatusArea status;
    private final BorderPane reader = new BorderPane();
    private final StackPane node = new StackPane();
    private final ReadOnlyObjectWrapper<DocumentState> state = new ReadOnlyObjectWrapper<>();

    DocumentTab(OpenDocument document, ViewOptions options, Runnable openAnother) {
        this.document = document;
        this.openAnother = openAnother;
        this.pageView = new PageView(document);

        status = new StatusArea(document);
        reader.setCenter(new StackPane(pageView, status));
        Sidebar sidebar = new Sidebar(new ThumbnailStrip(document, pageView), options.sidebarWidth);
        reader.leftProperty().bind(options.sidebarShown.map(shown -> shown ? sidebar : null));

        document.addListener(this::update);
        update();
    }

    OpenDocument document() {
        return document;
    }

    PageView pageView() {
        return pageView;
    }

    StatusArea status() {
        return status;
    }

    /** Whether Esc has something to stop. */
    boolean isWorking() {
        return document.state() instanceof DocumentState.Opening
                || document.activity().stoppable()
                || status.hasProgress();
    }

    void stop() {
        document.stop();
        status.stopAll();
    }

    Node node() {
        return node;
    }

    ReadOnlyObjectProperty<DocumentState> stateProperty() {
        return state.getReadOnlyProperty();
    }

    /** Gives the keyboard to the pages, or to the password field. */
    void focus() {
        Objects.requireNonNullElse(node.lookup(".password-field"), pageView).requestFocus();
    }

    /** Lets go of what the window shares between its tabs. */
    void dispose() {
        reader.leftProperty().unbind();
    }

    @SuppressWarnings("ReferenceEquality") // A second wrong password is an equal state, but needs a new card.
    private void update() {
        DocumentState now = document.state();
        if (now == state.get()) {
            return;
        }
        Node content = contentFor(now);
        if (!node.getChildren().contains(content)) {
            node.getChildren().setAll(content);
            focus();
        }
        state.set(now);
    }

    private Node contentFor(DocumentState now) {
        if (now instanceof DocumentState.Opening) {
            return Cards.opening(document);
        }
        if (now instanceof DocumentState.NeedsPassword locked) {
            return Cards.password(document, locked.lastWasWrong());
        }
        return now instanceof DocumentState.Failed failed
                ? Cards.failure(document, failed.reason(), openAnother)
                : reader;
    }
}
