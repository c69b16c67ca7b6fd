package dev.riffle.app.settings;

import dev.riffle.async.UiLoop;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.layout.ReadersBookmark;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** The settings as a window uses them. Changes take effect at once, and are written together a moment later. */
public final class Preferences {
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final SettingsFile file;
    private final UiLoop ui;
    private final BackgroundQueue background;

    /** The changes not yet on disk: one for each option or file, the latest last. */
    private final Map<String, UnaryOperator<Settings>> unwritten = new LinkedHashMap<>();

    private Settings settings;
    private Consumer<String> onFault = reason -> {};
    private boolean faultReported;

    public Preferences(SettingsFile file, Settings settings, UiLoop ui) {
        this.file = file;
        this.settings = settings;
        this.ui = ui;
        this.background = new BackgroundQueue("settings", ui);
    }

    /** Hears, once, why the settings could not be written. */
    public void setOnFault(Consumer<String> onFault) {
        this.onFault = onFault;
    }

    public Optional<String> get(String option) {
        return Optional.ofNullable(settings.options().get(option));
    }

    public void set(String option, String value) {
        if (!value.equals(settings.options().get(option))) {
            change("option " + option, present -> present.with(option, value));
        }
    }

    /** A property whose changes are remembered. */
    public BooleanProperty flag(String option, boolean usual) {
        BooleanProperty flag =
                new SimpleBooleanProperty(get(option).map(Boolean::parseBoolean).orElse(usual));
        flag.addListener((property, before, now) -> set(option, now.toString()));
        return flag;
    }

    /** A property whose changes are remembered. */
    public IntegerProperty number(String option, int usual) {
        IntegerProperty number = new SimpleIntegerProperty(get(option)
                .filter(text -> text.matches("\\d{1,5}"))
                .map(Integer::parseInt)
                .orElse(usual));
        number.addListener((property, before, now) -> set(option, now.toString()));
        return number;
    }

    public List<Recent> recent() {
        return settings.recent();
    }

    public Optional<Recent> recent(Path document) {
        String path = Recent.pathOf(document);
        return recent().stream().filter(each -> each.path().equals(path)).findFirst();
    }

    public void remember(Recent document) {
        change("file " + document.path(), present -> present.with(document));
    }

    public List<ReadersBookmark> bookmarksOf(Path document) {
        return settings.bookmarks().getOrDefault(Recent.pathOf(document), List.of());
    }

    /** Leaves those that are in neither list. */
    public void replaceBookmarks(Path document, List<ReadersBookmark> before, List<ReadersBookmark> now) {
        String path = Recent.pathOf(document);
        if (!now.equals(before)) {
            change("bookmarks " + UUID.randomUUID(), present -> present.replacing(path, before, now));
        }
    }

    public OpenTabs tabs() {
        return settings.tabs();
    }

    public void remember(OpenTabs tabs) {
        if (!tabs.equals(tabs())) {
            change("tabs", present -> present.with(tabs));
        }
    }

    public void clearRecent() {
        change("clear", Settings::withoutRecent);
        write();
    }

    /** Starts to write what has changed. */
    public void write() {
        List<UnaryOperator<Settings>> changes = List.copyOf(unwritten.values());
        unwritten.clear();
        if (!changes.isEmpty()) {
            background.run(
                    () -> file.update(present -> apply(changes, present)),
                    merged -> settings = apply(unwritten.values(), merged),
                    this::report);
        }
    }

    /** Waits until what {@link #write} started is on disk. Any thread may call it. */
    public void finish(Duration timeout) throws InterruptedException {
        background.finish(timeout);
    }

    private void change(String subject, UnaryOperator<Settings> change) {
        if (unwritten.isEmpty()) {
            ui.postAfter(PAUSE, this::write);
        }
        unwritten.remove(subject);
        unwritten.put(subject, change);
        settings = change.apply(settings);
    }

    private void report(String reason) {
        if (!faultReported) {
            faultReported = true;
            onFault.accept(reason);
        }
    }

    private static Settings apply(Collection<UnaryOperator<Settings>> changes, Settings to) {
        Settings result = to;
        for (UnaryOperator<Settings> change : changes) {
            result = change.apply(result);
        }
        return result;
    }
}
