package dev.riffle.app;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Everything that the user can ask for. This one table feeds the menu, the toolbar, the keys and the F1 list. */
enum Action {
    OPEN(Section.FILE, "Open…", Feather.FOLDER, "Shortcut+O"),
    EXPORT(Section.FILE, "Export pages as images…", Feather.IMAGE, "Shortcut+E"),
    CLOSE_TAB(Section.FILE, "Close tab", Feather.X, "Shortcut+W"),
    NEXT_TAB(Section.FILE, "Next tab", Feather.CHEVRON_RIGHT, "Ctrl+Tab", "Ctrl+Page Down"),
    PREVIOUS_TAB(Section.FILE, "Previous tab", Feather.CHEVRON_LEFT, "Ctrl+Shift+Tab", "Ctrl+Page Up"),
    QUIT(Section.FILE, "Quit", Feather.POWER, "Shortcut+Q"),

    NEXT_PAGE(Section.GO, "Next page", Feather.CHEVRON_DOWN, "N"),
    PREVIOUS_PAGE(Section.GO, "Previous page", Feather.CHEVRON_UP, "P"),
    FIRST_PAGE(Section.GO, "First page", Feather.CHEVRONS_UP, "Home", "Shortcut+Home"),
    LAST_PAGE(Section.GO, "Last page", Feather.CHEVRONS_DOWN, "End", "Shortcut+End"),
    GO_TO_PAGE(Section.GO, "Go to page…", Feather.HASH, "Shortcut+L"),

    ZOOM_IN(Section.VIEW, "Zoom in", Feather.PLUS, "Shortcut+Plus", "Shortcut+Equals", "Shortcut+Add"),
    ZOOM_OUT(Section.VIEW, "Zoom out", Feather.MINUS, "Shortcut+Minus", "Shortcut+Subtract"),
    FIT_PAGE(Section.VIEW, "Fit page", Feather.MAXIMIZE, "Shortcut+0", "Shortcut+Numpad 0"),
    ACTUAL_SIZE(Section.VIEW, "Actual size", Feather.SQUARE, "Shortcut+1", "Shortcut+Numpad 1"),
    FIT_WIDTH(Section.VIEW, "Fit width", Feather.MAXIMIZE_2, "Shortcut+2", "Shortcut+Numpad 2"),
    SIDEBAR(Section.VIEW, "Sidebar", Feather.SIDEBAR, "F9"),
    FULL_SCREEN(Section.VIEW, "Full screen", Feather.MONITOR, "F11"),
    THEME(Section.VIEW, "Light or dark theme", Feather.MOON, "Shortcut+Shift+D"),

    ESCAPE(Section.RENDERING, "Stop rendering", Feather.PAUSE_CIRCLE, "Esc"),
    RESUME(Section.RENDERING, "Resume stopped pages", Feather.PLAY_CIRCLE, "Shortcut+R"),

    PIPELINE(Section.RENDERING, "Pipeline panel", Feather.ACTIVITY, "F12"),

    KEYS(Section.HELP, "Keyboard shortcuts", Feather.HELP_CIRCLE, "F1");

    enum Section {
        FILE("File"),
        GO("Go"),
        VIEW("View"),
        RENDERING("Rendering"),
        HELP("Help");

        final String title;

        Section(String title) {
            this.title = title;
        }

        List<Action> actions() {
            return Arrays.stream(Action.values())
                    .filter(action -> action.section == this)
                    .toList();
        }
    }

    final String title;

    private final Section section;
    private final Feather icon;

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of immutable values.
    private final List<Shortcut> shortcuts;

    Action(Section section, String title, Feather icon, String... keys) {
        this.section = section;
        this.title = title;
        this.icon = icon;
        this.shortcuts = Arrays.stream(keys).map(Shortcut::parse).toList();
    }

    static Optional<Action> of(KeyEvent event) {
        return Arrays.stream(values())
                .filter(action -> action.shortcuts.stream().anyMatch(shortcut -> shortcut.matches(event)))
                .findFirst();
    }

    Node icon() {
        FontIcon node = new FontIcon(icon);
        node.getStyleClass().add(name().toLowerCase(Locale.ROOT).replace('_', '-'));
        return node;
    }

    Optional<KeyCombination> accelerator() {
        return shortcuts.stream().findFirst().map(Shortcut::combination);
    }

    /** The key that tooltips and lists name, or nothing. */
    String keyText() {
        return shortcuts.isEmpty() ? "" : shortcuts.get(0).text();
    }
}
