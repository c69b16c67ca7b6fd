package dev.riffle.app.tab;

import dev.riffle.app.settings.Preferences;
import dev.riffle.model.Languages;
import dev.riffle.model.measure.Unit;
import dev.riffle.view.mark.MarkStyles;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;

/** The choices that all tabs of a window share. */
public final class ViewOptions {

    public final BooleanProperty sidebarShown;
    public final IntegerProperty sidebarWidth;
    final IntegerProperty cellSize;
    public final BooleanProperty darkPages;

    public final BooleanProperty trimMargins;
    public final BooleanProperty formScripts;
    public final MarkStyles markStyles;
    private final Preferences preferences;

    public ViewOptions(Preferences preferences) {
        this.preferences = preferences;
        markStyles = new MarkStyles(preferences::get, preferences::set);
        sidebarShown = preferences.flag("sidebar", true);
        sidebarWidth = preferences.number("thumbnailsWidth", 220);
        cellSize = preferences.number("cellSize", 150);
        darkPages = preferences.flag("darkPages", false);
        trimMargins = preferences.flag("trimMargins", false);
        formScripts = preferences.flag("formScripts", true);
    }

    /** Empty if lengths are to have the unit of their scale. */
    public Optional<Unit> measureUnit() {
        return preferences.get("measureUnit").flatMap(Unit::named);
    }

    public void setMeasureUnit(Optional<Unit> unit) {
        preferences.set("measureUnit", unit.map(known -> known.symbol).orElse(""));
    }

    /** The languages in which scans are recognised. */
    public Languages languages() {
        try {
            return Languages.parse(preferences.get("languages").orElse(""));
        } catch (IllegalArgumentException edited) {
            return Languages.USUAL;
        }
    }

    public void setLanguages(Languages languages) {
        preferences.set("languages", languages.toString());
    }
}
