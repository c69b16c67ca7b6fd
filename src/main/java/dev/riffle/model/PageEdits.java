package dev.riffle.model;

import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Mark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The changes to one page's marks and fields, and to its content. What was drawn or read of a page stays
 * valid while this is equal. It is not a record, since it caches its hash, which every lookup of a tile needs.
 */
public final class PageEdits {
    public static final PageEdits NONE = new PageEdits(List.of(), List.of(), List.of());

    private final List<Mark> marks;
    private final List<Long> removed;
    private final List<FieldValue> values;
    private final ContentEdits content;
    private final Optional<PageEdits> beneathNewMarks;
    private final int hash;

    public PageEdits(List<Mark> marks, List<Long> removed, List<FieldValue> values) {
        this(marks, removed, values, ContentEdits.NONE);
    }

    /**
     * @param marks new ones, and those of the file that have been changed
     * @param removed the ids of marks that are gone
     */
    public PageEdits(List<Mark> marks, List<Long> removed, List<FieldValue> values, ContentEdits content) {
        this.content = content;
        this.marks = List.copyOf(marks);
        this.removed = List.copyOf(removed);
        this.values = List.copyOf(values);
        List<Mark> drawn = new ArrayList<>();
        for (Mark mark : marks) {
            if (!mark.isNew()) {
                drawn.add(mark.kind().isText() ? mark : mark.with(Comment.NONE));
            }
        }
        beneathNewMarks = drawn.equals(marks)
                        && content.words().isEmpty()
                        && content.stamp().isEmpty()
                ? Optional.empty()
                : Optional.of(new PageEdits(drawn, removed, values, content.forTheScreen()));
        // Only the parts of a mark that are quick to hash.
        int sum = 31 * removed.hashCode() + values.hashCode();
        for (Mark mark : marks) {
            sum = 31 * sum
                    + Long.hashCode(mark.id())
                    + mark.colour()
                    + Double.hashCode(mark.figure().box().left());
        }
        hash = sum;
    }

    public static PageEdits putting(List<Mark> marks) {
        return new PageEdits(marks, List.of(), List.of());
    }

    public static PageEdits of(ContentEdits content) {
        return new PageEdits(List.of(), List.of(), List.of(), content);
    }

    public ContentEdits content() {
        return content;
    }

    public Optional<Words> words() {
        return content.words();
    }

    public boolean changesContent() {
        return !content.isEmpty();
    }

    public List<Mark> marks() {
        return marks;
    }

    public List<Long> removed() {
        return removed;
    }

    public List<FieldValue> values() {
        return values;
    }

    public boolean isEmpty() {
        return marks.isEmpty() && removed.isEmpty() && values.isEmpty() && !changesContent();
    }

    /** Whether nothing that the file has is changed or removed. */
    public boolean onlyAddsMarks() {
        return beneathNewMarks().isEmpty();
    }

    /** What an engine draws for the screen. Views draw new marks and stamps themselves, so that those never cost a render. */
    public PageEdits beneathNewMarks() {
        return beneathNewMarks.orElse(this);
    }

    /** The comments that {@link #beneathNewMarks} leaves out. */
    public List<Mark> commented() {
        return marks.stream()
                .filter(mark -> !mark.comment().text().isBlank()
                        && (mark.isNew() || !mark.kind().isText()))
                .toList();
    }

    /** The file's marks as they now are, and then the new ones. */
    public List<Mark> applyTo(List<Mark> ofFile) {
        Map<Long, Mark> all = new LinkedHashMap<>();
        Stream.concat(ofFile.stream(), marks.stream()).forEach(mark -> all.put(mark.id(), mark));
        removed.forEach(all::remove);
        return List.copyOf(all.values());
    }

    public PageEdits then(PageEdits later) {
        Map<String, FieldValue> byName = new TreeMap<>();
        Stream.concat(values.stream(), later.values.stream()).forEach(value -> byName.put(value.name(), value));
        Set<Long> putBack = later.marks.stream().map(Mark::id).collect(Collectors.toSet());
        return new PageEdits(
                later.applyTo(marks),
                Stream.concat(removed.stream().filter(id -> !putBack.contains(id)), later.removed.stream())
                        .distinct()
                        .sorted()
                        .toList(),
                List.copyOf(byName.values()),
                content.then(later.content));
    }

    /** Without the ids of removed new marks. In a draft, a mark that was added and removed again leaves no trace. */
    public PageEdits withoutRemovedNewMarks() {
        return removed.stream().anyMatch(Mark::isNew)
                ? new PageEdits(
                        marks, removed.stream().filter(id -> !Mark.isNew(id)).toList(), values, content)
                : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof PageEdits edits
                        && hash == edits.hash
                        && marks.equals(edits.marks)
                        && removed.equals(edits.removed)
                        && values.equals(edits.values)
                        && content.equals(edits.content));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
