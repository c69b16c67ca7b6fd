package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.SerialLoop;
import dev.riffle.document.state.SavedFile;
import dev.riffle.model.edit.Draft;
import dev.riffle.system.FileStamp;
import dev.riffle.testing.Conditions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    @TempDir
    Path folder;

    private final SerialLoop loop = new SerialLoop();
    private final List<String> told = new ArrayList<>();
    private CompletableFuture<Boolean> news = new CompletableFuture<>();
    private Path file;
    private FileWatch watch;

    @BeforeEach
    void watchAFile() throws IOException {
        file = Files.writeString(folder.resolve("a.pdf"), "first");
        watch = new FileWatch(
                asItIs(file), loop, () -> tell("changed"), () -> tell(watch.isStale() ? "stale" : "fresh"));
        watch.follow(asItIs(file));
    }

    @AfterEach
    void stopWatching() {
        watch.close();
        loop.close();
    }

    @Test
    void aChangeIsToldOnceAndThenGoesStaleIfNobodyReadsIt() throws Exception {
        watch.setWanted(true);
        Files.writeString(file, "the second");

        awaitTold("changed", "stale");
    }

    @Test
    void aFileThatIsGoneIsStaleButNoChangeAndIsFreshWhenItComesBack() throws Exception {
        watch.setWanted(true);
        Path away = Files.move(file, folder.resolve("away.pdf"));
        awaitTold("stale");

        Files.move(away, file);

        awaitTold("stale", "fresh");
    }

    @Test
    void aChangeWhileNobodyLookedIsFoundLater() throws Exception {
        Files.writeString(file, "the second");

        watch.setWanted(true);

        awaitTold("changed");
    }

    @Test
    void afterASaveUnderAnotherNameOnlyThatFileCounts() throws Exception {
        Files.writeString(file, "the second");
        watch.setWanted(true);
        Path other = Files.writeString(folder.resolve("b.pdf"), "saved");

        watch.follow(asItIs(other));
        Files.delete(other);

        awaitTold("stale");
    }

    private void tell(String what) {
        told.add(what);
        news.complete(true);
    }

    private void awaitTold(String... expected) throws InterruptedException {
        while (told.size() < expected.length) {
            news = new CompletableFuture<>();
            loop.pumpUntil(news.orTimeout(Conditions.PATIENCE.toSeconds(), TimeUnit.SECONDS));
            assertThat(news).isCompleted();
        }
        assertThat(told).containsExactly(expected);
    }

    private static SavedFile asItIs(Path path) {
        return SavedFile.read(path, FileStamp.of(path), Draft.of(1));
    }
}
