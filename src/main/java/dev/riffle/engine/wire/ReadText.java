package dev.riffle.engine.wire;

import dev.riffle.model.Page;
import dev.riffle.model.text.PageText;
import java.io.IOException;

/** Asks for a page's raw text. */
public record ReadText(Page.Content page) implements Request<String> {
    public static ReadText readFrom(WireReader in) throws IOException {
        return new ReadText(EditsFormat.readPage(in));
    }

    @Override
    public Command command() {
        return Command.READ_TEXT;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        EditsFormat.write(out, page);
    }

    @Override
    public String readAnswer(WireReader in) throws IOException {
        return in.text(PageText.MOST_CHARS);
    }
}
