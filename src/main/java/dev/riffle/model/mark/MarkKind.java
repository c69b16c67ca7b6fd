package dev.riffle.model.mark;

import dev.riffle.model.geometry.PageSize;
import java.util.List;
import java.util.Map;

/**
 * One kind of mark: how it is stored, drawn and made. Each is a standard kind of annotation. A new kind is a subclass, a
 * line in {@link MarkKinds}, and a line for each of its tools in the window's table of actions.
 */
public abstract class MarkKind {
    /** What its figure is, which says how that is stored, clicked and resized. */
    public enum Form {
        /** Four corners for each line of text. */
        ON_TEXT,
        STROKES,
        /** Two ends. */
        LINE,
        /** The corners of a polygon, or of a line with several. */
        CORNERS,
        /** A box of which only the outline is the mark, so that the text inside can still be selected. */
        OUTLINE,
        BOX,
        /** An icon of one size, which stays upright. */
        ICON,
        /** A box that shows the comment. */
        TEXT,
        /** A box that keeps its proportions. */
        STAMP
    }

    /** An annotation's entries as text. */
    public interface Entries {
        /** By the keys that lead to it. An array's items have spaces between them, a number has a decimal point, and a missing entry is empty. */
        String at(String... keys);
    }

    static final List<Double> LINE_WIDTHS = List.of(0.5, 1.0, 2.0, 4.0, 8.0);

    private final String name;
    private final String title;
    private final String subtype;
    private final Form form;
    private final Colour usualColour;

    MarkKind(String name, String title, String subtype, Form form, Colour usualColour) {
        this.name = name;
        this.title = title;
        this.subtype = subtype;
        this.form = form;
        this.usualColour = usualColour;
    }

    /** Journals and settings store it. */
    public final String name() {
        return name;
    }

    public final String title() {
        return title;
    }

    public final String subtype() {
        return subtype;
    }

    public final Form form() {
        return form;
    }

    public final Colour usualColour() {
        return usualColour;
    }

    public final boolean isOnText() {
        return form == Form.ON_TEXT;
    }

    public final boolean isLine() {
        return form == Form.LINE;
    }

    public final boolean isText() {
        return form == Form.TEXT;
    }

    /** Whether it is a measurement or a callout of Riffle's, and so draws all that its annotation says. */
    public final boolean hasIntent() {
        return entries().containsKey("IT");
    }

    /** The mark with another figure, on a page of this size. */
    public Mark reshaped(Mark mark, Figure figure, PageSize page) {
        return mark.with(figure);
    }

    /** Empty for a kind whose look only its file has. */
    public abstract List<MarkPart> draw(MarkInPoints mark);

    public List<Tool> tools() {
        return List.of();
    }

    public boolean recognises(Entries annotation) {
        return annotation.at("Subtype").equals(subtype)
                && (!hasIntent()
                        || (annotation.at("IT").equals(entries().get("IT"))
                                && annotation.at("NM").startsWith(Mark.NAME_PREFIX)));
    }

    /** What a new annotation has besides what all of its form have. A string is a name, and a map a dictionary. */
    public Map<String, Object> entries() {
        return Map.of();
    }

    public boolean hasColour() {
        return true;
    }

    /** Whether text lies on its colour. */
    public boolean isPale() {
        return false;
    }

    /** Whether its colour multiplies with the page's, so that the text stays black. */
    public boolean multiplies() {
        return false;
    }

    /** Those to choose from, in points. */
    public List<Double> sizes() {
        return form == Form.STROKES || form == Form.LINE || form == Form.CORNERS || form == Form.OUTLINE
                ? LINE_WIDTHS
                : List.of();
    }

    public double usualSize() {
        return 2;
    }

    @Override
    public final String toString() {
        return name;
    }
}
