package dev.riffle.cli;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.GsonBuilder;
import dev.riffle.jobs.HeadlessJobs;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.PdfException;
import dev.riffle.model.Sentences;
import dev.riffle.system.FileErrors;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the subcommands share: a password, messages, and engines that end with Ctrl+C. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {
    interface FileWork {
        void start(HeadlessJobs jobs, OpenFile opened, Consumer<String> onFault);
    }

    static final int INTERRUPTED = 130;

    /** The status of a failure, for the commands whose 1 is an answer. */
    static final int TROUBLE = 2;

    /** After Ctrl+C, the time to kill engines and to remove what was half written. */
    private static final Duration CLEAN_UP_TIME = Duration.ofMillis(800);

    @Spec
    CommandSpec spec;

    @Option(names = "--password-file", paramLabel = "FILE", description = "A file whose first line is the password.")
    @Nullable
    Path passwordFile;

    private final FileArguments fileArguments = new FileArguments();

    Path readable(Path file) {
        return fileArguments.readable(file);
    }

    /** Runs work to its end. Returns false if Ctrl+C came first. */
    boolean withEngines(int workers, String purpose, Consumer<HeadlessJobs> start) throws InterruptedException {
        return withEngines(() -> new HeadlessJobs(workers, purpose), start);
    }

    boolean withEngines(Supplier<HeadlessJobs> engines, Consumer<HeadlessJobs> start) throws InterruptedException {
        System.setProperty("java.awt.headless", "true");
        CountDownLatch clean = new CountDownLatch(1);
        try (HeadlessJobs jobs = engines.get()) {
            onInterrupt(jobs::interrupt, clean);
            start.accept(jobs);
            return jobs.finish();
        } finally {
            tidyUp();
            clean.countDown();
        }
    }

    /** Opens one file in one engine and runs work on it. Returns the exit status. */
    int withOpenFile(Path file, String purpose, FileWork work) throws InterruptedException {
        String password = password();
        Path input = readable(file);
        AtomicInteger status = new AtomicInteger();
        Consumer<String> onFault = reason -> {
            complain(file, reason);
            status.set(1);
        };
        boolean finished = withEngines(
                1,
                purpose,
                jobs -> jobs.bulk()
                        .open(
                                input,
                                password,
                                (opened, hold) -> {
                                    remarkOn(file, opened);
                                    work.start(jobs, opened, onFault);
                                },
                                onFault));
        return finished ? status.get() : INTERRUPTED;
    }

    /** Runs when the work has ended. After Ctrl+C, it runs before the process exits. */
    void tidyUp() {}

    String password() {
        return firstLineOf("--password-file", passwordFile);
    }

    /** Empty if the option was not given. */
    String firstLineOf(String option, @Nullable Path file) {
        try {
            return file == null
                    ? ""
                    : Files.readString(file)
                            .replaceFirst("^\\x{FEFF}", "")
                            .lines()
                            .findFirst()
                            .orElse("");
        } catch (CharacterCodingException notText) {
            throw wrongUsage(option + " " + file + ": it is not UTF-8 text");
        } catch (IOException error) {
            throw wrongUsage(option + " " + file + ": " + FileErrors.describe(error));
        }
    }

    void printJson(Object value) {
        out().println(new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(value));
    }

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    void complain(Path file, String problem) {
        err().println(Sentences.oneLine("riffle: " + FileArguments.nameOf(file) + ": " + problem
                + (problem.equals(PdfException.NEEDS_PASSWORD) ? "; give it with --password-file" : "")));
    }

    void remarkOn(Path file, OpenFile opened) {
        opened.remarks().forEach(remark -> complain(file, remark));
    }

    ParameterException wrongUsage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    /** Builds an option's value, and turns a refusal into a usage message that names the option. */
    <T> T option(String name, Supplier<T> value) {
        try {
            return value.get();
        } catch (IllegalArgumentException refused) {
            throw wrongUsage(name + ": " + refused.getMessage());
        }
    }

    @CanIgnoreReturnValue
    int between(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw wrongUsage(option + ": " + value + " is not between 1 and " + most);
        }
        return value;
    }

    /** After Ctrl+C, the process ends once the latch says that all has been tidied up. */
    static void onInterrupt(Runnable stop, CountDownLatch clean) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(stop, clean)));
    }

    private static void interrupt(Runnable stop, CountDownLatch clean) {
        stop.run();
        try {
            var unused = clean.await(CLEAN_UP_TIME.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
