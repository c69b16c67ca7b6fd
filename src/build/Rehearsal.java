import dev.riffle.cli.Main;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Timer;
import java.util.TimerTask;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** Uses the viewer for a moment, headless, so that the build learns which classes belong in the start-up archive. */
public final class Rehearsal extends TimerTask {
    private static final long STEP_MILLIS = 150;

    private final Queue<KeyCode> keys = new ArrayDeque<>(List.of(
            KeyCode.PAGE_DOWN, KeyCode.END, KeyCode.ESCAPE, KeyCode.HOME, KeyCode.F8, KeyCode.RIGHT, KeyCode.F8));

    public static void main(String[] arguments) {
        new Timer(true).schedule(new Rehearsal(), STEP_MILLIS, STEP_MILLIS);
        Main.main(arguments);
    }

    @Override
    public void run() {
        try {
            Platform.runLater(() -> List.copyOf(Window.getWindows()).forEach(this::step));
        } catch (IllegalStateException notStartedYet) {
            // The next step tries again.
        }
    }

    private void step(Window window) {
        Scene scene = window.getScene();
        if (scene.lookup(".thumbnail .image-view") == null) {
            return;
        }
        if (keys.isEmpty()) {
            window.hide();
        } else {
            KeyEvent press = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", keys.remove(), false, false, false, false);
            scene.getFocusOwner().fireEvent(press);
        }
    }
}
