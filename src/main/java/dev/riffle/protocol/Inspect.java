package dev.riffle.protocol;

import dev.riffle.model.DocumentInfo;
import dev.riffle.model.SafeNames;
import java.io.IOException;

/** Asks what the file says about itself. */
public record Inspect() implements Request<DocumentInfo> {
    private static final int LONGEST_NAME = 4096;

    public static void writeAnswer(WireWriter out, DocumentInfo info) throws IOException {
        ReadXmp.writeAnswer(out, info.tags());
        out.number(info.version());
        out.flag(info.encrypted());
        out.number(info.permissionBits());
        out.choice(info.form());
        out.number(Math.max(0, info.signatures()));
        out.list(info.attachments(), name -> out.text(name, LONGEST_NAME));
    }

    @Override
    public Command command() {
        return Command.INSPECT;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public DocumentInfo readAnswer(WireReader in) throws IOException {
        return new DocumentInfo(
                new ReadXmp().readAnswer(in),
                in.number(),
                in.flag(),
                in.number(),
                in.choice(DocumentInfo.Form.values()),
                in.number(0, Integer.MAX_VALUE),
                in.list(DocumentInfo.MOST_ATTACHMENTS, () -> SafeNames.of(in.text(LONGEST_NAME))));
    }
}
