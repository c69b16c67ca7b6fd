package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.blob;
import static dev.riffle.protocol.Codec.number;

import dev.riffle.model.DocumentInfo;
import java.io.IOException;

/** Asks for the content of an attachment, by its place in the answer to {@link ListAttachments}. */
public record ReadAttachment(int index) implements Request<byte[]> {

    public static final Codec<ReadAttachment> CODEC =
            number(0, DocumentInfo.MOST_ATTACHMENTS - 1).as(ReadAttachment::new, ReadAttachment::index);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<byte[]> answer() {
        return blob(DocumentInfo.LARGEST_ATTACHMENT_BYTES);
    }
}
