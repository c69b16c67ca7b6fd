package dev.riffle.protocol;

import dev.riffle.model.Mark;
import dev.riffle.model.PageId;
import java.io.IOException;
import java.util.List;

/** Asks for a page's marks as its file has them, each with the text that it lies on. */
public record ReadMarks(PageId page) implements Request<List<Mark>> {
    public static ReadMarks readFrom(WireReader in) throws IOException {
        return new ReadMarks(in.page(0));
    }

    public static void writeAnswer(WireWriter out, List<Mark> marks) throws IOException {
        out.list(marks, mark -> EditsFormat.write(out, mark));
    }

    @Override
    public Command command() {
        return Command.READ_MARKS;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(page.index());
    }

    @Override
    public List<Mark> readAnswer(WireReader in) throws IOException {
        return in.list(Mark.MOST_ON_PAGE, () -> EditsFormat.readMark(in, false));
    }
}
