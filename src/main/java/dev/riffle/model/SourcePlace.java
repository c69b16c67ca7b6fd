package dev.riffle.model;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a TeX source. Lines and columns count from 1, and a column of 0 is unknown. */
public record SourcePlace(Path file, int line, int column) {
    private static final Pattern WRITTEN = Pattern.compile("(?s)(\\d{1,9}):(-?\\d{1,9})?:(.+)");

    /** Reads LINE:COLUMN:SOURCE, or throws {@link IllegalArgumentException}. Editors that know no column give 0, -1 or nothing. */
    public static SourcePlace parse(String text) {
        Matcher parts = WRITTEN.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not LINE:COLUMN:SOURCE");
        }
        return new SourcePlace(
                Path.of(parts.group(3)).toAbsolutePath().normalize(),
                Integer.parseInt(parts.group(1)),
                parts.group(2) == null ? 0 : Math.max(0, Integer.parseInt(parts.group(2))));
    }

    /** What {@link #parse} reads. */
    @Override
    public String toString() {
        return line + ":" + column + ":" + file;
    }
}
