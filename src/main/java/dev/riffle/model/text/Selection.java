package dev.riffle.model.text;

import dev.riffle.model.Pages;
import java.util.Collections;
import java.util.List;

/** Selected text, from one caret to another. It may run over many pages, whose text need not be known. */
public record Selection(Caret start, Caret end) {
    public static final Selection NONE = new Selection(new Caret(0, 0), new Caret(0, 0));

    /** A gap between two characters of the page at a position. An offset past the end means the end. */
    public record Caret(int position, int offset) implements Comparable<Caret> {
        @Override
        public int compareTo(Caret other) {
            return position != other.position
                    ? Integer.compare(position, other.position)
                    : Integer.compare(offset, other.offset);
        }
    }

    public static Selection of(int position, Span span) {
        return new Selection(new Caret(position, span.start()), new Caret(position, span.end()));
    }

    public static Selection all(Pages pages) {
        return new Selection(new Caret(0, 0), new Caret(pages.count() - 1, Integer.MAX_VALUE));
    }

    public boolean isEmpty() {
        return start.equals(end);
    }

    /** The smallest selection that holds this one and another. */
    public Selection reaching(Selection other) {
        return new Selection(Collections.min(List.of(start, other.start)), Collections.max(List.of(end, other.end)));
    }

    /** What is selected of a page's text of the given length. */
    public Span on(int position, int length) {
        if (position < start.position() || position > end.position()) {
            return new Span(0, 0);
        }
        return new Span(
                position == start.position() ? Math.min(start.offset(), length) : 0,
                position == end.position() ? Math.min(end.offset(), length) : length);
    }

    /** What is selected of a page's raw text, as people expect to paste it. */
    public String textOn(int position, String raw) {
        Span span = on(position, RawText.bodyOf(raw).length());
        return PlainText.of(raw.substring(span.start(), span.end()));
    }
}
