package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.EditCodecs.CONTENT;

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

    public static final Codec<ReadText> CODEC =
            record(f -> new ReadText(f.get(CONTENT, ReadText::page), f.get(text(Query.LONGEST), ReadText::phrase)));

    public ReadText(Page.Content page) {
        this(page, "");
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<String> answer() {
        return text(PageText.MOST_CHARS);
    }
}
