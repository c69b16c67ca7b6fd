package dev.riffle.app.desktop;

import dev.riffle.model.SourcePlace;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What one start of the viewer asks for: files, and perhaps a page of the first, or the place in it that a line of TeX made. */
public record OpenRequest(List<Path> files, OptionalInt position, Optional<SourcePlace> source) {
    /** More than any command line holds. */
    private static final int MOST_FILES = 1 << 20;

    public OpenRequest(List<Path> files, OptionalInt position) {
        this(files, position, Optional.empty());
    }

    static OpenRequest readFrom(DataInput in) throws IOException {
        int position = in.readInt();
        List<Path> files = new ArrayList<>();
        for (int left = Math.min(in.readInt(), MOST_FILES); left > 0; left--) {
            files.add(Path.of(in.readUTF()));
        }
        return new OpenRequest(
                files,
                position < 0 ? OptionalInt.empty() : OptionalInt.of(position),
                Optional.of(in.readUTF()).filter(written -> !written.isEmpty()).map(SourcePlace::parse));
    }

    /** Names travel as absolute ones, since the reader works in another folder. */
    void writeTo(DataOutput out) throws IOException {
        out.writeInt(position.orElse(-1));
        out.writeInt(files.size());
        for (Path file : files) {
            out.writeUTF(file.toAbsolutePath().toString());
        }
        out.writeUTF(source.map(SourcePlace::toString).orElse(""));
    }
}
