package dev.riffle.protocol;

import dev.riffle.model.PageId;
import dev.riffle.model.PageSize;
import java.io.IOException;

/** Asks whether a page has text beneath a black box, as a redaction that was only drawn leaves. */
public record FindBoxedText(PageId page, PageSize size) implements Request<Boolean> {
    public static FindBoxedText readFrom(WireReader in) throws IOException {
        return new FindBoxedText(in.page(0), in.size());
    }

    @Override
    public Command command() {
        return Command.FIND_BOXED_TEXT;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(page.index());
        out.size(size);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
