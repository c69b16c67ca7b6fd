package dev.riffle.view.sidebar;

import dev.riffle.model.text.PlainText;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A hit as a row of a list: its page, and two whole lines of its context. */
public final class HitText extends TextFlow {
    private static final int CHARS_BEFORE = 22;
    private static final int LINES = 3;

    private final Text page = styled("page-name");
    private final Text before = styled("context");
    private final Text hit = styled("hit");
    private final Text after = styled("context");
    private final Rectangle clip = new Rectangle();

    public HitText() {
        getChildren().addAll(page, before, hit, after);
        getStyleClass().add("hit-text");
        setClip(clip);
        setMinHeight(0);
    }

    public void show(String pageName, PlainText.Context context) {
        int cut = context.before().indexOf(' ', context.before().length() - CHARS_BEFORE);
        page.setText("Page " + pageName + "\n");
        before.setText(
                context.before().length() > CHARS_BEFORE && cut >= 0
                        ? "…" + context.before().substring(cut + 1)
                        : context.before());
        hit.setText(context.hit());
        after.setText(context.after());
        setAccessibleText(page.getText() + context.before() + context.hit() + context.after());
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.floor(LINES * lineHeight());
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        clip.setWidth(getWidth());
        clip.setHeight(computePrefHeight(-1));
    }

    /** Measured, since the line heights of fonts differ by as much as a third. */
    private double lineHeight() {
        Text line = new Text("x");
        line.setFont(after.getFont());
        return line.getLayoutBounds().getHeight();
    }

    private static Text styled(String styleClass) {
        Text part = new Text();
        part.getStyleClass().add(styleClass);
        return part;
    }
}
