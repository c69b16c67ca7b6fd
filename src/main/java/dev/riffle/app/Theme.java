package dev.riffle.app;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.riffle.app.desktop.DarkStyle;
import dev.riffle.app.settings.Preferences;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.view.FxLoop;
import java.util.List;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.paint.Paint;
import javafx.stage.Stage;

/** Light or dark: as the system is, until the user chooses. */
final class Theme {
    static final List<String> CHOICES = List.of("system", "light", "dark");

    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");

    private static final String OPTION = "theme";

    private final Preferences preferences;
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final BooleanProperty darkStyle = new SimpleBooleanProperty();
    private final BooleanBinding systemIsDark =
            darkStyle.or(Platform.getPreferences().colorSchemeProperty().isEqualTo(ColorScheme.DARK));

    Theme(Stage stage, Preferences preferences, BackgroundQueue background) {
        Scene scene = stage.getScene();
        // The switch is flipped in another window, so a change of focus is soon enough to look at it.
        stage.focusedProperty().subscribe(focused -> background.run(DarkStyle::isOn, darkStyle::set, noGnome -> {}));
        // JavaFX leaves a window black that was restyled while it was minimised, until something else changes.
        stage.iconifiedProperty().subscribe((before, now) -> Platform.runLater(() -> repaint(scene)));
        this.preferences = preferences;
        scene.getStylesheets().add(stylesheet(FxLoop.class, "pages.css"));
        scene.getStylesheets().add(stylesheet(Theme.class, "window.css"));
        choose(choice());
        dark.subscribe(isDark -> scene.getRoot().pseudoClassStateChanged(DARK, isDark));
    }

    /** Loads the controls' theme. Until then Riffle's own style sheets are enough. */
    void styleControls() {
        dark.subscribe(isDark -> Application.setUserAgentStylesheet(
                (isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS()));
    }

    /** Switching to the theme that the system has makes the window follow the system again. */
    void toggle() {
        set(dark.get() != systemIsDark.get() ? "system" : dark.get() ? "light" : "dark");
    }

    /** One of {@link #CHOICES}. */
    String choice() {
        return preferences.get(OPTION).filter(CHOICES::contains).orElse("system");
    }

    void set(String choice) {
        preferences.set(OPTION, choice);
        choose(choice);
    }

    private void choose(String choice) {
        dark.bind(choice.equals("system") ? systemIsDark : new SimpleBooleanProperty(choice.equals("dark")));
    }

    static void repaint(Scene scene) {
        Paint fill = scene.getFill();
        scene.setFill(null);
        scene.setFill(fill);
    }

    private static String stylesheet(Class<?> beside, String name) {
        return requireNonNull(beside.getResource(name)).toExternalForm();
    }
}
