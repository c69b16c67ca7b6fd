package dev.riffle.app;

import dev.riffle.app.settings.Preferences;
import dev.riffle.async.Registration;
import dev.riffle.async.UiLoop;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javafx.beans.InvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Opens a window where the last one was left, and notes where it goes. */
final class WindowPlace {
    private static final String BOUNDS = "window";
    private static final String MAXIMISED = "maximised";
    private static final Pattern NUMBERS = Pattern.compile("(-?\\d{1,6}) (-?\\d{1,6}) (\\d{3,5}) (\\d{3,5})");

    /** A window reports its new size before it reports being maximised, so a place counts only once it has rested. */
    private static final Duration REST = Duration.ofMillis(400);

    private final Stage stage;
    private final Preferences preferences;
    private Registration pending = Registration.NONE;
    private boolean closed;
    private boolean shrunk;

    private WindowPlace(Stage stage, Preferences preferences) {
        this.stage = stage;
        this.preferences = preferences;
    }

    /** Gives the stage a scene of the remembered size. */
    static void restore(Stage stage, Parent root, Preferences preferences, UiLoop ui) {
        WindowPlace place = new WindowPlace(stage, preferences);
        Scene scene = place.newScene(root);
        stage.setScene(scene);
        if (preferences.get(MAXIMISED).map(Boolean::parseBoolean).orElse(false)) {
            place.startMaximised(ui);
        }
        InvalidationListener noteSoon = changed -> {
            place.pending.close();
            place.pending = ui.postAfter(REST, place::note);
        };
        stage.xProperty().addListener(noteSoon);
        stage.yProperty().addListener(noteSoon);
        scene.widthProperty().addListener(noteSoon);
        scene.heightProperty().addListener(noteSoon);
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            place.note();
            place.closed = true;
        });
    }

    /** Keeps the window on a screen, since the one that it was on may be gone or smaller now. */
    private Scene newScene(Parent root) {
        Rectangle2D main = Screen.getPrimary().getVisualBounds();
        Optional<Rectangle2D> remembered = preferences.get(BOUNDS).flatMap(WindowPlace::parse);
        if (remembered.isEmpty()) {
            return new Scene(root, Math.min(1180, main.getWidth() * 0.9), Math.min(1200, main.getHeight() * 0.9));
        }
        Rectangle2D last = remembered.get();
        Rectangle2D screen = Screen.getScreensForRectangle(last).stream()
                .map(Screen::getVisualBounds)
                .max(Comparator.comparing(each ->
                        each.contains(last.getMinX() + last.getWidth() / 2, last.getMinY() + last.getHeight() / 2)))
                .orElse(main);
        double width = Math.min(last.getWidth(), screen.getWidth());
        double height = Math.min(last.getHeight(), screen.getHeight());
        stage.setX(Math.max(screen.getMinX(), Math.min(last.getMinX(), screen.getMaxX() - width)));
        stage.setY(Math.max(screen.getMinY(), Math.min(last.getMinY(), screen.getMaxY() - height)));
        return new Scene(root, width, height);
    }

    /** The window manager never sees the normal size of a window that starts maximised, so this restores that size itself. */
    private void startMaximised(UiLoop ui) {
        Scene scene = stage.getScene();
        double x = stage.getX();
        double y = stage.getY();
        double width = scene.getWidth();
        double height = scene.getHeight();
        Runnable shrink = () -> {
            if (!stage.isMaximized() && !stage.isFullScreen() && !stage.isIconified() && !shrunk) {
                shrunk = true;
                stage.setWidth(width + stage.getWidth() - scene.getWidth());
                stage.setHeight(height + stage.getHeight() - scene.getHeight());
                if (!Double.isNaN(x)) {
                    stage.setX(x);
                    stage.setY(y);
                }
            }
        };
        stage.setMaximized(true);
        stage.maximizedProperty().subscribe((before, now) -> ui.postAfter(REST.dividedBy(4), shrink));
    }

    private void note() {
        if (closed || stage.isFullScreen() || stage.isIconified()) {
            return;
        }
        preferences.set(MAXIMISED, Boolean.toString(stage.isMaximized()));
        if (!stage.isMaximized()) {
            preferences.set(
                    BOUNDS,
                    DoubleStream.of(
                                    stage.getX(),
                                    stage.getY(),
                                    stage.getScene().getWidth(),
                                    stage.getScene().getHeight())
                            .mapToObj(number -> Long.toString(Math.round(number)))
                            .collect(Collectors.joining(" ")));
        }
    }

    private static Optional<Rectangle2D> parse(String text) {
        Matcher numbers = NUMBERS.matcher(text);
        IntUnaryOperator at = group -> Integer.parseInt(numbers.group(group));
        return numbers.matches()
                ? Optional.of(new Rectangle2D(at.applyAsInt(1), at.applyAsInt(2), at.applyAsInt(3), at.applyAsInt(4)))
                : Optional.empty();
    }
}
