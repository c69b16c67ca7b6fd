package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.SerialLoop;
import dev.riffle.document.save.Risk;
import dev.riffle.document.save.Saving;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.Engines;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A document on real engines, without a window. The test's thread is its UI thread. */
abstract class SavingFixture {
    @TempDir
    Path folder;

    final SerialLoop loop = new SerialLoop();
    Document document;

    @AfterEach
    void leavesNothingBehind() throws Exception {
        close();
        assertThat(Engines.alive()).isEmpty();
        assertThat(Engines.privateCopies()).isEmpty();
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files).noneMatch(file -> file.toString().endsWith(".part"));
        }
    }

    @CanIgnoreReturnValue
    Path open(TestPdf pdf) throws Exception {
        Path file = pdf.save(folder.resolve("document.pdf"));
        open(file, "");
        return file;
    }

    void open(Path file, String password) throws InterruptedException {
        close();
        document = Document.open(file, loop);
        CompletableFuture<Boolean> settled = new CompletableFuture<>();
        document.addListener(() -> {
            if (document.state() instanceof DocumentState.NeedsPassword locked && !locked.lastWasWrong()) {
                document.unlock(password);
            } else if (!(document.state() instanceof DocumentState.Opening)) {
                settled.complete(true);
            }
        });
        await(settled);
        assertThat(document.state()).isInstanceOf(DocumentState.Ready.class);
    }

    void insert(Path file, String password, int gap) throws InterruptedException {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        document.workbench()
                .open(
                        file,
                        password,
                        opened -> {
                            document.editor().insert(opened, "guest", gap);
                            done.complete(true);
                        },
                        done::completeExceptionally);
        await(done);
    }

    void delete(int... positions) {
        document.editor().edit(plan -> plan.without(bits(positions)));
    }

    /** Returns "saved", the risk that needs consent, or the reason for a failure. */
    String save(Path target, Risk... accepted) throws InterruptedException {
        return await(start(new Saving(document, document.editor().plan(), target, false, Set.of(accepted))));
    }

    String extract(Path target, int... positions) throws InterruptedException {
        return await(
                start(new Saving(document, document.editor().plan().only(bits(positions)), target, true, Set.of())));
    }

    void move(int position, int gap) {
        document.editor().edit(plan -> plan.moved(bits(position), gap));
    }

    CompletableFuture<String> start(Saving saving) {
        CompletableFuture<String> result = new CompletableFuture<>();
        saving.start(new Saving.Listener() {
            @Override
            public void saved() {
                result.complete("saved");
            }

            @Override
            public void needsConsent(Risk risk) {
                result.complete(risk.name());
            }

            @Override
            public void failed(String reason) {
                result.complete(reason);
            }
        });
        return result;
    }

    @CanIgnoreReturnValue
    <T> T await(CompletableFuture<T> future) throws InterruptedException {
        loop.pumpUntil(future.orTimeout(Conditions.PATIENCE.toSeconds(), TimeUnit.SECONDS));
        return future.join();
    }

    static BitSet bits(int... positions) {
        BitSet bits = new BitSet();
        Arrays.stream(positions).forEach(bits::set);
        return bits;
    }

    static PDDocument read(Path file, String password) throws IOException {
        return org.apache.pdfbox.Loader.loadPDF(file.toFile(), password);
    }

    private void close() throws InterruptedException {
        if (document != null) {
            await(document.close());
        }
    }
}
