package dev.riffle.protocol;

import dev.riffle.model.Attachment;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.SafeNames;
import java.io.IOException;
import java.util.List;

/**
 * Asks for the file's own attachments, and then those that are clipped to its pages. The version goes into the
 * identities of those pages.
 */
public record ListAttachments(long version) implements Request<List<Attachment>> {
    private static final int LONGEST_TEXT = 1000;

    public static void writeAnswer(WireWriter out, List<Attachment> attachments) throws IOException {
        out.list(attachments, attachment -> {
            out.text(attachment.name(), LONGEST_TEXT);
            out.text(attachment.description(), LONGEST_TEXT);
            out.bits(attachment.bytes());
            out.optional(attachment.page(), page -> out.number(page.index()));
        });
    }

    @Override
    public Command command() {
        return Command.LIST_ATTACHMENTS;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public List<Attachment> readAnswer(WireReader in) throws IOException {
        return in.list(
                DocumentInfo.MOST_ATTACHMENTS,
                () -> new Attachment(
                        SafeNames.of(in.text(LONGEST_TEXT)),
                        in.line(LONGEST_TEXT),
                        in.bits(),
                        in.optional(() -> in.page(version))));
    }
}
