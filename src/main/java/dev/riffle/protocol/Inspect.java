package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.NUMBER;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;

import dev.riffle.model.DocumentInfo;
import dev.riffle.model.SafeNames;

/** Asks what the file says about itself. */
public record Inspect() implements Request<DocumentInfo> {
    private static final int LONGEST_NAME = 4096;

    @Override
    public Codec<DocumentInfo> answer() {
        return record(f -> new DocumentInfo(
                f.get(ReadXmp.TAGS, DocumentInfo::tags),
                f.get(NUMBER, DocumentInfo::version),
                f.get(FLAG, DocumentInfo::encrypted),
                f.get(NUMBER, DocumentInfo::permissionBits),
                f.get(choice(DocumentInfo.Form.values()), DocumentInfo::form),
                f.get(NUMBER.cleaned(count -> Math.max(0, count)), DocumentInfo::signatures),
                f.get(
                        text(LONGEST_NAME).cleaned(SafeNames::of).list(DocumentInfo.MOST_ATTACHMENTS),
                        DocumentInfo::attachments)));
    }
}
