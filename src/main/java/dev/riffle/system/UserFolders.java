package dev.riffle.system;

import dev.dirs.ProjectDirectories;
import java.io.File;
import java.nio.file.Path;

/** Where the platform wants Riffle's files. */
public final class UserFolders {
    private UserFolders() {}

    /** Java takes the home folder from the account and knows no {@code TMPDIR}. Call it before anything uses a folder. */
    public static void followEnvironment() {
        // A sandbox may pass on the name of a folder that it does not have.
        if (new File(System.getenv().getOrDefault("TMPDIR", "")).isDirectory()) {
            follow("TMPDIR", "java.io.tmpdir");
        }
        if (!System.getProperty("os.name").startsWith("Windows")) {
            follow("HOME", "user.home");
        }
    }

    public static Path temporary() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    public static Path settings() {
        return Path.of(directories().configDir);
    }

    /** For what must outlast the program, and belongs to this computer. */
    public static Path data() {
        return Path.of(directories().dataLocalDir);
    }

    public static Path cache() {
        return Path.of(directories().cacheDir);
    }

    private static void follow(String variable, String property) {
        String folder = System.getenv().getOrDefault(variable, "");
        if (!folder.isEmpty()) {
            System.setProperty(property, new File(folder).getAbsolutePath());
        }
    }

    private static ProjectDirectories directories() {
        return ProjectDirectories.from("dev", "Riffle", "Riffle");
    }
}
