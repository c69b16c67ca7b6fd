package dev.riffle.control;

import dev.riffle.document.Document;
import dev.riffle.document.text.TextCopy;
import dev.riffle.model.text.Selection;
import dev.riffle.view.TextClipboard;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.page.PageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The keys of a {@link PdfView} beyond those that scroll. Any that it has no use for go on to the program. */
final class Keys {
    private final Document document;
    private final PageView pageView;
    private @Nullable TextCopy copy;

    Keys(Document document, PageView pageView) {
        this.document = document;
        this.pageView = pageView;
    }

    void handle(KeyEvent event) {
        Runnable action = actionFor(event);
        if (action != null) {
            event.consume();
            action.run();
        }
    }

    private @Nullable Runnable actionFor(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            return document.isWorking() ? document::stop : null;
        }
        if (document.pages().count() == 0) {
            return null;
        }
        Navigator navigator = pageView.navigator();
        if (event.isAltDown()) {
            return switch (event.getCode()) {
                case LEFT -> navigator::back;
                case RIGHT -> navigator::forward;
                default -> null;
            };
        }
        return switch (event.getCode()) {
            case HOME -> () -> navigator.leapTo(0);
            case END -> () -> navigator.leapTo(Integer.MAX_VALUE);
            default -> event.isShortcutDown() ? shortcut(event.getCode()) : null;
        };
    }

    private @Nullable Runnable shortcut(KeyCode key) {
        return switch (key) {
            case PLUS, EQUALS, ADD -> pageView.zoom()::zoomIn;
            case MINUS, SUBTRACT -> pageView.zoom()::zoomOut;
            case A -> pageView::selectAll;
            case C -> pageView.selectionProperty().get().isEmpty() ? null : this::copy;
            default -> null;
        };
    }

    private void copy() {
        if (copy != null) {
            copy.stop();
        }
        copy = new TextCopy(
                document.context(),
                document.text(),
                pageView.selectionProperty().get(),
                Keys::copied,
                reason -> refused());
        copy.start();
    }

    private static void copied(TextCopy.Copied copied) {
        if (!copied.text().isBlank()) {
            TextClipboard.put(copied.text());
        }
    }

    /** Clears the selection, since the view has no other way to show a refusal. */
    private void refused() {
        pageView.selectionProperty().set(Selection.NONE);
    }
}
