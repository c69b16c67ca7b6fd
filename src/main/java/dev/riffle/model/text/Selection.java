package dev.riffle.model.text;

import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.reading.Arrangement;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Selected text, from one caret to another. It may run over many pages, whose text need not be known.
 *
 * @param rectangle if there is one, only the text in this area of a single page is selected
 */
public record Selection(Caret start, Caret end, Optional<Area> rectangle) {
    public static final Selection NONE = new Selection(new Caret(0, 0), new Caret(0, 0));

    private Selection(Caret start, Caret end) {
        this(start, end, Optional.empty());
    }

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

    public static Selection of(int position, Area rectangle) {
        return new Selection(new Caret(position, 0), new Caret(position, Integer.MAX_VALUE), Optional.of(rectangle));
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

    public boolean isOn(int position) {
        Span span = on(position, Integer.MAX_VALUE);
        return span.end() > span.start();
    }

    public List<Span> spansOn(int position, PageText text) {
        return rectangle
                .filter(any -> isOn(position))
                .map(area -> text.spansIn(List.of(Quad.of(area))))
                .orElseGet(() -> List.of(on(position, text.bodyLength())));
    }

    public List<Quad> quadsOn(int position, PageText text) {
        return spansOn(position, text).stream()
                .flatMap(span -> text.quads(span).stream())
                .toList();
    }

    /** What is selected of a page, as raw text. The words in a rectangle are laid out as if there were no others. */
    public String rawOn(int position, PageText text, PageSize size) {
        return rectangle.isEmpty()
                ? rawOn(position, text.chars())
                : RawText.body(
                        Arrangement.of(
                                        spansOn(position, text).stream()
                                                .flatMap(span -> text.wordsIn(span).stream())
                                                .toList(),
                                        size)
                                .text(),
                        "");
    }

    /** The same from the characters alone, which does not serve for a rectangle. */
    public String rawOn(int position, String raw) {
        Span span = on(position, RawText.bodyOf(raw).length());
        return raw.substring(span.start(), span.end());
    }

    private Span on(int position, int length) {
        if (position < start.position() || position > end.position()) {
            return new Span(0, 0);
        }
        return new Span(
                position == start.position() ? Math.min(start.offset(), length) : 0,
                position == end.position() ? Math.min(end.offset(), length) : length);
    }
}
