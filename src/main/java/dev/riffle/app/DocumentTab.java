package dev.riffle.app;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.DocumentInfo;
import dev.riffle.pipeline.DocumentState;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.view.Appearance;
import dev.riffle.view.PageView;
import java.util.Objects;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** One open file in a window: its pages and sidebar when it is ready, and a card in every other state. */
final class DocumentTab {
    private final OpenDocument document;
    private final ViewOptions options;
    private final Runnable openAnother;
    private final PageView pageView;
    private final StatusArea status;
    private final Sidebar sidebar;
    private final StackPane overPages = new StackPane();
    private final BorderPane reader = new BorderPane(overPages);
    private final StackPane node = new StackPane();
    private final ReadOnlyObjectWrapper<DocumentState> state = new ReadOnlyObjectWrapper<>();
    private @Nullable FindBar findBar;

    DocumentTab(OpenDocument document, ViewOptions options, Runnable openAnother) {
        this.document = document;
        this.options = options;
        this.openAnother = openAnother;
        pageView = new PageView(document);
        status = new StatusArea(document);
        sidebar = new Sidebar(pageView, options);
        overPages.getChildren().addAll(pageView, status);
        overPages.setMinSize(0, 0);

        Appearance appearance = pageView.appearance();
        appearance.darkProperty().bind(options.darkPages);
        reader.leftProperty()
                .bind(options.sidebarShown
                        .and(appearance.presentingProperty().not())
                        .map(shown -> shown ? sidebar : null));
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

    Node node() {
        return node;
    }

    ReadOnlyObjectProperty<DocumentState> stateProperty() {
        return state.getReadOnlyProperty();
    }

    /** It is made when it is first needed. */
    FindBar findBar() {
        if (findBar == null) {
            findBar = new FindBar(pageView, () -> showPanel(Action.HITS));
            StackPane.setAlignment(findBar, Pos.TOP_RIGHT);
            StackPane.setMargin(findBar, new Insets(8, 22, 0, 8));
            overPages.getChildren().add(findBar);
            document.addListener(findBar::refresh);
        }
        return findBar;
    }

    boolean isFinding() {
        return findBar != null && findBar.isVisible();
    }

    /** Shows the sidebar with the panel that an action names. */
    @CanIgnoreReturnValue
    Node showPanel(Action panel) {
        options.sidebarShown.set(true);
        return sidebar.show(panel);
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

    /** Gives the keyboard to the pages, or to the password field. */
    void focus() {
        Objects.requireNonNullElse(node.lookup(".password-field"), pageView).requestFocus();
    }

    @SuppressWarnings("ReferenceEquality") // A second wrong password is an equal state, but needs a new card.
    private void update() {
        DocumentState before = state.get();
        DocumentState now = document.state();
        if (now == before) {
            return;
        }
        Node content = contentFor(now);
        if (!node.getChildren().contains(content)) {
            node.getChildren().setAll(content);
            focus();
        }
        if (before instanceof DocumentState.Opening
                && now instanceof DocumentState.Ready
                && document.edition().info().form() == DocumentInfo.Form.PURE_XFA) {
            status.say(
                    "This is an XFA form, which Riffle does not support. These pages are only the notice that comes with it.");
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
