package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Registration;
import dev.riffle.async.SerialLoop;
import dev.riffle.document.insert.Inserted;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.print.PrintSettings;
import dev.riffle.document.print.PrintTarget;
import dev.riffle.document.print.Printing;
import dev.riffle.document.recovery.Journals;
import dev.riffle.document.save.Saver;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Risk;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.PageRanges;
import dev.riffle.model.Paper;
import dev.riffle.model.PrintOptions;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.Engines;
import dev.riffle.testing.TestPdf;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A document on real engines, without a window. The test's thread is its UI thread. */
abstract class SavingFixture {
    interface Answer {
        boolean agreesTo(List<Risk> risks) throws Exception;
    }

    @TempDir
    Path folder;

    final SerialLoop loop = new SerialLoop();
    Document document;

    /** The kinds of risk in each question that a save has asked. */
    final List<List<String>> asked = new ArrayList<>();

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

    void startOpening(Path file) throws InterruptedException {
        close();
        document = Document.open(file, journals(), loop);
        awaitState();
    }

    void open(Path file, String password) throws InterruptedException {
        startOpening(file);
        if (document.state() instanceof DocumentState.NeedsPassword) {
            unlock(password);
        }
        assertThat(document.state()).isInstanceOf(DocumentState.Ready.class);
    }

    Journals journals() {
        return Journals.in(folder.resolve("recovery"));
    }

    /** The files of a name in all journals. */
    List<Path> journalFiles(String name) {
        File[] journals =
                Objects.requireNonNullElse(folder.resolve("recovery").toFile().listFiles(), new File[0]);
        return Arrays.stream(journals)
                .map(journal -> journal.toPath().resolve(name))
                .filter(Files::exists)
                .toList();
    }

    void unlock(String password) throws InterruptedException {
        document.opener().unlock(password);
        awaitState();
    }

    void insert(Path file, String password, int gap) throws InterruptedException {
        CompletableFuture<Inserted> done = new CompletableFuture<>();
        document.insert(Insertion.ofPdf(file, password), gap, done::complete, done::completeExceptionally);
        await(done);
    }

    void delete(int... positions) {
        document.edit(new Edit.Delete(Positions.of(positions)));
    }

    void move(int position, int gap) {
        document.edit(new Edit.Move(Positions.of(position), gap));
    }

    /** Returns "saved", "refused" if it needed consent, or the reason for a failure. */
    String save(Path target) throws InterruptedException {
        return await(startSaving(target, risks -> false));
    }

    String saveAgreeing(Path target) throws InterruptedException {
        return await(startSaving(target, risks -> true));
    }

    String extract(Path target, int... positions) throws InterruptedException {
        CompletableFuture<String> result = new CompletableFuture<>();
        document.saver().extract(Positions.of(positions), target, listener(result, risks -> false));
        return await(result);
    }

    /** On A4. */
    Path printToFile(boolean fit) throws InterruptedException {
        Path file = folder.resolve("printed.pdf");
        PrintSettings settings = new PrintSettings(
                new PrintTarget.PdfFile(file),
                PageRanges.ALL,
                Paper.A4,
                fit,
                PrintSettings.Sides.ONE_SIDED,
                1,
                PrintOptions.PLAIN);
        assertThat(print(settings)).endsWith(" printed");
        return file;
    }

    /** Returns "2 printed", or the reason for a failure. */
    String print(PrintSettings settings) throws InterruptedException {
        CompletableFuture<String> result = new CompletableFuture<>();
        try (BackgroundQueue background = new BackgroundQueue("print", loop)) {
            new Printing(document.context(), settings)
                    .start(background, pages -> result.complete(pages + " printed"), result::complete);
            return await(result);
        }
    }

    /** Each question is added to {@link #asked}, and then put to the user. */
    CompletableFuture<String> startSaving(Path target, Answer user) {
        CompletableFuture<String> result = new CompletableFuture<>();
        document.saver().save(target, listener(result, user));
        return result;
    }

    @CanIgnoreReturnValue
    <E extends DocumentEvent> E awaitNext(Class<E> kind, Predicate<E> wanted) throws InterruptedException {
        CompletableFuture<E> next = new CompletableFuture<>();
        Registration listening = document.on(kind, event -> {
            if (wanted.test(event)) {
                next.complete(event);
            }
        });
        try (listening) {
            return await(next);
        }
    }

    /** Runs the loop until a condition holds. */
    void awaitThat(Callable<Boolean> condition) throws Exception {
        long end = System.nanoTime() + Conditions.PATIENCE.toNanos();
        while (!condition.call()) {
            assertThat(System.nanoTime() - end).as("the time to wait").isNegative();
            await(new CompletableFuture<Boolean>().completeOnTimeout(true, 5, TimeUnit.MILLISECONDS));
        }
    }

    static int pagesIn(Path file) throws IOException {
        try (PDDocument saved = read(file, "")) {
            return saved.getNumberOfPages();
        }
    }

    private void awaitState() throws InterruptedException {
        awaitNext(DocumentEvent.StateChanged.class, changed -> !(changed.state() instanceof DocumentState.Opening));
    }

    Saver.Listener listener(CompletableFuture<String> result, Answer user) {
        return new Saver.Listener() {
            @Override
            public void saved(int pages) {
                result.complete("saved");
            }

            @Override
            public void needsConsent(List<Risk> risks, Runnable agree, Runnable refuse) {
                asked.add(risks.stream()
                        .map(risk -> risk.getClass().getSimpleName())
                        .toList());
                try {
                    if (user.agreesTo(risks)) {
                        agree.run();
                    } else {
                        refuse.run();
                        result.complete("refused");
                    }
                } catch (Exception failure) {
                    result.completeExceptionally(failure);
                }
            }

            @Override
            public void failed(String reason) {
                result.complete(reason);
            }
        };
    }

    @CanIgnoreReturnValue
    <T> T await(CompletableFuture<T> future) throws InterruptedException {
        loop.pumpUntil(future.orTimeout(Conditions.PATIENCE.toSeconds(), TimeUnit.SECONDS));
        return future.join();
    }

    static PDDocument read(Path file, String password) throws IOException {
        return org.apache.pdfbox.Loader.loadPDF(file.toFile(), password);
    }

    void close() throws InterruptedException {
        if (document != null) {
            await(document.close());
        }
    }
}
