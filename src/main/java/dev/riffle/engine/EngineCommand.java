package dev.riffle.engine;

import dev.riffle.system.ProgramFolder;
import dev.riffle.system.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The command that starts an engine: this program's own Java and classes, trimmed to start quickly. */
final class EngineCommand {
    private static final String MAIN_CLASS = "dev.riffle.worker.EngineMain";

    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private static final List<String> SMALL_AND_QUICK = List.of(
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:CICompilerCount=1",
            "-Xms4m",
            "-Xmn2m",
            "-Xmx4g",
            "-XX:-UsePerfData");

    /** PDFBox keeps every object that it has read. A small heap would be collected again at each step of its growth. */
    private static final List<String> ROOM_FOR_OBJECTS = List.of("-Xms160m", "-Xmn12m");

    /** The JVM would print on the wire, and leave crash logs and core files in the user's folders. */
    private static final List<String> SILENT = List.of(
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash");

    /** Options that were meant for other Java programs, such as an agent or a second garbage collector. */
    private static final List<String> FOREIGN_OPTIONS =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** For the names of files, the places of fonts and libraries, and memory. Any other may be a secret. */
    private static final Set<String> NEEDED_VARIABLES = Set.of(
            "LANG",
            "LC_ALL",
            "LC_CTYPE",
            "HOME",
            "TMPDIR",
            "XDG_CACHE_HOME",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "XDG_DATA_DIRS",
            "FONTCONFIG_FILE",
            "FONTCONFIG_PATH",
            "LD_LIBRARY_PATH",
            "TESSDATA_PREFIX",
            "MALLOC_ARENA_MAX");

    private EngineCommand() {}

    static ProcessBuilder create(Archive archive) throws IOException {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(SMALL_AND_QUICK);
        words.addAll(archive == Archive.WRITING ? ROOM_FOR_OBJECTS : List.of());
        words.addAll(SILENT);

        words.add("-Driffle.pdfium=" + PdfiumFile.locate());
        // Without a search path of its own, JNA runs ldconfig to make one.
        words.add("-Djna.platform.library.path=" + System.getProperty("java.home"));
        ProgramFolder.find()
                .ifPresent(lib -> words.addAll(List.of("-Djna.boot.library.path=" + lib, "-Djna.nounpack=true")));
        words.addAll(classes());
        // It comes last, and so overrides any of the above.
        archive.option().ifPresent(words::add);
        words.addAll(Optional.ofNullable(EngineCommand.class.getModule().getName())
                .map(module -> List.of("-m", module + "/" + MAIN_CLASS))
                .orElse(List.of(MAIN_CLASS)));
        ProcessBuilder command = new ProcessBuilder(words)
                .redirectError(Trace.isOn() ? ProcessBuilder.Redirect.PIPE : ProcessBuilder.Redirect.DISCARD);
        if (WINDOWS) {
            command.environment().keySet().removeAll(FOREIGN_OPTIONS);
        } else {
            command.environment().keySet().retainAll(NEEDED_VARIABLES);
        }
        // Tesseract takes twice as long if it spreads one page over several threads.
        command.environment().put("OMP_THREAD_LIMIT", "1");
        return command;
    }

    /** An engine finds its classes where this process found Riffle: on the class path, the module path or in the runtime. */
    private static List<String> classes() {
        String module = EngineCommand.class.getModule().getName();
        String modulePath = System.getProperty("jdk.module.path");
        if (module == null) {
            return List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path"));
        }
        return modulePath == null
                ? List.of("--enable-native-access=" + module)
                : List.of("--enable-native-access=com.sun.jna", "-p", modulePath);
    }
}
