package dev.riffle.app.desktop;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Starts the programs that Riffle hands something to. It never goes through a shell. Starting a process is I/O, so this is background work. */
public final class OtherPrograms {
    private OtherPrograms() {}

    /** Hands a web or mail address to the system. A PDF can cause no other program to start. */
    public static Process browse(URI address) throws IOException {
        String system = System.getProperty("os.name");
        List<String> command = new ArrayList<>(
                system.startsWith("Windows")
                        ? List.of("rundll32", "url.dll,FileProtocolHandler")
                        : List.of(system.startsWith("Mac") ? "open" : "xdg-open"));
        command.add(address.toASCIIString());
        return start(command);
    }

    public static Process start(List<String> command) throws IOException {
        ProcessBuilder program = new ProcessBuilder(command);
        // The launcher set these for Riffle alone.
        program.environment().keySet().removeAll(List.of("GDK_GL", "MALLOC_ARENA_MAX"));
        Process started = program.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        started.getOutputStream().close();
        return started;
    }
}
