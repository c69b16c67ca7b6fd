package dev.riffle.protocol;

import static dev.riffle.protocol.PageCodecs.PAGE;

import dev.riffle.model.PageId;
import dev.riffle.model.mark.Mark;
import java.io.IOException;
import java.util.List;

/** Asks for a page's marks as its file has them, each with the text that it lies on. */
public record ReadMarks(PageId page) implements Request<List<Mark>> {

    public static final Codec<ReadMarks> CODEC = PAGE.as(ReadMarks::new, ReadMarks::page);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<List<Mark>> answer() {
        return MarkCodecs.mark(false).list(Mark.MOST_ON_PAGE);
    }
}
