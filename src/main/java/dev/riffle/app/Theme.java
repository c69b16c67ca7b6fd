package dev.riffle.app;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.riffle.view.PageView;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;

/** Light or dark: as the system is, until the user chooses. */
final class Theme {
    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");

    private final BooleanProperty dark = new SimpleBooleanProperty();

    Theme(Scene scene) {
        scene.getStylesheets().add(stylesheet(PageView.class, "pages.css"));
        scene.getStylesheets().add(stylesheet(Theme.class, "window.css"));
        dark.bind(Platform.getPreferences().colorSchemeProperty().isEqualTo(ColorScheme.DARK));
        dark.subscribe(isDark -> {
            Application.setUserAgentStylesheet(
                    (isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
            scene.getRoot().pseudoClassStateChanged(DARK, isDark);
        });
    }

    void toggle() {
        dark.unbind();
        dark.set(!dark.get());
    }

    private static String stylesheet(Class<?> beside, String name) {
        return requireNonNull(beside.getResource(name)).toExternalForm();
    }
}
