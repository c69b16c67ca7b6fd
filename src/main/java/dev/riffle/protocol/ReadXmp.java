package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.line;

import dev.riffle.model.DocumentInfo;
import java.util.Map;

/** Asks for the tags in the file's XMP metadata.  */
public record ReadXmp() implements Request<Map<DocumentInfo.Tag, String>> {
    private static final int LONGEST_TAG = 4096;

    static final Codec<Map<DocumentInfo.Tag, String>> TAGS =
            Codec.map(choice(DocumentInfo.Tag.values()), line(LONGEST_TAG), DocumentInfo.Tag.values().length);

    @Override
    public Codec<Map<DocumentInfo.Tag, String>> answer() {
        return TAGS;
    }
}
