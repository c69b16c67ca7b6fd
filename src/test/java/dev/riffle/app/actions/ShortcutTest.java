package dev.riffle.app.actions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class ShortcutTest {
    @Test
    void onMacOsOptionIsLeftToTypingAndBackspaceDeletes() {
        assertThat(Stream.of("Alt+C", "Alt+2", "Alt+Left", "Shortcut+F", "Delete")
                        .map(text -> Shortcut.parse(text, true).text()))
                .containsExactly("Ctrl+C", "Ctrl+2", "Alt+Left", "Cmd+F", "Backspace");
        assertThat(List.of(KeyCode.BACK_SPACE, KeyCode.DELETE))
                .allMatch(key -> Shortcut.parse("Delete", true)
                        .matches(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false)));
    }
}
