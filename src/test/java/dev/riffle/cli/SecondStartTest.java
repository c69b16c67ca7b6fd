package dev.riffle.cli;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.desktop.OpenRequest;
import dev.riffle.app.desktop.SingleInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** This process stands for the running window, and a real second start hands over to it. It has no display. */
@EnabledOnOs(OS.LINUX)
class SecondStartTest extends CommandFixture {
    private static final String DISPLAY = "none";

    private final List<OpenRequest> requests = new CopyOnWriteArrayList<>();
    private SingleInstance instance;

    @BeforeEach
    void makeInstance() {
        instance = new SingleInstance(folder.resolve("riffle"), DISPLAY, folder.resolve(".config/riffle"));
    }

    @AfterEach
    void closeInstance() {
        instance.close();
    }

    @Test
    void filesAndPageReachTheRunningWindowByTheirFullNames() throws Exception {
        answerWith(true);

        assertThat(start("--page", "7", "é 1.pdf", "file:///b%20c.pdf").status())
                .isZero();
        assertThat(start("file://localhost/100% a+b.pdf#zoom=50&page=3").status())
                .isZero();

        assertThat(requests)
                .containsExactly(
                        new OpenRequest(List.of(folder.resolve("é 1.pdf"), Path.of("/b c.pdf")), OptionalInt.of(6)),
                        new OpenRequest(List.of(Path.of("/100% a+b.pdf")), OptionalInt.of(2)));
        assertThat(Files.getPosixFilePermissions(folder.resolve("riffle")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void newWindowLeavesTheRunningOneAlone() throws Exception {
        answerWith(true);

        assertThat(start("--new-window", "a.pdf").err()).contains("cannot open a window");
        assertThat(requests).isEmpty();
    }

    @Test
    void aStartWithAnotherHomeKeepsToItsOwnSettings() throws Exception {
        answerWith(true);
        ProcessBuilder elsewhere = starter("a.pdf");
        elsewhere.environment().put("HOME", folder.resolve("other").toString());

        assertThat(finish(elsewhere.start()).err()).contains("cannot open a window");
        assertThat(requests).isEmpty();
    }

    @Test
    void aWindowThatIsClosingLeavesTheFileToTheNewStart() throws Exception {
        answerWith(false);
        Process second = starter("a.pdf").start();
        eventually(() -> assertThat(requests).isNotEmpty());

        instance.close();

        assertThat(finish(second).err()).contains("cannot open a window");
    }

    @Test
    void aRequestThatFailsDoesNotEndTheAnswering() throws Exception {
        AtomicBoolean first = new AtomicBoolean(true);
        answer(request -> first.getAndSet(false)
                ? CompletableFuture.failedFuture(new IllegalStateException())
                : CompletableFuture.completedFuture(true));

        assertThat(start("a.pdf").status()).isZero();
    }

    @Test
    void aWindowThatDoesNotAnswerIsGivenUpOn() throws Exception {
        assertThat(instance.handOver(new OpenRequest(List.of(), OptionalInt.empty())))
                .isFalse();

        assertThat(start("--verbose", "a.pdf").err()).contains("it does not answer", "cannot open a window");
    }

    @Test
    void aFolderThatOthersCanEnterIsNotUsed() throws Exception {
        answerWith(true);
        Files.setPosixFilePermissions(folder.resolve("riffle"), PosixFilePermissions.fromString("rwxrwxrwx"));

        assertThat(start("--verbose", "a.pdf").err()).contains("it is not this user's alone");
        assertThat(requests).isEmpty();
    }

    private void answerWith(boolean shown) throws InterruptedException {
        answer(request -> {
            requests.add(request);
            return CompletableFuture.completedFuture(shown);
        });
    }

    private void answer(Function<OpenRequest, CompletableFuture<Boolean>> host) throws InterruptedException {
        assertThat(instance.handOver(new OpenRequest(List.of(), OptionalInt.empty())))
                .isFalse();
        new Thread(() -> instance.answer(host)).start();
    }

    private Result start(Object... arguments) throws IOException, InterruptedException {
        return finish(starter(arguments).start());
    }

    private ProcessBuilder starter(Object... arguments) {
        ProcessBuilder second = asProcess(List.of(), List.of(), arguments).directory(folder.toFile());
        second.environment().keySet().removeAll(List.of("WAYLAND_DISPLAY", "XDG_CONFIG_HOME"));
        second.environment()
                .putAll(Map.of("DISPLAY", DISPLAY, "XDG_RUNTIME_DIR", folder.toString(), "HOME", folder.toString()));
        return second;
    }
}
