package dev.riffle.document.recovery;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A journal's first line, which is never encrypted.
 *
 * @param file the document that the edits are to
 * @param lock present if the other lines are encrypted
 */
record Header(int version, Path file, Optional<Lock> lock) {
    static final int VERSION = 8;

    /** The name is that of the file whose password makes the key. */
    record Lock(String name, String salt) {}

    /**
     * Throws a {@link RuntimeException} if it is no header. Every version, even a later one, has "version" and "file".
     */
    static Header parse(String line) {
        JsonObject json = JsonParser.parseString(line).getAsJsonObject();
        int version = json.get("version").getAsInt();
        return new Header(
                version,
                Path.of(json.get("file").getAsString()),
                version <= VERSION && json.has("salt")
                        ? Optional.of(new Lock(
                                json.get("lockedBy").getAsString(),
                                json.get("salt").getAsString()))
                        : Optional.empty());
    }

    String format() {
        JsonObject json = new JsonObject();
        json.addProperty("version", version);
        json.addProperty("file", file.toString());
        lock.ifPresent(known -> {
            json.addProperty("lockedBy", known.name());
            json.addProperty("salt", known.salt());
        });
        return json.toString();
    }
}
