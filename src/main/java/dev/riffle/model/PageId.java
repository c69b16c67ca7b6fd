package dev.riffle.model;

import org.jspecify.annotations.Nullable;

/** A page's identity, wherever it is shown: one version of one file, and the page's index there. */
public record PageId(long version, int index) {
    // The first call of a record's generated methods takes about 20 ms, and these run before any page is drawn.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PageId id && version == id.version && index == id.index;
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(version) + index;
    }
}
