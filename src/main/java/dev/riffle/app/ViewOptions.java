package dev.riffle.app;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** The choices that all tabs of a window share. */
final class ViewOptions {
    final BooleanProperty sidebarShown = new SimpleBooleanProperty(true);
    final DoubleProperty sidebarWidth = new SimpleDoubleProperty(Sidebar.USUAL_WIDTH);
}
