package dev.riffle.protocol;

import java.io.IOException;

/** Has PDFium find a page, for which it parses the dictionary of each page before it, and keeps them all. */
public record FindPage(int index) implements Request<Boolean> {
    public static FindPage readFrom(WireReader in) throws IOException {
        return new FindPage(in.number(0, MOST_PAGES));
    }

    @Override
    public Command command() {
        return Command.REACH;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(index);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
