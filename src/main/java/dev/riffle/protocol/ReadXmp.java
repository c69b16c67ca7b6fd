package dev.riffle.protocol;

import dev.riffle.model.DocumentInfo;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;

/** Asks for the tags in the file's XMP metadata. One that it lacks is empty. */
public record ReadXmp() implements Request<Map<DocumentInfo.Tag, String>> {
    private static final int LONGEST_TAG = 4096;

    public static void writeAnswer(WireWriter out, Map<DocumentInfo.Tag, String> tags) throws IOException {
        for (DocumentInfo.Tag tag : DocumentInfo.Tag.values()) {
            out.text(tags.getOrDefault(tag, ""), LONGEST_TAG);
        }
    }

    @Override
    public Command command() {
        return Command.READ_XMP;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public Map<DocumentInfo.Tag, String> readAnswer(WireReader in) throws IOException {
        Map<DocumentInfo.Tag, String> tags = new EnumMap<>(DocumentInfo.Tag.class);
        for (DocumentInfo.Tag tag : DocumentInfo.Tag.values()) {
            tags.put(tag, in.line(LONGEST_TAG));
        }
        return tags;
    }
}
