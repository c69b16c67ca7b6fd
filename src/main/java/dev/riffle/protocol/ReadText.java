package dev.riffle.protocol;

import dev.riffle.model.Page;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Query;
import java.io.IOException;

/**
 * Asks for a page's raw text.
 *
 * @param phrase unless it is empty, a page that cannot have it may give a mere sign in place of its body
 */
public record ReadText(Page.Content page, String phrase) implements Request<String> {
    public ReadText(Page.Content page) {
        this(page, "");
    }

    public static ReadText readFrom(WireReader in) throws IOException {
        return new ReadText(EditsFormat.readPage(in), in.text(Query.LONGEST));
    }

    @Override
    public Command command() {
        return Command.READ_TEXT;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        EditsFormat.write(out, page);
        out.text(phrase, Query.LONGEST);
    }

    @Override
    public String readAnswer(WireReader in) throws IOException {
        return in.text(PageText.MOST_CHARS);
    }
}
