package dev.riffle.app;

import dev.riffle.app.tab.Tabs;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.stage.Stage;

/** Shows the tab in front one page at a time, on the whole screen and with nothing else. */
final class Presentation {
    private final Stage stage;
    private final Tabs tabs;
    private final ReadOnlyBooleanWrapper active = new ReadOnlyBooleanWrapper();
    private boolean wasFullScreen;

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
        tabs.current().ifPresent(tab -> {
            wasFullScreen = stage.isFullScreen();
            tab.showOverview(false);
            if (tab.isFinding()) {
                tab.findBar().close();
            }
            tab.pageView().appearance().presentingProperty().set(true);
            tab.focus();
            active.set(true);
            stage.setFullScreen(true);
        });
    }

    private void end() {
        if (active.get()) {
            active.set(false);
            tabs.all()
                    .forEach(tab ->
                            tab.pageView().appearance().presentingProperty().set(false));
            stage.setFullScreen(wasFullScreen);
        }
    }
}
