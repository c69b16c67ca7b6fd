package dev.riffle.app.actions;

import dev.riffle.view.mark.Tool;
import dev.riffle.view.overview.Overview;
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
public enum Action {
    OPEN(Section.FILE, "Open…", Feather.FOLDER, "Shortcut+O"),
    RECENT(Section.FILE, "Open recent…", Feather.CLOCK, "Shortcut+Shift+O"),
    CLEAR_RECENT(Section.FILE, "Clear recent files…", Feather.TRASH_2, "Shortcut+Shift+Delete"),
    SAVE(Section.FILE, "Save", Feather.SAVE, "Shortcut+S"),
    SAVE_AS(Section.FILE, "Save as…", Feather.SAVE, "Shortcut+Shift+S"),
    FLATTEN(Section.FILE, "Save a flattened copy…", Feather.LAYERS, "Shortcut+Shift+B"),
    EXPORT(Section.FILE, "Export pages as images…", Feather.IMAGE, "Shortcut+E"),
    PRINT(Section.FILE, "Print…", Feather.PRINTER, "Shortcut+P"),
    PROPERTIES(Section.FILE, "Properties", Feather.INFO, "Shortcut+I"),
    CLOSE_TAB(Section.FILE, "Close tab", Feather.X, "Shortcut+W"),
    QUIT(Section.FILE, "Quit", Feather.POWER, "Shortcut+Q"),

    COPY(Section.EDIT, "Copy", Feather.COPY, "Shortcut+C", "Ctrl+Insert"),
    COPY_REGION(Section.EDIT, "Copy a region as an image", Feather.CROP, "Shortcut+Shift+C"),
    SELECT_ALL(Section.EDIT, "Select all", Feather.ALIGN_JUSTIFY, "Shortcut+A"),
    FIND(Section.EDIT, "Find…", Feather.SEARCH, "Shortcut+F", "Slash"),
    FIND_NEXT(Section.EDIT, "Next hit", Feather.CHEVRON_DOWN, "F3", "Shortcut+G"),
    FIND_PREVIOUS(Section.EDIT, "Previous hit", Feather.CHEVRON_UP, "Shift+F3", "Shortcut+Shift+G"),

    MATCH_CASE(Section.EDIT, "Match case", Feather.TYPE, "Alt+C"),
    MATCH_ACCENTS(Section.EDIT, "Match accents", Feather.ITALIC, "Alt+A"),
    WHOLE_WORDS(Section.EDIT, "Whole words", Feather.UNDERLINE, "Alt+W"),

    MARK_UP(Section.MARK, "Tools for marking up", Feather.EDIT, "Shortcut+M"),
    SELECT(Section.MARK, "Select", Feather.MOUSE_POINTER, "V"),
    HIGHLIGHT(Section.MARK, "Highlight", Feather.EDIT_3, "H"),
    UNDERLINE(Section.MARK, "Underline", Feather.UNDERLINE, "U"),
    STRIKE_OUT(Section.MARK, "Strike out", Feather.TYPE, "S"),
    NOTE(Section.MARK, "Sticky note", Feather.MESSAGE_SQUARE, "M"),
    TEXT_BOX(Section.MARK, "Text on the page", Feather.TYPE, "T"),
    PEN(Section.MARK, "Pen", Feather.EDIT_2, "D"),
    ERASER(Section.MARK, "Eraser, for the pen", Feather.DELETE, "E"),
    RECTANGLE(Section.MARK, "Rectangle", Feather.SQUARE, "R"),
    ELLIPSE(Section.MARK, "Ellipse", Feather.CIRCLE, "O"),
    ARROW(Section.MARK, "Arrow", Feather.ARROW_UP_RIGHT, "A"),
    HIGHLIGHT_HITS(Section.MARK, "Highlight all hits", Feather.EDIT_3, "Alt+H"),
    AUTHOR(Section.MARK, "Your name on marks…", Feather.USER, "Shortcut+Shift+N"),
    EXPORT_COMMENTS(Section.MARK, "Export comments as Markdown…", Feather.FILE_TEXT, "Shortcut+Shift+X"),

    NEXT_FIELD(Section.FORM, "Next field", Feather.CHEVRON_RIGHT, "Tab"),
    PREVIOUS_FIELD(Section.FORM, "Previous field", Feather.CHEVRON_LEFT, "Shift+Tab"),
    RESET_FORM(Section.FORM, "Reset the form", Feather.REFRESH_CCW, "Shortcut+Shift+R"),
    TICK(Section.FORM, "Tick", Feather.CHECK, "K"),
    SIGN(Section.FORM, "Sign…", Feather.FEATHER, "G"),

    RECOGNISE(Section.SCANS, "Recognise text in scans", Feather.EYE, "Shortcut+Shift+U"),
    MAKE_SEARCHABLE(Section.SCANS, "Make searchable", Feather.FILE_TEXT, "Shortcut+U"),
    LANGUAGE(Section.SCANS, "Language of scans…", Feather.GLOBE, "Alt+L"),

    REDACT_TEXT(Section.REDACT, "Mark text to redact", Feather.EYE_OFF, "X"),
    REDACT_AREA(Section.REDACT, "Mark an area to redact", Feather.X_SQUARE, "Shift+X"),
    REDACT_HITS(Section.REDACT, "Mark all hits to redact", Feather.EYE_OFF, "Alt+X"),
    REDACTIONS(Section.REDACT, "Review what is to be redacted", Feather.LIST, "Alt+R"),
    APPLY_REDACTIONS(Section.REDACT, "Redact, in a new file…", Feather.SHIELD, "Alt+Shift+X"),

    OVERVIEW(Section.ORGANISE, "Overview", Feather.GRID, "F8"),
    UNDO(Section.ORGANISE, "Undo", Feather.CORNER_UP_LEFT, "Shortcut+Z"),
    REDO(Section.ORGANISE, "Redo", Feather.CORNER_UP_RIGHT, "Shortcut+Shift+Z", "Shortcut+Y"),
    MOVE_EARLIER(Section.ORGANISE, "Move pages earlier", Feather.ARROW_UP, "Alt+Up"),
    MOVE_LATER(Section.ORGANISE, "Move pages later", Feather.ARROW_DOWN, "Alt+Down"),
    MOVE_TO(Section.ORGANISE, "Move pages to…", Feather.MOVE, "Shortcut+J"),
    CUT_PAGES(Section.ORGANISE, "Cut pages", Feather.SCISSORS, "Shortcut+X"),
    PASTE_PAGES(Section.ORGANISE, "Paste pages", Feather.CLIPBOARD, "Shortcut+V"),
    SELECT_PAGES(Section.ORGANISE, "Select pages by number…", Feather.CHECK_SQUARE, "Alt+S"),
    DELETE_PAGES(Section.ORGANISE, "Delete pages", Feather.TRASH_2, "Delete"),
    INSERT(Section.ORGANISE, "Insert PDFs or pictures…", Feather.FILE_PLUS, "Shortcut+Shift+I"),
    INSERT_BLANK(Section.ORGANISE, "Insert a blank page", Feather.FILE, "Alt+B"),
    EXTRACT(Section.ORGANISE, "Extract pages…", Feather.EXTERNAL_LINK, "Shortcut+Shift+E"),
    ADD_BOOKMARK(Section.ORGANISE, "Add a bookmark", Feather.BOOKMARK, "Shortcut+B"),
    NUMBER_PAGES(Section.ORGANISE, "Number the pages…", Feather.HASH, "Alt+N"),

    SHOW_ALL(Section.FILTER, "All pages", Feather.GRID, "Alt+1"),
    SHOW_HITS(Section.FILTER, "Pages with hits", Feather.SEARCH, "Alt+2"),
    SHOW_ANNOTATED(Section.FILTER, "Pages with annotations", Feather.MESSAGE_SQUARE, "Alt+3"),
    SHOW_WITHOUT_TEXT(Section.FILTER, "Pages without text", Feather.IMAGE, "Alt+4"),
    SHOW_CHANGED(Section.FILTER, "Changed pages", Feather.EDIT_3, "Alt+5"),
    COMPARE(Section.FILTER, "Compare with…", Feather.GIT_PULL_REQUEST, "Shortcut+K"),
    NEXT_CHANGE(Section.FILTER, "Next change", Feather.CHEVRON_DOWN, "F7"),
    PREVIOUS_CHANGE(Section.FILTER, "Previous change", Feather.CHEVRON_UP, "Shift+F7"),
    END_COMPARISON(Section.FILTER, "End the comparison", Feather.X, "Shortcut+Shift+K"),

    NEXT_PAGE(Section.GO, "Next page", Feather.CHEVRON_DOWN, "N"),
    PREVIOUS_PAGE(Section.GO, "Previous page", Feather.CHEVRON_UP, "P"),
    FIRST_PAGE(Section.GO, "First page", Feather.CHEVRONS_UP, "Home", "Shortcut+Home"),
    LAST_PAGE(Section.GO, "Last page", Feather.CHEVRONS_DOWN, "End", "Shortcut+End"),
    GO_TO_PAGE(Section.GO, "Go to page…", Feather.HASH, "Shortcut+L"),
    NEXT_LINK(Section.GO, "Next link or note", Feather.LINK, "L"),
    PREVIOUS_LINK(Section.GO, "Previous link or note", Feather.LINK, "Shift+L"),
    BACK(Section.GO, "Back", Feather.ARROW_LEFT, "Alt+Left"),
    FORWARD(Section.GO, "Forward", Feather.ARROW_RIGHT, "Alt+Right"),
    NEXT_TAB(Section.GO, "Next tab", Feather.CHEVRON_RIGHT, "Ctrl+Tab", "Ctrl+Page Down"),
    PREVIOUS_TAB(Section.GO, "Previous tab", Feather.CHEVRON_LEFT, "Ctrl+Shift+Tab", "Ctrl+Page Up"),

    ZOOM_IN(Section.PAGES, "Zoom in", Feather.PLUS, "Shortcut+Plus", "Shortcut+Equals", "Shortcut+Add"),
    ZOOM_OUT(Section.PAGES, "Zoom out", Feather.MINUS, "Shortcut+Minus", "Shortcut+Subtract"),
    FIT_PAGE(Section.PAGES, "Fit page", Feather.MAXIMIZE, "Shortcut+0", "Shortcut+Numpad 0"),
    ACTUAL_SIZE(Section.PAGES, "Actual size", Feather.TARGET, "Shortcut+1", "Shortcut+Numpad 1"),
    FIT_WIDTH(Section.PAGES, "Fit width", Feather.MAXIMIZE_2, "Shortcut+2", "Shortcut+Numpad 2"),
    ROTATE_LEFT(Section.PAGES, "Rotate left", Feather.ROTATE_CCW, "Shortcut+Open Bracket", "Shortcut+Left"),
    ROTATE_RIGHT(Section.PAGES, "Rotate right", Feather.ROTATE_CW, "Shortcut+Close Bracket", "Shortcut+Right"),
    CONTINUOUS(Section.PAGES, "Continuous scrolling", Feather.MORE_VERTICAL, "C"),
    ONE_PAGE(Section.PAGES, "One page", Feather.FILE, "Shortcut+3"),
    TWO_PAGES(Section.PAGES, "Two pages", Feather.COLUMNS, "Shortcut+4"),
    TWO_PAGES_WITH_COVER(Section.PAGES, "Two pages, with a cover", Feather.BOOK_OPEN, "Shortcut+5"),
    DARK_PAGES(Section.PAGES, "Dark pages", Feather.SUNSET, "Shortcut+D"),

    SIDEBAR(Section.WINDOW, "Sidebar", Feather.SIDEBAR, "F9"),
    THUMBNAILS(Section.WINDOW, "Thumbnails", Feather.IMAGE, "Shortcut+Shift+T"),
    OUTLINE(Section.WINDOW, "Outline", Feather.BOOKMARK, "Shortcut+Shift+L"),
    HITS(Section.WINDOW, "List of hits", Feather.LIST, "Shortcut+Shift+F"),
    COMMENTS(Section.WINDOW, "Comments", Feather.MESSAGE_CIRCLE, "Shortcut+Shift+M"),
    LAYERS(Section.WINDOW, "Layers", Feather.LAYERS, "Shortcut+Shift+Y"),
    ATTACHMENTS(Section.WINDOW, "Attachments", Feather.PAPERCLIP, "Shortcut+Shift+A"),
    PRESENT(Section.WINDOW, "Presentation", Feather.AIRPLAY, "F5"),
    FULL_SCREEN(Section.WINDOW, "Full screen", Feather.MONITOR, "F11"),
    THEME(Section.WINDOW, "Light or dark theme", Feather.MOON, "Shortcut+Shift+D"),

    ESCAPE(Section.RENDERING, "Stop rendering", Feather.PAUSE_CIRCLE, "Esc"),
    RESUME(Section.RENDERING, "Resume stopped pages", Feather.PLAY_CIRCLE, "Shortcut+R"),
    PIPELINE(Section.RENDERING, "Pipeline panel", Feather.ACTIVITY, "F12"),

    MENU(Section.HELP, "Menu", Feather.MENU, "F10"),
    KEYS(Section.HELP, "Keyboard shortcuts", Feather.HELP_CIRCLE, "F1"),
    ABOUT(Section.HELP, "About Riffle", Feather.SHIELD, "Shift+F1");

    enum Section {
        FILE("File"),
        EDIT("Edit"),
        MARK("Mark up"),
        FORM("Fill in and sign"),
        SCANS("Scans"),
        REDACT("Redact"),
        ORGANISE("Organise"),
        FILTER("Filter and compare"),
        GO("Go"),
        PAGES("Pages"),
        WINDOW("Window"),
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

    public final String title;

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

    public static Optional<Action> of(KeyEvent event) {
        return Arrays.stream(values())
                .filter(action -> action.shortcuts.stream().anyMatch(shortcut -> shortcut.matches(event)))
                .findFirst();
    }

    public static Action binding(Overview.Filter filter) {
        return valueOf("SHOW_" + filter.name());
    }

    public static Action binding(Tool tool) {
        return valueOf(tool.name());
    }

    public Node icon() {
        FontIcon node = new FontIcon(icon);
        node.getStyleClass().add("icon-" + name().toLowerCase(Locale.ROOT).replace('_', '-'));
        return node;
    }

    Optional<KeyCombination> accelerator() {
        return shortcuts.stream().findFirst().map(Shortcut::combination);
    }

    /** The key that tooltips and lists name, or nothing. */
    public String keyText() {
        return shortcuts.isEmpty() ? "" : shortcuts.get(0).text();
    }
}
