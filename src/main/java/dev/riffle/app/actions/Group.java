package dev.riffle.app.actions;

import java.util.Arrays;
import java.util.List;

/** Actions that stand together in a menu: between two separators, or in a submenu with a title. */
enum Group {
    OPENING(Heading.FILE),
    SAVING(Heading.FILE),
    OUTPUT(Heading.FILE),
    FACTS(Heading.FILE),
    CLOSING(Heading.FILE),
    HISTORY(Heading.EDIT),
    COPYING(Heading.EDIT),
    FINDING(Heading.EDIT),
    MATCHING(Heading.EDIT, "Search options"),
    SETTINGS(Heading.EDIT),
    SPLITTING(Heading.VIEW),
    PANES(Heading.VIEW),
    PANELS(Heading.VIEW, "Sidebar panel"),
    ZOOM(Heading.VIEW, "Zoom"),
    LAYOUT(Heading.VIEW, "Page layout"),
    TURNING(Heading.VIEW),
    COLOURS(Heading.VIEW),
    SCREEN(Heading.VIEW),
    STOPPING(Heading.VIEW),
    LEAFING(Heading.GO),
    RETRACING(Heading.GO),
    BOOKMARKS(Heading.GO),
    LINKS(Heading.GO),
    TABS(Heading.GO),
    MARKING(Heading.MARK_UP),
    ON_TEXT(Heading.MARK_UP),
    WRITING(Heading.MARK_UP),
    DRAWING(Heading.MARK_UP, "Draw"),
    STAMPING(Heading.MARK_UP, "Stamp"),
    FILLING(Heading.MARK_UP, "Fill in and sign"),
    REDACTING(Heading.MARK_UP, "Redact"),
    ORGANISING(Heading.PAGES),
    FILTERS(Heading.PAGES, "Show only"),
    MOVING(Heading.PAGES),
    INSERTING(Heading.PAGES),
    TIDYING(Heading.PAGES),
    BUNDLING(Heading.PAGES),
    MEASURING(Heading.TOOLS),
    COMPARING(Heading.TOOLS),
    SCANS(Heading.TOOLS),
    TEX(Heading.TOOLS),
    LEARNING(Heading.HELP),
    PROGRAM(Heading.HELP);

    enum Heading {
        FILE("File"),
        EDIT("Edit"),
        VIEW("View"),
        GO("Go"),
        MARK_UP("Annotate"),
        PAGES("Pages"),
        TOOLS("Tools"),
        HELP("Help");

        final String title;

        Heading(String title) {
            this.title = title;
        }

        List<Group> groups() {
            return Arrays.stream(Group.values())
                    .filter(group -> group.heading == this)
                    .toList();
        }
    }

    final Heading heading;

    /** The title of its submenu, or empty if its actions are directly in the menu. */
    final String submenu;

    Group(Heading heading) {
        this(heading, "");
    }

    Group(Heading heading, String submenu) {
        this.heading = heading;
        this.submenu = submenu;
    }

    List<Action> actions() {
        return Arrays.stream(Action.values())
                .filter(action -> action.group == this)
                .toList();
    }

    /** "View › Zoom". */
    String path() {
        return submenu.isEmpty() ? heading.title : heading.title + " › " + submenu;
    }
}
