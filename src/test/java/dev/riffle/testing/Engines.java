package dev.riffle.testing;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.engine.Archive;
import dev.riffle.engine.SpareEngines;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The engine processes that this test run has started. */
public final class Engines {
    private Engines() {}

    public static List<ProcessHandle> alive() {
        return ProcessHandle.current().children().filter(ProcessHandle::isAlive).toList();
    }

    /** Waits until an engine has burnt more processor time than any start takes, and returns the busiest. */
    public static ProcessHandle spinning() {
        eventually(() -> assertThat(alive()).anyMatch(engine -> cpu(engine).toMillis() > 1200));
        return Collections.max(alive(), Comparator.comparing(Engines::cpu));
    }

    /** The folders with this run's private copies of documents. */
    public static List<Path> privateCopies() throws IOException {
        return privateCopies(ProcessHandle.current());
    }

    public static List<Path> privateCopies(ProcessHandle owner) throws IOException {
        return folders("riffle-copy-" + owner.pid() + "-");
    }

    /** The folders through which this run's engines get their documents. */
    public static List<Path> inboxes() throws IOException {
        return folders("riffle-work-" + ProcessHandle.current().pid() + "-");
    }

    private static List<Path> folders(String prefix) throws IOException {
        try (Stream<Path> all = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
            return all.filter(path -> path.getFileName().toString().startsWith(prefix))
                    .toList();
        }
    }

    private static Duration cpu(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** Starts the engine that the next worker in need of one will take. */
    public static ProcessHandle next(Archive archive) {
        List<ProcessHandle> before = alive();
        SpareEngines.start(archive, 1);
        return alive().stream()
                .filter(engine -> !before.contains(engine))
                .findAny()
                .orElseThrow();
    }

    /** Whatever takes the next engine hangs. */
    public static void freezeNext(Archive archive) throws IOException, InterruptedException {
        Programs.run("kill", "-STOP", next(archive).pid());
    }

    /**
     * The command for another Java, which starts its engines as this one does. If the build has laid the application out,
     * it has the launcher's options and archive too, which halve its start.
     */
    public static List<String> java(List<String> options, Class<?> main) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Stream.of("riffle.lib", "riffle.engine.option")
                .filter(name -> System.getProperty(name) != null)
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        String classes = System.getProperty("java.class.path");
        if (System.getProperty("riffle.app") != null) {
            Path lib = Path.of(System.getProperty("riffle.app"), "lib");
            command.add("@" + lib.resolve("java.options"));
            command.add("-XX:SharedArchiveFile=" + lib.resolve("archives/window.jsa"));
            command.add("--enable-native-access=ALL-UNNAMED");
            classes = String.join(
                    File.pathSeparator,
                    lib.resolve("riffle.jar").toString(),
                    lib.resolve("libraries.jar").toString(),
                    classes);
        }
        command.addAll(options);
        command.addAll(List.of("-cp", classes, main.getName()));
        return command;
    }
}
