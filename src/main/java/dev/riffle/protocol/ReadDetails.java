package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.REAL;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.EditCodecs.CONTENT;
import static dev.riffle.protocol.PageCodecs.AREA;
import static dev.riffle.protocol.TargetCodecs.TARGET;

import dev.riffle.model.Page;
import dev.riffle.model.PageSpace;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import java.io.IOException;

/**
 * Asks for a page's text with its boxes, its links and its notes.
 *
 * @param withLinks false for work on many pages' text, since following the links can take as long as all the rest
 */
public record ReadDetails(Page.Content page, boolean withLinks) implements Request<PageDetails> {

    private static final int LONGEST_NOTE = 4000;

    private static final Codec<PageSpace> SPACE = record(f -> new PageSpace(
            f.get(REAL, PageSpace::cornerX),
            f.get(REAL, PageSpace::cornerY),
            f.get(REAL, PageSpace::acrossX),
            f.get(REAL, PageSpace::acrossY),
            f.get(REAL, PageSpace::downX),
            f.get(REAL, PageSpace::downY)));

    private static final Codec<PageText> TEXT = new Codec<>(ReadDetails::writeText, ReadDetails::readText);

    private static final Codec<PageDetails.Link> LINK = record(
            f -> new PageDetails.Link(f.get(AREA, PageDetails.Link::area), f.get(TARGET, PageDetails.Link::target)));

    private static final Codec<PageDetails.Note> NOTE = record(f -> new PageDetails.Note(
            f.get(AREA, PageDetails.Note::area),
            f.get(line(Comment.LONGEST_AUTHOR), PageDetails.Note::author),
            f.get(
                    text(LONGEST_NOTE)
                            .cleaned(note -> note.replaceAll("\\R", "\n").strip()),
                    PageDetails.Note::text)));

    public static final Codec<ReadDetails> CODEC =
            record(f -> new ReadDetails(f.get(CONTENT, ReadDetails::page), f.get(FLAG, ReadDetails::withLinks)));

    public ReadDetails(Page.Content page) {
        this(page, true);
    }

    public static ReadDetails withoutLinks(Page.Content page) {
        return new ReadDetails(page, false);
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<PageDetails> answer() {
        return record(f -> new PageDetails(
                f.get(SPACE, PageDetails::space),
                f.get(TEXT, PageDetails::text),
                f.get(LINK.list(PageDetails.MOST_LINKS), PageDetails::links),
                f.get(NOTE.list(PageDetails.MOST_LINKS), PageDetails::notes),
                f.get(FLAG, PageDetails::hasMarks),
                f.get(FLAG, PageDetails::isScan)));
    }

    /** By hand, since a page has thousands of boxes. */
    private static void writeText(WireWriter out, PageText text) throws IOException {
        out.text(text.chars(), PageText.MOST_CHARS);
        float[] box = new float[Quad.NUMBERS];
        for (int at = 0; at < text.chars().length(); at++) {
            text.quad(at).putInto(box, 0);
            for (float number : box) {
                out.fraction(number);
            }
        }
    }

    private static PageText readText(WireReader in) throws IOException {
        String chars = in.text(PageText.MOST_CHARS);
        float[] boxes = new float[Quad.NUMBERS * chars.length()];
        for (int at = 0; at < boxes.length; at++) {
            boxes[at] = in.fraction();
        }
        return new PageText(chars, boxes);
    }
}
