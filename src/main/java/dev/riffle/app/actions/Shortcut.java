package dev.riffle.app.actions;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A key with its modifiers, matched as people type it on any keyboard layout. */
record Shortcut(KeyCode code, boolean control, boolean command, boolean shift, boolean alt) {
    static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    /** Many layouts need Shift for these and for digits, and report the key rather than the sign. */
    private static final Map<KeyCode, String> SIGNS = Map.of(
            KeyCode.PLUS,
            "+",
            KeyCode.EQUALS,
            "=",
            KeyCode.MINUS,
            "-",
            KeyCode.SLASH,
            "/",
            KeyCode.COMMA,
            ",",
            KeyCode.OPEN_BRACKET,
            "[",
            KeyCode.CLOSE_BRACKET,
            "]");

    /** The last word is the name of a {@link KeyCode}. "Shortcut" is Ctrl, or on macOS Cmd. */
    static Shortcut parse(String text) {
        return parse(text, MAC);
    }

    /** On macOS, Option with a letter or a digit types a character, so Control stands in. Its delete key is Backspace. */
    static Shortcut parse(String text, boolean mac) {
        List<String> words = List.of(text.split("\\+", -1));
        KeyCode code = requireNonNull(KeyCode.getKeyCode(words.get(words.size() - 1)), text);
        boolean usual = words.contains("Shortcut");
        boolean wouldType = mac && words.contains("Alt") && (code.isLetterKey() || code.isDigitKey());
        return new Shortcut(
                mac && code == KeyCode.DELETE ? KeyCode.BACK_SPACE : code,
                words.contains("Ctrl") || (usual && !mac) || wouldType,
                usual && mac,
                words.contains("Shift"),
                words.contains("Alt") && !wouldType);
    }

    static boolean isOne(String text) {
        return KeyCode.getKeyCode(text.substring(text.lastIndexOf('+') + 1)) != null;
    }

    /** Throws {@link IllegalArgumentException}, with a reason for people, if it could not be stored. */
    static Shortcut of(KeyEvent event) {
        Shortcut pressed = new Shortcut(
                event.getCode(),
                event.isControlDown(),
                event.isMetaDown(),
                event.isShiftDown() && signOf(event.getCode()) == null,
                event.isAltDown());
        if (event.getCode() == KeyCode.UNDEFINED
                || !isOne(pressed.stored())
                || !parse(pressed.stored()).equals(pressed)) {
            throw new IllegalArgumentException("that key cannot be used");
        }
        return pressed;
    }

    /** As {@link #parse} takes it. */
    String stored() {
        return (command ? "Shortcut+" : "")
                + (control ? "Ctrl+" : "")
                + (alt ? "Alt+" : "")
                + (shift ? "Shift+" : "")
                + code.getName();
    }

    boolean matches(KeyEvent event) {
        String sign = signOf(code);
        boolean isKey = event.getCode() == code || (code == KeyCode.BACK_SPACE && event.getCode() == KeyCode.DELETE);
        boolean key = sign == null
                ? isKey && event.isShiftDown() == shift
                : isKey || event.getText().equals(sign);
        return key && event.isControlDown() == control && event.isMetaDown() == command && event.isAltDown() == alt;
    }

    /** For a menu to show. */
    KeyCombination combination() {
        return new KeyCodeCombination(code, state(shift), state(control), state(alt), state(command), state(false));
    }

    private static KeyCombination.ModifierValue state(boolean down) {
        return down ? KeyCombination.ModifierValue.DOWN : KeyCombination.ModifierValue.UP;
    }

    String text() {
        return (command ? "Cmd+" : "")
                + (control ? "Ctrl+" : "")
                + (alt ? "Alt+" : "")
                + (shift ? "Shift+" : "")
                + SIGNS.getOrDefault(code, code.getName());
    }

    /** What a key types, if it is one for which Shift does not count. */
    private static @Nullable String signOf(KeyCode key) {
        return key.isDigitKey() && !key.isKeypadKey() ? key.getName() : SIGNS.get(key);
    }
}
