package dev.riffle.app.actions;

import dev.riffle.app.settings.Preferences;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * The keys that the user has given to actions in place of their usual ones. There is one for the program, since messages everywhere name
 * keys. Only the JavaFX thread uses it.
 */
public final class Keymap {
    private static final String OPTION = "key.";
    private static final String USUAL = "default";

    /** Text fields, lists and dialogs rely on these. */
    private static final Set<Action> FIXED = Set.of(Action.ESCAPE, Action.NEXT_FIELD, Action.PREVIOUS_FIELD);

    private static final Set<KeyCode> FOR_THE_PAGES = Set.of(
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.TAB,
            KeyCode.ESCAPE,
            KeyCode.BACK_SPACE,
            KeyCode.PAGE_UP,
            KeyCode.PAGE_DOWN);

    private static final Map<Action, List<Shortcut>> CHANGED = new EnumMap<>(Action.class);

    private Keymap() {}

    /** A key that cannot be read counts as the usual one. */
    public static void load(Preferences preferences) {
        CHANGED.clear();
        for (Action action : Action.values()) {
            preferences
                    .get(optionOf(action))
                    .filter(stored -> canChange(action))
                    .ifPresent(stored -> {
                        if (stored.isEmpty()) {
                            CHANGED.put(action, List.of());
                        } else if (Shortcut.isOne(stored)) {
                            CHANGED.put(action, List.of(Shortcut.parse(stored)));
                        }
                    });
        }
    }

    static boolean canChange(Action action) {
        return !FIXED.contains(action);
    }

    static boolean isOwn(Action action) {
        return CHANGED.containsKey(action);
    }

    static boolean isChanged(Action action) {
        return !keysOf(action).equals(action.usualKeys());
    }

    /** An action loses a usual key that the user has given to another. */
    static List<Shortcut> keysOf(Action action) {
        return CHANGED.isEmpty()
                ? action.usualKeys()
                : CHANGED.getOrDefault(
                        action,
                        action.usualKeys().stream()
                                .filter(key -> CHANGED.values().stream().noneMatch(taken -> taken.contains(key)))
                                .toList());
    }

    /** Returns the action that had the key. Throws {@link IllegalArgumentException}, with a reason for people, if it cannot be given. */
    static Optional<Action> give(Action action, KeyEvent pressed, Preferences preferences) {
        boolean isPlain = !pressed.isControlDown() && !pressed.isAltDown() && !pressed.isMetaDown();
        if (isPlain
                && (FOR_THE_PAGES.contains(pressed.getCode())
                        || pressed.getCode().isArrowKey())) {
            throw new IllegalArgumentException(
                    pressed.getCode().getName() + " needs Ctrl or Alt here, since it is used for reading and typing");
        }
        Shortcut key = Shortcut.of(pressed);
        Optional<Action> owner = Action.of(pressed).filter(other -> other != action);
        owner.filter(CHANGED::containsKey).ifPresent(other -> preferences.set(optionOf(other), ""));
        preferences.set(optionOf(action), key.stored());
        load(preferences);
        return owner;
    }

    static void remove(Action action, Preferences preferences) {
        preferences.set(optionOf(action), "");
        load(preferences);
    }

    /** It takes its usual keys back from any action that was given them. */
    static void reset(Action action, Preferences preferences) {
        CHANGED.forEach((other, keys) -> {
            if (other == action || !Collections.disjoint(keys, action.usualKeys())) {
                preferences.set(optionOf(other), USUAL);
            }
        });
        load(preferences);
    }

    private static String optionOf(Action action) {
        return OPTION + action.name().toLowerCase(Locale.ROOT);
    }
}
