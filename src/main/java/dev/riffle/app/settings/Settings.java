package dev.riffle.app.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All that is remembered. Options are text, by name. The most recent file comes first. */
public record Settings(Map<String, String> options, List<Recent> recent, OpenTabs tabs) {
    public static final Settings DEFAULTS = new Settings(Map.of(), List.of(), OpenTabs.NONE);

    static final int MOST_RECENT = 300;

    public Settings {
        options = Map.copyOf(options);
        recent = recent.stream().limit(MOST_RECENT).toList();
    }

    Settings with(String option, String value) {
        Map<String, String> changed = new HashMap<>(options);
        changed.put(option, value);
        return new Settings(changed, recent, tabs);
    }

    Settings with(Recent file) {
        return new Settings(
                options,
                Stream.concat(
                                Stream.of(file),
                                recent.stream().filter(other -> !other.path().equals(file.path())))
                        .toList(),
                tabs);
    }

    Settings with(OpenTabs open) {
        return new Settings(options, recent, open);
    }

    Settings withoutRecent() {
        return new Settings(options, List.of(), OpenTabs.NONE);
    }
}
