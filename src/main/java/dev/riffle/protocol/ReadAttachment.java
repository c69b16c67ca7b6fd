package dev.riffle.protocol;

import dev.riffle.model.DocumentInfo;
import java.io.IOException;

/** Asks for the content of an attachment, by its place in the answer to {@link ListAttachments}. */
public record ReadAttachment(int index) implements Request<byte[]> {
    public static ReadAttachment readFrom(WireReader in) throws IOException {
        return new ReadAttachment(in.number(0, DocumentInfo.MOST_ATTACHMENTS - 1));
    }

    @Override
    public Command command() {
        return Command.READ_ATTACHMENT;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(index);
    }

    @Override
    public byte[] readAnswer(WireReader in) throws IOException {
        return in.blob(DocumentInfo.LARGEST_ATTACHMENT_BYTES);
    }
}
