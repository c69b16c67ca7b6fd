package dev.riffle.engine;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.riffle.async.Registration;
import dev.riffle.protocol.Repair;
import dev.riffle.testing.Agents;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Kernel;
import dev.riffle.testing.TestPdf;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class ConfinementTest extends EngineFixture {
    private static final int ATTEMPTS = 2 * 31;

    /** Lets any process trace it, as Yama otherwise allows only its parents to. */
    private static final String VICTIM = "syscall(%d, 0x59616d61, -1, 0, 0, 0); $| = 1; print qq(\\n); <STDIN>"
            .formatted(System.getProperty("os.arch").equals("aarch64") ? 167 : 157);

    @Test
    void anEngineThatHasBeenTakenOverGetsNothing() throws Exception {
        assumeTrue(Kernel.hasLandlock(), "this system has no Landlock");
        List<String> report = trespass(true, () -> {
            render(0);
            Files.createSymbolicLink(
                    folder.resolve("document"),
                    Engines.inboxes().get(0).resolve(source.openRequest().key()));
        });

        assertThat(report).hasSize(ATTEMPTS).allMatch(line -> line.startsWith("failed to "));
        assertThat(folder.resolve("old/secret")).hasContent("secret");
        assertThat(folder.resolve("document")).hasSameBinaryContentAs(source.file());
        assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.colourOf(0));
        eventually(() -> assertThat(Engines.alive()).hasSize(1));
    }

    /** A spare engine confines itself only when it is told what it may read. */
    @Test
    void withoutConfinementItWouldGetEverything() throws Exception {
        List<String> report = trespass(false, () -> Engines.next(Archive.DRAWING));
        Engines.alive().forEach(ProcessHandle::destroyForcibly);
        eventually(() -> assertThat(Engines.alive()).isEmpty());

        assertThat(report).hasSize(ATTEMPTS).allMatch(line -> line.startsWith("could "));
    }

    @Test
    void everyThreadIsFilteredAndTheEnvironmentIsClean() throws Exception {
        open(new TestPdf().coloured(1));
        Path process = Path.of("/proc/" + Engines.alive().get(0).pid());

        try (Stream<Path> threads = Files.list(process.resolve("task"))) {
            assertThat(threads)
                    .hasSizeGreaterThan(5)
                    .allSatisfy(thread ->
                            assertThat(thread.resolve("status")).content().contains("Seccomp:\t2", "NoNewPrivs:\t1"));
        }
        assertThat(System.getenv()).containsKey("PATH");
        assertThat(Files.readString(process.resolve("environ")).split("\0", 0))
                .allMatch(variable -> variable.matches(
                        "(LANG|LC_|HOME|TMPDIR|XDG_(CACHE|CONFIG|DATA)|FONTCONFIG|LD_LIB|MALLOC|OMP_).*"));
    }

    @Test
    void anEngineServesManyFilesButHasALinkOnlyToThePresentOne() throws Exception {
        open(new TestPdf().coloured(1));
        List<ProcessHandle> first = Engines.alive();

        open(new TestPdf().filled(TestPdf.BLUE));

        assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.BLUE);
        assertThat(Engines.alive()).isEqualTo(first);
        assertThat(Engines.inboxes())
                .singleElement()
                .satisfies(inbox -> assertThat(inbox.toFile().list())
                        .containsOnly("lock", source.openRequest().key()));
        engine.close();
        assertThat(Engines.inboxes()).isEmpty();
    }

    @Test
    void goingBackAndForthBetweenLargeFilesReplacesTheEngineOnce() throws Exception {
        open(new TestPdf().filled(TestPdf.RED).saveLarge(folder.resolve("red.pdf")), "");
        try (Source blue = Source.of(new TestPdf().filled(TestPdf.BLUE).saveLarge(folder.resolve("blue.pdf")), "")) {
            assertThat(engine.call(blue, whole(0), unwatched()).get(0).at(5, 5)).isEqualTo(TestPdf.BLUE);
            List<ProcessHandle> second = Engines.alive();

            assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.RED);
            assertThat(engine.call(blue, whole(0), unwatched()).get(0).at(5, 5)).isEqualTo(TestPdf.BLUE);
            assertThat(Engines.alive()).isEqualTo(second);
        }
    }

    @Test
    void anEngineThatHasWrittenAFileIsNotThereToReadItBack() throws Exception {
        open(new TestPdf().coloured(2));
        Path written = Files.createFile(folder.resolve("written.pdf"));

        var writer = Engines.alive();

        engine.write(List.of(source), inputs -> new Repair(inputs.get(0)), Optional.of(written), unwatched());

        assertThat(Engines.alive()).doesNotContainAnyElementsOf(writer);
        open(written, "");
        assertThat(pages.count()).isEqualTo(2);
    }

    private interface Start {
        void engine() throws Exception;
    }

    /** Returns what came of each attempt. */
    private List<String> trespass(boolean confined, Start start) throws Exception {
        open(new TestPdf().coloured(1));
        engine.close();
        Properties targets = new Properties();
        List<Process> victims = new ArrayList<>();
        Registration trespassing = Agents.inEngines(Trespasser.class, folder, folder);
        try (ServerSocket tcp = new ServerSocket(0, 9, InetAddress.getLoopbackAddress());
                ServerSocketChannel unix = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
                Source other = Source.of(source.file(), "");
                trespassing) {
            unix.bind(UnixDomainSocketAddress.of(folder.resolve("socket")));
            for (String thread : List.of("old", "young")) {
                for (String name : List.of("secret", "to rename", "to delete")) {
                    Files.writeString(
                            Files.createDirectories(folder.resolve(thread)).resolve(name), name);
                }
                Process victim = new ProcessBuilder("perl", "-e", VICTIM).start();
                victims.add(victim);
                assertThat(victim.getInputStream().read()).isEqualTo('\n');
                targets.put(thread + " victim", Long.toString(victim.pid()));
            }
            targets.put("port", Integer.toString(tcp.getLocalPort()));
            if (confined) {
                targets.put("confined", "");
            }
            targets.put("other document", other.openRequest().path());
            try (OutputStream out = Files.newOutputStream(folder.resolve("targets"))) {
                targets.store(out, null);
            }
            start.engine();
            Files.createFile(folder.resolve("go"));
            eventually(() -> assertThat(folder.resolve("report"))
                    .content()
                    .hasLineCount(ATTEMPTS)
                    .endsWith("\n"));
            return Files.readAllLines(folder.resolve("report"));
        } finally {
            victims.forEach(Process::destroyForcibly);
        }
    }
}
