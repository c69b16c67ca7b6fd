package dev.riffle.app;

import dev.riffle.app.compare.CompareActions;
import dev.riffle.app.settings.OpenTabs;
import dev.riffle.app.settings.Preferences;
import dev.riffle.app.settings.Recent;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Split;
import dev.riffle.app.tab.Tabs;
import dev.riffle.document.state.Milestone;
import dev.riffle.view.compare.Comparing;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Remembers a window's tabs for the next start, and those that were closed for as long as it runs. */
final class TabMemory {
    private static final int MOST_CLOSED = 50;

    private record Closed(Path file, int index) {}

    private final Tabs tabs;
    private final Preferences preferences;
    private final ReadingPositions positions;
    private final Deque<Closed> closed = new ArrayDeque<>();
    private Subscription watching = Subscription.EMPTY;
    private boolean keeping;

    TabMemory(Tabs tabs, Preferences preferences, ReadingPositions positions) {
        this.tabs = tabs;
        this.preferences = preferences;
        this.positions = positions;
    }

    /** Starts to store this window's tabs. Tabs of the last run that are not open now can be reopened like closed ones. */
    void start() {
        preferences.tabs().paths().stream()
                .map(Path::of)
                .filter(file -> tabs.showing(file).isEmpty())
                .limit(MOST_CLOSED)
                .forEach(file -> closed.addLast(new Closed(file, Integer.MAX_VALUE)));
        keeping = true;
        tabs.all().subscribe(this::watch);
        tabs.splits().subscribe(this::watch);
        tabs.currentProperty().addListener((property, before, now) -> note());
        watch();
    }

    /** Call it before the tabs close with their window, so that they are stored as still open. */
    void stop() {
        note();
        keeping = false;
    }

    /** Restores the splits and comparisons of the last run. The tabs must exist, and their documents must not have opened yet. */
    void restore(OpenTabs last, CompareActions comparing) {
        last.comparisons()
                .forEach((later, earlier) -> tabs.showing(Path.of(later))
                        .ifPresent(tab -> tab.document()
                                .when(
                                        Milestone.SIZED,
                                        () -> comparing.resume(
                                                tab.firstPane(),
                                                Path.of(earlier),
                                                last.overlaid().contains(later)))));
        for (OpenTabs.Pair pair : last.splits()) {
            tabs.showing(Path.of(pair.left()))
                    .ifPresent(left -> tabs.showing(Path.of(pair.right().path()))
                            .ifPresent(right -> {
                                Split split = tabs.split(left, right);
                                ReadingPositions.restore(split.right(), pair.right());
                                split.togetherProperty().set(pair.together());
                            }));
        }
    }

    void closing(DocumentTab tab) {
        if (positions.remembers(tab)) {
            closed.push(new Closed(tab.document().file(), tabs.all().indexOf(tab)));
            if (closed.size() > MOST_CLOSED) {
                closed.removeLast();
            }
        }
    }

    boolean canReopen() {
        return closed.stream().anyMatch(tab -> tabs.showing(tab.file()).isEmpty());
    }

    /** Reopens the tab that was closed last, at its old place in the row. {@code open} opens a file's tab. */
    void reopen(Function<Path, DocumentPane> open) {
        closed.removeIf(tab -> tabs.showing(tab.file()).isPresent());
        Optional.ofNullable(closed.poll())
                .ifPresent(last -> tabs.move(
                        open.apply(last.file()).tab(),
                        Math.min(last.index(), tabs.all().size() - 1)));
    }

    void clear() {
        closed.clear();
    }

    /** Listens for changes to the tabs and splits. Titles are watched because Save As gives a tab another file. */
    private void watch() {
        watching.unsubscribe();
        watching = Subscription.combine(Stream.concat(
                        tabs.all().stream().<ObservableValue<?>>map(DocumentTab::titleProperty),
                        tabs.splits().stream()
                                .flatMap(split -> Stream.of(
                                        split.togetherProperty(),
                                        split.right().pageView().navigator().positionProperty())))
                .map(value -> value.subscribe((before, now) -> note()))
                .toArray(Subscription[]::new));
        note();
    }

    private void note() {
        if (keeping) {
            List<DocumentTab> open =
                    tabs.all().stream().filter(positions::remembers).toList();
            Map<String, String> comparisons = new HashMap<>();
            open.forEach(tab -> (tab.document().hasReached(Milestone.SIZED)
                            ? tab.document().changes().otherFile().map(Recent::pathOf)
                            : Optional.ofNullable(
                                    preferences.tabs().comparisons().get(pathOf(tab))))
                    .ifPresent(earlier -> comparisons.put(pathOf(tab), earlier)));
            preferences.remember(new OpenTabs(
                    open.stream().map(TabMemory::pathOf).toList(),
                    tabs.currentTab().map(open::indexOf).orElse(0),
                    tabs.splits().stream()
                            .filter(split -> positions.remembers(split.left().tab())
                                    && positions.remembers(split.right().tab()))
                            .flatMap(split -> describe(split).stream())
                            .toList(),
                    comparisons,
                    open.stream()
                            .filter(tab -> comparisons.containsKey(pathOf(tab)) && wasOverlaid(tab))
                            .map(TabMemory::pathOf)
                            .collect(Collectors.toSet())));
        }
    }

    /** A comparison that has not begun again in this run keeps what was stored for it. */
    private boolean wasOverlaid(DocumentTab tab) {
        Comparing.Mode mode = tab.firstPane().comparisonMode();
        return mode == Comparing.Mode.OVERLAY
                || (mode == Comparing.Mode.HIDDEN
                        && preferences.tabs().overlaid().contains(pathOf(tab)));
    }

    /** A split that has not been shown in this run keeps the place that was stored for it. */
    private Optional<OpenTabs.Pair> describe(Split split) {
        String left = pathOf(split.left().tab());
        return ReadingPositions.describe(split.right())
                .or(() -> preferences.tabs().splits().stream()
                        .filter(pair -> pair.left().equals(left))
                        .map(OpenTabs.Pair::right)
                        .filter(right ->
                                right.path().equals(pathOf(split.right().tab())))
                        .findAny())
                .map(right ->
                        new OpenTabs.Pair(left, right, split.togetherProperty().get()));
    }

    private static String pathOf(DocumentTab tab) {
        return Recent.pathOf(tab.document().file());
    }
}
