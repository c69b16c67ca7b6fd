package dev.riffle.app;

import dev.riffle.app.settings.Preferences;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The choices that all tabs of a window share. */
final class ViewOptions {
    /** While this holds, the window makes no control. It is the only one here that is not remembered. */
    final BooleanProperty bare = new SimpleBooleanProperty(true);

    final BooleanProperty sidebarShown;
    final IntegerProperty thumbnailsWidth;
    final IntegerProperty listWidth;
    final IntegerProperty cellSize;
    final BooleanProperty darkPages;

    ViewOptions(Preferences preferences) {
        sidebarShown = preferences.flag("sidebar", true);
        thumbnailsWidth = preferences.number("thumbnailsWidth", 176);
        listWidth = preferences.number("listWidth", 300);
        cellSize = preferences.number("cellSize", 150);
        darkPages = preferences.flag("darkPages", false);
    }
}
