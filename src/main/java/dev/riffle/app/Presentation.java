package dev.riffle.app;

import static java.util.Objects.requireNonNull;

import dev.riffle.app.tab.Tabs;
import dev.riffle.view.flow.Appearance;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Shows the tab in front one page at a time, on the whole screen and with nothing else. */
final class Presentation {
    private final Stage stage;
    private final Tabs tabs;
    private final ReadOnlyBooleanWrapper active = new ReadOnlyBooleanWrapper();
    private boolean wasFullScreen;
    private @Nullable Appearance presented;

    Presentation(Stage stage, Tabs tabs) {
        this.stage = stage;
        this.tabs = tabs;
        tabs.currentProperty().subscribe((before, now) -> end());
        stage.fullScreenProperty().subscribe((before, now) -> {
            if (!now) {
                wasFullScreen = false;
                end();
            }
        });
    }

    ReadOnlyBooleanProperty activeProperty() {
        return active.getReadOnlyProperty();
    }

    void toggle() {
        if (active.get()) {
            end();
            return;
        }
        tabs.current().ifPresent(pane -> {
            wasFullScreen = stage.isFullScreen();
            pane.showOverview(false);
            if (pane.tab().isFinding()) {
                pane.findBar().close();
            }
            presented = pane.pageView().appearance();
            presented.presentingProperty().set(true);
            pane.focus();
            active.set(true);
            stage.setFullScreen(true);
        });
    }

    private void end() {
        if (active.get()) {
            active.set(false);
            requireNonNull(presented).presentingProperty().set(false);
            presented = null;
            stage.setFullScreen(wasFullScreen);
        }
    }
}
