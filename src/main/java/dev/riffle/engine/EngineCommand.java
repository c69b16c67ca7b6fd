package dev.riffle.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The command that starts an engine: this program's own Java and classes, trimmed to start quickly. */
final class EngineCommand {
    private static final String MAIN_CLASS = "dev.riffle.engine.child.EngineMain";

    private static final List<String> SMALL_AND_QUICK = List.of(
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:CICompilerCount=1",
            "-Xms4m",
            "-Xmn2m",
            "-Xmx1g",
            "-XX:-UsePerfData");

    /** The JVM would print on the wire, and leave crash logs and core files in the user's folders. */
    private static final List<String> SILENT = List.of(
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash");

    /** Options that were meant for other Java programs, such as an agent or a second garbage collector. */
    private static final List<String> FOREIGN_OPTIONS =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final int WARNS_OF_NATIVE_ACCESS = 24;

    private EngineCommand() {}

    static ProcessBuilder create() {
        Path lib = Path.of(System.getProperty("riffle.lib", "")).toAbsolutePath();
        String pdfium = System.getenv().getOrDefault("RIFFLE_PDFIUM", System.mapLibraryName("pdfium"));

        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(SMALL_AND_QUICK);
        words.addAll(SILENT);
        // The launcher names the start-up archive here.
        Optional.ofNullable(System.getProperty("riffle.engine.option")).ifPresent(words::add);
        if (Runtime.version().feature() >= WARNS_OF_NATIVE_ACCESS) {
            words.add("--enable-native-access=ALL-UNNAMED");
        }
        words.add("-Driffle.pdfium=" + lib.resolve(pdfium));
        words.add("-Djna.boot.library.path=" + lib);
        words.add("-Djna.nounpack=true");
        // Without a search path of its own, JNA runs ldconfig to make one.
        words.add("-Djna.platform.library.path=" + lib);
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), MAIN_CLASS));

        ProcessBuilder command = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.DISCARD);
        command.environment().keySet().removeAll(FOREIGN_OPTIONS);
        return command;
    }
}
