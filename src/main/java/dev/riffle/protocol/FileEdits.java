package dev.riffle.protocol;

import static dev.riffle.protocol.EditCodecs.EDITS;
import static dev.riffle.protocol.PageCodecs.INDEX;

import dev.riffle.model.FieldValue;
import dev.riffle.model.PageEdits;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The edits to one file's marks and fields, by the indexes of their pages. */
public record FileEdits(SortedMap<Integer, PageEdits> pages) {
    public static final FileEdits NONE = new FileEdits(Collections.emptySortedMap());

    static final Codec<FileEdits> CODEC = Codec.map(INDEX, EDITS, Request.MOST_PAGES)
            .as(pages -> new FileEdits(new TreeMap<>(pages)), FileEdits::pages);

    public boolean hasMarks() {
        return pages.values().stream()
                .anyMatch(edits -> !edits.marks().isEmpty() || !edits.removed().isEmpty());
    }

    public boolean changesContent() {
        return pages.values().stream().anyMatch(PageEdits::changesContent);
    }

    public List<FieldValue> values() {
        return pages.values().stream()
                .flatMap(edits -> edits.values().stream())
                .distinct()
                .toList();
    }
}
