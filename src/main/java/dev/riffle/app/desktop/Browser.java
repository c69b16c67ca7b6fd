package dev.riffle.app.desktop;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Hands a web or mail address to the system. It is the only program that Riffle starts for a PDF, and never through a shell. */
public final class Browser {
    private Browser() {}

    /** Starting a process is I/O, so this is background work. */
    public static Process open(URI address) throws IOException {
        String system = System.getProperty("os.name");
        List<String> command = new ArrayList<>(
                system.startsWith("Windows")
                        ? List.of("rundll32", "url.dll,FileProtocolHandler")
                        : List.of(system.startsWith("Mac") ? "open" : "xdg-open"));
        command.add(address.toASCIIString());
        ProcessBuilder browser = new ProcessBuilder(command);
        // The launcher set these for Riffle alone.
        browser.environment().keySet().removeAll(List.of("GDK_GL", "MALLOC_ARENA_MAX"));
        return browser.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
