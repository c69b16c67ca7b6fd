package dev.riffle.app.actions;

import dev.riffle.model.mark.Tool;
import dev.riffle.model.text.Query;
import dev.riffle.view.thumbnail.Overview;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Everything that the user can ask for. This one table feeds the menu, the toolbar, the keys, the F1 list and the search for commands. */
public enum Action {
    OPEN(Group.OPENING, "Open…", Feather.FOLDER, "Shortcut+O"),
    RECENT(Group.OPENING, "Open recent…", Feather.CLOCK, "Shortcut+Shift+O"),
    CLEAR_RECENT(Group.OPENING, "Clear recent files…", Feather.TRASH_2, "Shortcut+Shift+Delete"),

    COMBINE(Group.OPENING, "Combine files…", Feather.LAYERS, "Alt+Shift+O"),
    SAVE(Group.SAVING, "Save", Feather.SAVE, "Shortcut+S"),
    SAVE_AS(Group.SAVING, "Save as…", Feather.SAVE, "Shortcut+Shift+S"),
    FLATTEN(Group.SAVING, "Save flattened copy…", Feather.LAYERS, "Shortcut+Shift+B"),

    SHRINK(Group.SAVING, "Reduce file size…", Feather.MINIMIZE_2, "Alt+Shift+Z"),
    PRINT(Group.OUTPUT, "Print…", Feather.PRINTER, "Shortcut+P"),
    EXPORT(Group.OUTPUT, "Export pages as images…", Feather.IMAGE, "Shortcut+E"),
    EXPORT_COMMENTS(Group.OUTPUT, "Export annotations as Markdown…", Feather.FILE_TEXT, "Shortcut+Shift+X"),

    PROPERTIES(Group.FACTS, "Properties", Feather.INFO, "Shortcut+I"),

    PASSWORD(Group.FACTS, "Password…", Feather.LOCK, "Alt+Shift+P"),
    CLOSE_TAB(Group.CLOSING, "Close tab", Feather.X, "Shortcut+W"),
    CLOSE_OTHER_TABS(Group.CLOSING, "Close other tabs", Feather.X_CIRCLE, "Alt+Shift+W"),
    REOPEN_TAB(Group.CLOSING, "Reopen closed tab", Feather.ROTATE_CCW, "Alt+T"),
    QUIT(Group.CLOSING, "Quit", Feather.POWER, "Shortcut+Q"),

    UNDO(Group.HISTORY, "Undo", Feather.CORNER_UP_LEFT, "Shortcut+Z"),
    REDO(Group.HISTORY, "Redo", Feather.CORNER_UP_RIGHT, "Shortcut+Shift+Z", "Shortcut+Y"),

    COPY(Group.COPYING, "Copy", Feather.COPY, "Shortcut+C", "Ctrl+Insert"),
    COPY_REGION(Group.COPYING, "Copy area as image", Feather.CROP, "Shortcut+Shift+C"),
    SELECT_RECTANGLE(Group.COPYING, "Select text in a rectangle", Feather.SQUARE, "Shift+V"),
    SELECT_ALL(Group.COPYING, "Select all", Feather.ALIGN_JUSTIFY, "Shortcut+A"),

    FIND(Group.FINDING, "Find…", Feather.SEARCH, "Shortcut+F", "Slash"),
    FIND_NEXT(Group.FINDING, "Find next", Feather.CHEVRON_DOWN, "F3", "Shortcut+G"),
    FIND_PREVIOUS(Group.FINDING, "Find previous", Feather.CHEVRON_UP, "Shift+F3", "Shortcut+Shift+G"),
    FIND_IN_FILES(Group.FINDING, "Find in files…", Feather.FOLDER, "Alt+F"),

    MATCH_CASE(Group.MATCHING, "Match case", Feather.TYPE, "Alt+C"),
    MATCH_ACCENTS(Group.MATCHING, "Match accents", Feather.ITALIC, "Alt+A"),
    WHOLE_WORDS(Group.MATCHING, "Whole words", Feather.UNDERLINE, "Alt+W"),
    REGEX(Group.MATCHING, "Regular expression", Feather.CODE, "Alt+E"),

    PREFERENCES(Group.SETTINGS, "Preferences…", Feather.SETTINGS, "Shortcut+Comma"),

    SPLIT(Group.SPLITTING, "Split view", Feather.COLUMNS, "F6"),
    OTHER_PANE(Group.SPLITTING, "Switch pane", Feather.REPEAT, "Shift+F6"),
    SCROLL_TOGETHER(Group.SPLITTING, "Synchronise scrolling", Feather.LINK_2, "Alt+Y"),

    SIDEBAR(Group.PANES, "Sidebar", Feather.SIDEBAR, "F9"),

    THUMBNAILS(Group.PANELS, "Thumbnails", Feather.IMAGE, "Shortcut+Shift+T"),
    OUTLINE(Group.PANELS, "Outline and bookmarks", Feather.LIST, "Shortcut+Shift+L"),
    HITS(Group.PANELS, "Search results", Feather.SEARCH, "Shortcut+Shift+F"),
    COMMENTS(Group.PANELS, "Annotations", Feather.MESSAGE_CIRCLE, "Shortcut+Shift+M"),
    LAYERS(Group.PANELS, "Layers", Feather.LAYERS, "Shortcut+Shift+Y"),
    ATTACHMENTS(Group.PANELS, "Attachments", Feather.PAPERCLIP, "Shortcut+Shift+A"),

    SIGNATURES(Group.PANELS, "Digital signatures", Feather.AWARD, "Alt+G"),
    ZOOM_IN(Group.ZOOM, "Zoom in", Feather.PLUS, "Shortcut+Plus", "Shortcut+Equals", "Shortcut+Add"),
    ZOOM_OUT(Group.ZOOM, "Zoom out", Feather.MINUS, "Shortcut+Minus", "Shortcut+Subtract"),
    FIT_WIDTH(Group.ZOOM, "Fit width", Feather.MAXIMIZE_2, "Shortcut+2", "Shortcut+Numpad 2"),
    FIT_PAGE(Group.ZOOM, "Fit page", Feather.MAXIMIZE, "Shortcut+0", "Shortcut+Numpad 0"),
    TYPE_ZOOM(Group.ZOOM, "Custom zoom…", Feather.PERCENT, "Shift+Z"),
    ZOOM_TO_AREA(Group.ZOOM, "Zoom to area", Feather.ZOOM_IN, "Z"),
    ACTUAL_SIZE(Group.ZOOM, "Actual size", Feather.TARGET, "Shortcut+1", "Shortcut+Numpad 1"),

    TRIM_MARGINS(Group.ZOOM, "Trim margins", Feather.CROP, "Alt+Shift+T"),

    ONE_PAGE(Group.LAYOUT, "Single page", Feather.FILE, "Shortcut+3"),
    TWO_PAGES(Group.LAYOUT, "Two pages", Feather.COPY, "Shortcut+4"),
    TWO_PAGES_WITH_COVER(Group.LAYOUT, "Two pages with cover", Feather.BOOK_OPEN, "Shortcut+5"),
    CONTINUOUS(Group.LAYOUT, "Continuous scrolling", Feather.MORE_VERTICAL, "C"),

    ROTATE_LEFT(Group.TURNING, "Rotate left", Feather.ROTATE_CCW, "Shortcut+Open Bracket", "Shortcut+Left"),
    ROTATE_RIGHT(Group.TURNING, "Rotate right", Feather.ROTATE_CW, "Shortcut+Close Bracket", "Shortcut+Right"),

    DARK_PAGES(Group.COLOURS, "Dark pages", Feather.SUNSET, "Shortcut+D"),
    THEME(Group.COLOURS, "Switch theme", Feather.MOON, "Shortcut+Shift+D"),

    PRESENT(Group.SCREEN, "Presentation", Feather.AIRPLAY, "F5"),
    FULL_SCREEN(Group.SCREEN, "Full screen", Feather.MONITOR, "F11"),

    ESCAPE(Group.STOPPING, "Stop", Feather.PAUSE_CIRCLE, "Esc"),
    RESUME(Group.STOPPING, "Resume rendering", Feather.PLAY_CIRCLE, "Shortcut+R"),

    NEXT_PAGE(Group.LEAFING, "Next page", Feather.CHEVRON_DOWN, "N"),
    PREVIOUS_PAGE(Group.LEAFING, "Previous page", Feather.CHEVRON_UP, "P"),
    FIRST_PAGE(Group.LEAFING, "First page", Feather.CHEVRONS_UP, "Home", "Shortcut+Home"),
    LAST_PAGE(Group.LEAFING, "Last page", Feather.CHEVRONS_DOWN, "End", "Shortcut+End"),
    GO_TO_PAGE(Group.LEAFING, "Go to page…", Feather.HASH, "Shortcut+L"),

    BACK(Group.RETRACING, "Back", Feather.ARROW_LEFT, "Alt+Left"),
    FORWARD(Group.RETRACING, "Forward", Feather.ARROW_RIGHT, "Alt+Right"),

    BOOKMARK(Group.BOOKMARKS, "Bookmark this page", Feather.BOOKMARK, "Shortcut+B"),
    NEXT_BOOKMARK(Group.BOOKMARKS, "Next bookmark", Feather.CHEVRON_DOWN, "B"),
    PREVIOUS_BOOKMARK(Group.BOOKMARKS, "Previous bookmark", Feather.CHEVRON_UP, "Shift+B"),
    NEXT_LINK(Group.LINKS, "Next link or note", Feather.LINK, "L"),
    PREVIOUS_LINK(Group.LINKS, "Previous link or note", Feather.LINK, "Shift+L"),

    NEXT_TAB(Group.TABS, "Next tab", Feather.CHEVRON_RIGHT, "Ctrl+Tab", "Ctrl+Page Down"),
    PREVIOUS_TAB(Group.TABS, "Previous tab", Feather.CHEVRON_LEFT, "Ctrl+Shift+Tab", "Ctrl+Page Up"),

    MARK_UP(Group.MARKING, "Annotation tools", Feather.EDIT, "Shortcut+M"),
    SELECT(Group.MARKING, "Select", Feather.MOUSE_POINTER, "V"),

    HIGHLIGHT(Group.ON_TEXT, "Highlight", Feather.EDIT_3, "H"),
    UNDERLINE(Group.ON_TEXT, "Underline", Feather.UNDERLINE, "U"),
    STRIKE_OUT(Group.ON_TEXT, "Strike out", Feather.TYPE, "S"),
    HIGHLIGHT_HITS(Group.ON_TEXT, "Highlight all matches", Feather.EDIT_3, "Alt+H"),

    NOTE(Group.WRITING, "Sticky note", Feather.MESSAGE_SQUARE, "M"),
    TEXT_BOX(Group.WRITING, "Text box", Feather.TYPE, "T"),
    CALLOUT(Group.WRITING, "Callout", Feather.CORNER_LEFT_DOWN, "Shift+T"),

    PEN(Group.DRAWING, "Pen", Feather.EDIT_2, "D"),
    ERASER(Group.DRAWING, "Eraser", Feather.DELETE, "E"),
    RECTANGLE(Group.DRAWING, "Rectangle", Feather.SQUARE, "R"),
    ELLIPSE(Group.DRAWING, "Ellipse", Feather.CIRCLE, "O"),
    ARROW(Group.DRAWING, "Arrow", Feather.ARROW_UP_RIGHT, "A"),

    CLOUD(Group.DRAWING, "Cloud", Feather.CLOUD, "Shift+R"),
    STAMP_APPROVED(Group.STAMPING, "Stamp “Approved”", Feather.AWARD, "Shift+K"),
    STAMP_DRAFT(Group.STAMPING, "Stamp “Draft”", Feather.TAG, "Shift+D"),
    STAMP_PICTURE(Group.STAMPING, "Image stamp…", Feather.IMAGE, "Shift+P"),
    SIGN(Group.FILLING, "Sign…", Feather.FEATHER, "G"),
    SIGN_DIGITALLY(Group.FILLING, "Sign with a certificate…", Feather.AWARD, "Shift+G"),
    TRUST(Group.FILLING, "Trust a certificate…", Feather.USER_CHECK, "Alt+Shift+G"),
    TICK(Group.FILLING, "Tick", Feather.CHECK, "K"),
    NEXT_FIELD(Group.FILLING, "Next field", Feather.CHEVRON_RIGHT, "Tab"),
    PREVIOUS_FIELD(Group.FILLING, "Previous field", Feather.CHEVRON_LEFT, "Shift+Tab"),
    RESET_FORM(Group.FILLING, "Reset form", Feather.REFRESH_CCW, "Shortcut+Shift+R"),
    FORM_SCRIPTS(Group.FILLING, "Enable form scripts", Feather.CODE, "Alt+Shift+R"),

    REDACT_TEXT(Group.REDACTING, "Mark text for redaction", Feather.EYE_OFF, "X"),
    REDACT_AREA(Group.REDACTING, "Mark area for redaction", Feather.X_SQUARE, "Shift+X"),
    REDACT_FIND(Group.REDACTING, "Find and redact…", Feather.USER_X, "Alt+Shift+F"),
    REDACT_HITS(Group.REDACTING, "Mark all matches for redaction", Feather.EYE_OFF, "Alt+X"),
    REDACTIONS(Group.REDACTING, "Review redactions", Feather.LIST, "Alt+R"),
    APPLY_REDACTIONS(Group.REDACTING, "Apply redactions…", Feather.SHIELD, "Alt+Shift+X"),

    OVERVIEW(Group.ORGANISING, "Edit pages", Feather.GRID, "F8"),
    SELECT_PAGES(Group.ORGANISING, "Select pages by number…", Feather.CHECK_SQUARE, "Alt+S"),

    SELECT_ODD(Group.ORGANISING, "Select odd pages", Feather.CHECK_SQUARE, "Alt+O"),
    SELECT_EVEN(Group.ORGANISING, "Select even pages", Feather.CHECK_SQUARE, "Alt+Shift+E"),
    SHOW_ALL(Group.FILTERS, "All pages", Feather.GRID, "Alt+1"),
    SHOW_HITS(Group.FILTERS, "Pages with matches", Feather.SEARCH, "Alt+2"),
    SHOW_ANNOTATED(Group.FILTERS, "Pages with annotations", Feather.MESSAGE_SQUARE, "Alt+3"),
    SHOW_WITHOUT_TEXT(Group.FILTERS, "Pages without text", Feather.IMAGE, "Alt+4"),
    SHOW_BLANK(Group.FILTERS, "Blank pages", Feather.FILE, "Alt+0"),
    SHOW_CHANGED(Group.FILTERS, "Changed pages", Feather.EDIT_3, "Alt+5"),

    CUT_PAGES(Group.MOVING, "Cut pages", Feather.SCISSORS, "Shortcut+X"),
    PASTE_PAGES(Group.MOVING, "Paste pages", Feather.CLIPBOARD, "Shortcut+V"),
    MOVE_EARLIER(Group.MOVING, "Move pages earlier", Feather.ARROW_UP, "Alt+Up"),
    MOVE_LATER(Group.MOVING, "Move pages later", Feather.ARROW_DOWN, "Alt+Down"),
    MOVE_TO(Group.MOVING, "Move pages to…", Feather.MOVE, "Shortcut+J"),
    REVERSE(Group.MOVING, "Reverse page order", Feather.REPEAT, "Alt+Shift+V"),
    INTERLEAVE(Group.MOVING, "Interleave fronts and backs…", Feather.SHUFFLE, "Alt+Shift+I"),
    DELETE_PAGES(Group.MOVING, "Delete pages", Feather.TRASH_2, "Delete"),

    INSERT(Group.INSERTING, "Insert from file…", Feather.FILE_PLUS, "Shortcut+Shift+I"),
    INSERT_BLANK(Group.INSERTING, "Insert blank page", Feather.FILE, "Alt+B"),
    EXTRACT(Group.INSERTING, "Extract pages…", Feather.EXTERNAL_LINK, "Shortcut+Shift+E"),

    SPLIT_FILE(Group.INSERTING, "Split file…", Feather.SCISSORS, "Alt+Shift+S"),
    SET_UPRIGHT(Group.TIDYING, "Auto-rotate and straighten", Feather.COMPASS, "Alt+Shift+U"),
    CROP(Group.TIDYING, "Crop…", Feather.CROP, "Alt+Shift+C"),
    ADD_TO_OUTLINE(Group.BUNDLING, "Add outline entry", Feather.PLUS, "Alt+Shift+B"),
    NUMBER_PAGES(Group.BUNDLING, "Number pages…", Feather.HASH, "Alt+N"),

    INDEX(Group.BUNDLING, "Add index page…", Feather.LIST, "Alt+Shift+N"),
    HAND(Group.MEASURING, "Hand tool", Feather.MOVE, "Shift+H"),
    MEASURE_LENGTH(Group.MEASURING, "Measure length", Feather.MAXIMIZE_2, "Shift+M"),
    MEASURE_AREA(Group.MEASURING, "Measure area", Feather.HEXAGON, "Shift+A"),
    SET_SCALE(Group.MEASURING, "Set scale…", Feather.SLIDERS, "Shift+S"),

    COMPARE(Group.COMPARING, "Compare with an earlier version…", Feather.GIT_PULL_REQUEST, "Shortcut+K"),
    SIDE_BY_SIDE(Group.COMPARING, "Side by side", Feather.COLUMNS, "Alt+6"),
    OVERLAY(Group.COMPARING, "Overlay", Feather.LAYERS, "Alt+7"),
    NEXT_CHANGE(Group.COMPARING, "Next change", Feather.CHEVRON_DOWN, "F7"),
    PREVIOUS_CHANGE(Group.COMPARING, "Previous change", Feather.CHEVRON_UP, "Shift+F7"),
    REPORT_CHANGES(Group.COMPARING, "Save comparison report…", Feather.FILE_TEXT, "Alt+K"),
    END_COMPARISON(Group.COMPARING, "Close comparison", Feather.X, "Shortcut+Shift+K"),

    RECOGNISE(Group.SCANS, "Recognise text (OCR)", Feather.EYE, "Shortcut+Shift+U"),
    MAKE_SEARCHABLE(Group.SCANS, "Make searchable", Feather.FILE_TEXT, "Shortcut+U"),
    RECOGNISE_AGAIN(Group.SCANS, "Recognise this page again", Feather.REFRESH_CW, "Alt+U"),
    LANGUAGE(Group.SCANS, "OCR language…", Feather.GLOBE, "Alt+L"),

    SOURCE(Group.TEX, "Open TeX source", Feather.CODE, "Alt+J"),

    MANUAL(Group.LEARNING, "Manual", Feather.BOOK, "Alt+M"),
    KEYS(Group.LEARNING, "Keyboard shortcuts", Feather.HELP_CIRCLE, "F1"),
    COMMANDS(Group.LEARNING, "Find a command…", Feather.COMMAND, "Shortcut+Shift+P"),
    MENU(Group.LEARNING, "Menu", Feather.MENU, "F10"),

    PIPELINE(Group.PROGRAM, "Performance monitor", Feather.ACTIVITY, "F12"),
    ABOUT(Group.PROGRAM, "About Riffle", Feather.SHIELD, "Shift+F1");

    public final String title;

    final Group group;
    private final Feather icon;

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of immutable values.
    private final List<Shortcut> shortcuts;

    Action(Group group, String title, Feather icon, String... keys) {
        this.group = group;
        this.title = title;
        this.icon = icon;
        this.shortcuts = Arrays.stream(keys).map(Shortcut::parse).toList();
    }

    public static Optional<Action> of(KeyEvent event) {
        return Arrays.stream(values())
                .filter(action -> Keymap.keysOf(action).stream().anyMatch(shortcut -> shortcut.matches(event)))
                // The user's own choice wins, also over a key that is matched whatever Shift does.
                .min(Comparator.comparing(action -> !Keymap.isOwn(action)));
    }

    public static Action binding(Overview.Filter filter) {
        return valueOf("SHOW_" + filter.name());
    }

    public static Action binding(Query.Option option) {
        return valueOf(option.name());
    }

    public static Action binding(Tool tool) {
        return valueOf(tool.name());
    }

    /** Whether it may use the size or the label of any page, and so waits until a long file's are all known. */
    public boolean needsSizes() {
        return switch (group) {
            case OUTPUT, FACTS, REDACTING, INSERTING, TIDYING, BUNDLING, COMPARING, SCANS -> true;
            default -> this == GO_TO_PAGE || this == SHRINK || this == INTERLEAVE || this == SELECT_PAGES;
        };
    }

    /** Those that stand together with it in a menu, and itself. */
    public List<Action> group() {
        return group.actions();
    }

    public Node icon() {
        // The set of icons has no eraser, so the style sheet draws one.
        Node node = this == ERASER ? new Region() : new FontIcon(icon);
        node.getStyleClass().add("icon-" + name().toLowerCase(Locale.ROOT).replace('_', '-'));
        return node;
    }

    Optional<KeyCombination> accelerator() {
        return Keymap.keysOf(this).stream().findFirst().map(Shortcut::combination);
    }

    List<Shortcut> usualKeys() {
        return shortcuts;
    }

    /** The key that tooltips and lists name. Empty if the user has taken it away. */
    public String keyText() {
        return Keymap.keysOf(this).stream().findFirst().map(Shortcut::text).orElse("");
    }

    /** For a message that says how to ask for it: its key, or else its name. */
    public String keyOrName() {
        return keyText().isEmpty() ? "“" + plainTitle() + "” in the menu" : keyText();
    }

    /** The title without its ellipsis, for a list or a tooltip. */
    String plainTitle() {
        return title.replace("…", "");
    }
}
