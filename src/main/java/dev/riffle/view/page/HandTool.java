package dev.riffle.view.page;

import dev.riffle.view.flow.PageFlow;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** Drags the pages of a flow, even from on their text. */
public final class HandTool implements PageTool {
    private final PageFlow flow;
    private Point2D pointer = Point2D.ZERO;

    public HandTool(PageFlow flow) {
        this.flow = flow;
    }

    @Override
    public boolean resumes() {
        return true;
    }

    @Override
    public Cursor cursor() {
        return Cursor.OPEN_HAND;
    }

    @Override
    public void pressed(MouseEvent event) {
        pointer = new Point2D(event.getX(), event.getY());
        flow.setCursor(Cursor.CLOSED_HAND);
    }

    @Override
    public void dragged(MouseEvent event) {
        flow.scrollBy(pointer.getX() - event.getX(), pointer.getY() - event.getY());
        pointer = new Point2D(event.getX(), event.getY());
    }

    @Override
    public void released(MouseEvent event) {
        flow.setCursor(cursor());
    }
}
