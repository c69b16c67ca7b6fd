package dev.riffle.app;

import static java.util.Objects.requireNonNullElse;

import dev.riffle.app.settings.Preferences;
import dev.riffle.app.settings.Recent;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.async.UiLoop;
import dev.riffle.document.Document;
import dev.riffle.document.facts.PageScales;
import dev.riffle.document.facts.ReadersBookmarks;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Milestone;
import dev.riffle.model.layout.ReadersBookmark;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.page.PageView;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Opens each tab where its file was left and with its bookmarks, and notes where it is now. */
final class ReadingPositions {
    /** A place is noted this long after a change, so that even a crash loses little. */
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final Preferences preferences;
    private final UiLoop ui;

    /** The tabs whose place is remembered. Clearing the recent files empties it, so that open tabs do not add themselves again. */
    private final Set<DocumentTab> kept = new HashSet<>();

    private final Set<DocumentTab> changed = new LinkedHashSet<>();

    ReadingPositions(Preferences preferences, UiLoop ui) {
        this.preferences = preferences;
        this.ui = ui;
    }

    void opened(DocumentTab tab) {
        Document document = tab.document();
        preferences
                .recent(document.file())
                .ifPresentOrElse(
                        left -> {
                            restore(tab.firstPane(), left);
                            if (!left.scales().isEmpty()) {
                                document.when(
                                        Milestone.OPENED,
                                        () -> document.scales().restore(left.scales()));
                            }
                        },
                        () -> document.when(
                                Milestone.OPENED,
                                () -> tab.firstPane()
                                        .pageView()
                                        .appearance()
                                        .spreadProperty()
                                        .set(document.hints().spread())));
        kept.add(tab);
        document.when(Milestone.OPENED, () -> {
            document.bookmarks().restore(preferences.bookmarksOf(document.file()));
            keepBookmarksOf(document);
        });
        document.on(DocumentEvent.FileChanged.class, changed -> noteSoon(tab));
        document.on(PageScales.Changed.class, changed -> noteSoon(tab));
        tab.firstPane().pageView().navigator().positionProperty().addListener((property, before, now) -> noteSoon(tab));
    }

    void closing(DocumentTab tab) {
        note(tab);
        kept.remove(tab);
    }

    void clear() {
        kept.clear();
        preferences.clearRecent();
    }

    boolean remembers(DocumentTab tab) {
        return kept.contains(tab) && !tab.document().hasNoFile();
    }

    /** Puts a pane where its file was left. Call it before the document has opened. */
    static void restore(DocumentPane pane, Recent left) {
        PageView view = pane.pageView();
        view.appearance().rotationProperty().set(left.rotation());
        view.appearance().spreadProperty().set(left.spread());
        view.appearance().continuousProperty().set(left.continuous());
        view.zoom().set(left.zoom());
        view.navigator().startAt(left.place());
    }

    /**
     * Where a pane is now, in the saved file's order, since unsaved edits may yet be saved under another name, or not at all.
     * Empty until it has shown its pages.
     */
    static Optional<Recent> describe(DocumentPane pane) {
        PageView view = pane.pageView();
        Appearance look = view.appearance();
        Document document = pane.document();
        return view.navigator()
                .place()
                .flatMap(place -> place.carried(
                        document.pages(), document.workingCopy().savedContents().pages()))
                .map(place -> new Recent(
                        Recent.pathOf(document.file()),
                        place,
                        view.zoom().chosenProperty().get(),
                        look.rotationProperty().get(),
                        look.spreadProperty().get(),
                        look.continuousProperty().get(),
                        document.scales().chosen()));
    }

    private void noteSoon(DocumentTab tab) {
        if (changed.isEmpty()) {
            ui.postAfter(PAUSE, () -> {
                changed.forEach(this::note);
                changed.clear();
            });
        }
        changed.add(tab);
    }

    private void note(DocumentTab tab) {
        if (remembers(tab)) {
            describe(tab.firstPane()).ifPresent(preferences::remember);
        }
    }

    /** Stores only what has changed, since another window may have the same file. After a save under another name, both files have them. */
    private void keepBookmarksOf(Document document) {
        Map<Path, List<ReadersBookmark>> stored =
                new HashMap<>(Map.of(document.file(), document.bookmarks().saved()));
        Stream.of(ReadersBookmarks.Changed.class, DocumentEvent.FileChanged.class)
                .forEach(kind -> document.on(kind, event -> {
                    if (!document.hasNoFile()) {
                        List<ReadersBookmark> now = document.bookmarks().saved();
                        preferences.replaceBookmarks(
                                document.file(),
                                requireNonNullElse(
                                        stored.put(document.file(), now), preferences.bookmarksOf(document.file())),
                                now);
                    }
                }));
    }
}
