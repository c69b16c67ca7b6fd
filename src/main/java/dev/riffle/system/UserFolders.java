package dev.riffle.system;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** Where the platform wants Riffle's files. */
public final class UserFolders {
    private UserFolders() {}

    public static Path settings() {
        return Path.of(directories().configDir);
    }

    public static Path cache() {
        return Path.of(directories().cacheDir);
    }

    private static ProjectDirectories directories() {
        return ProjectDirectories.from("dev", "Riffle", "Riffle");
    }
}
