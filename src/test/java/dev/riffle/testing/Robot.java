package dev.riffle.testing;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.robot.KeyboardRobot;

/** TestFX's robot, whose keys wait for the next frame. TestFX itself sleeps for 50 ms at each press and release. */
public final class Robot extends FxRobot {
    @Override
    @CanIgnoreReturnValue
    public FxRobot push(KeyCode... keys) {
        KeyboardRobot keyboard = robotContext().getKeyboardRobot();
        keyboard.pressNoWait(keys);
        awaitFrame();
        for (int at = keys.length - 1; at >= 0; at--) {
            keyboard.releaseNoWait(keys[at]);
        }
        awaitFrame();
        return this;
    }

    @Override
    @CanIgnoreReturnValue
    public FxRobot write(String text, int sleepMillis) {
        Scene scene = Fx.get(
                () -> robotContext().getWindowFinder().window(Window::isFocused).getScene());
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            KeyCode key = letter == '\n' ? KeyCode.ENTER : letter == '\t' ? KeyCode.TAB : KeyCode.UNDEFINED;
            robotContext().getBaseRobot().typeKeyboard(scene, key, String.valueOf(letter));
            awaitFrame();
        }
        return this;
    }

    /** The robot posts a key, the platform posts its event, and what handles that may post more. */
    private static void awaitFrame() {
        for (int turn = 0; turn < 3; turn++) {
            Fx.run(() -> {});
        }
        Fx.nextPulse();
    }
}
