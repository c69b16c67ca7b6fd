package dev.riffle.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells which file a name leads to. */
public final class Links {
    private static final int MOST_LINKS = 40;

    private Links() {}

    /** The absolute name without symbolic links. The file need not exist. */
    public static Path resolved(Path named) {
        Path file = named.toAbsolutePath();
        try {
            for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(file); links++) {
                file = file.resolveSibling(Files.readSymbolicLink(file));
            }
            Path folder = file.getParent();
            return Files.exists(file) || folder == null
                    ? file.toRealPath()
                    : folder.toRealPath().resolve(file.getFileName());
        } catch (IOException noSuchFolder) {
            return file.normalize();
        }
    }
}
