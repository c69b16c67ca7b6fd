package dev.riffle.app.tab;

import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.view.flow.InStep;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** Two panes side by side, which come to the front together. A tab's second pane is only ever on the right. */
public final class Split {
    private final DocumentPane left;
    private final DocumentPane right;
    private final BooleanProperty together = new SimpleBooleanProperty();
    private final DoubleProperty divider = new SimpleDoubleProperty(0.5);
    private Registration inStep = Registration.NONE;

    Split(DocumentPane left, DocumentPane right) {
        this.left = left;
        this.right = right;
        together.subscribe((before, now) -> {
            inStep.close();
            inStep = now ? InStep.join(left.pageView().flow(), right.pageView().flow()) : Registration.NONE;
        });
    }

    public DocumentPane left() {
        return left;
    }

    public DocumentPane right() {
        return right;
    }

    public DocumentPane otherThan(DocumentPane one) {
        return one.equals(left) ? right : left;
    }

    /** Whether the two scroll together, as far apart as they were when this was set. */
    public BooleanProperty togetherProperty() {
        return together;
    }

    /** The left one's share of the width. */
    public DoubleProperty dividerProperty() {
        return divider;
    }

    boolean shows(Document document) {
        return left.document().equals(document) || right.document().equals(document);
    }
}
