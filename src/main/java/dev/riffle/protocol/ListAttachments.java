package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.BITS;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.PageCodecs.PAGE;

import dev.riffle.model.Attachment;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.SafeNames;
import java.util.List;

/** Asks for the file's own attachments, and then those that are clipped to its pages. */
public record ListAttachments() implements Request<List<Attachment>> {
    private static final int LONGEST_TEXT = 1000;

    private static final Codec<Attachment> ATTACHMENT = record(f -> new Attachment(
            f.get(text(LONGEST_TEXT).cleaned(SafeNames::of), Attachment::name),
            f.get(line(LONGEST_TEXT), Attachment::description),
            f.get(BITS, Attachment::bytes),
            f.get(PAGE.optional(), Attachment::page)));

    @Override
    public Codec<List<Attachment>> answer() {
        return ATTACHMENT.list(DocumentInfo.MOST_ATTACHMENTS);
    }
}
