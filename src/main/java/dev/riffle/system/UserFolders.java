package dev.riffle.system;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;

/** Where the platform wants Riffle's files. */
public final class UserFolders {
    enum Kind {
        SETTINGS("XDG_CONFIG_HOME", ".config", "Application Support", "APPDATA", "config"),
        DATA("XDG_DATA_HOME", ".local/share", "Application Support", "LOCALAPPDATA", "data"),
        CACHE("XDG_CACHE_HOME", ".cache", "Caches", "LOCALAPPDATA", "cache");

        private final String xdgVariable;
        private final String xdgDefault;
        private final String inLibrary;
        private final String windowsVariable;
        private final String windowsName;

        Kind(String xdgVariable, String xdgDefault, String inLibrary, String windowsVariable, String windowsName) {
            this.xdgVariable = xdgVariable;
            this.xdgDefault = xdgDefault;
            this.inLibrary = inLibrary;
            this.windowsVariable = windowsVariable;
            this.windowsName = windowsName;
        }

        Path on(String system, Path home, Map<String, String> environment) {
            if (system.startsWith("Mac")) {
                return home.resolve(Path.of("Library", inLibrary, "dev.Riffle.Riffle"));
            }
            if (system.startsWith("Windows")) {
                Path usual = home.resolve(Path.of("AppData", this == SETTINGS ? "Roaming" : "Local"));
                return named(environment, windowsVariable, usual).resolve(Path.of("Riffle", "Riffle", windowsName));
            }
            return named(environment, xdgVariable, home.resolve(xdgDefault)).resolve("riffle");
        }

        private Path here() {
            return on(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
        }

        private static Path named(Map<String, String> environment, String variable, Path otherwise) {
            String folder = environment.getOrDefault(variable, "");
            return folder.isEmpty() ? otherwise : Path.of(folder);
        }
    }

    private UserFolders() {}

    /**
     * Makes Java use {@code HOME} and {@code TMPDIR}, which it otherwise ignores. Call it before anything uses a
     * folder.
     */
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
        return Kind.SETTINGS.here();
    }

    /** For what must outlast the program, and belongs to this computer. */
    public static Path data() {
        return Kind.DATA.here();
    }

    public static Path cache() {
        return Kind.CACHE.here();
    }

    private static void follow(String variable, String property) {
        String folder = System.getenv().getOrDefault(variable, "");
        if (!folder.isEmpty()) {
            System.setProperty(property, new File(folder).getAbsolutePath());
        }
    }
}
