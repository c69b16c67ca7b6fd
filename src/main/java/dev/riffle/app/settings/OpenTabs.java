package dev.riffle.app.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The tabs that a window had, by the paths of their files. How each was left is among the {@link Recent} files.
 *
 * @param current the index of the one that was in front
 * @param comparisons the earlier version that each was being compared with, if any
 * @param overlaid those whose comparison was shown as an overlay
 */
public record OpenTabs(
        List<String> paths, int current, List<Pair> splits, Map<String, String> comparisons, Set<String> overlaid) {
    public static final OpenTabs NONE = new OpenTabs(List.of(), 0, List.of(), Map.of(), Set.of());

    /** A split view. The right pane may show the same file as the left. */
    public record Pair(String left, Recent right, boolean together) {}

    public OpenTabs {
        paths = paths.stream().distinct().limit(Settings.MOST_RECENT).toList();
        current = Math.max(0, Math.min(current, paths.size() - 1));
        splits = List.copyOf(splits);
        comparisons = Map.copyOf(comparisons);
        overlaid = Set.copyOf(overlaid);
    }

    public Optional<Path> inFront() {
        return paths.stream().skip(current).findFirst().map(Path::of);
    }
}
