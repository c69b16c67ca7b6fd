package dev.riffle.protocol;

import dev.riffle.model.FieldValue;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The edits to one file's marks and fields, by the indexes of their pages. */
public record FileEdits(SortedMap<Integer, PageEdits> pages) {
    public static final FileEdits NONE = new FileEdits(Collections.emptySortedMap());

    public boolean hasMarks() {
        return pages.values().stream()
                .anyMatch(edits -> !edits.marks().isEmpty() || !edits.removed().isEmpty());
    }

    public boolean addsContent() {
        return pages.values().stream().anyMatch(PageEdits::addsContent);
    }

    public List<FieldValue> values() {
        return pages.values().stream()
                .flatMap(edits -> edits.values().stream())
                .distinct()
                .toList();
    }

    static FileEdits readFrom(WireReader in) throws IOException {
        SortedMap<Integer, PageEdits> pages = new TreeMap<>();
        for (Page.Content page : in.list(Request.MOST_PAGES, () -> EditsFormat.readPage(in))) {
            pages.put(page.id().index(), page.edits());
        }
        return new FileEdits(pages);
    }

    void writeTo(WireWriter out) throws IOException {
        out.list(
                List.copyOf(pages.entrySet()),
                page -> EditsFormat.write(out, new Page.Content(new PageId(0, page.getKey()), page.getValue())));
    }
}
