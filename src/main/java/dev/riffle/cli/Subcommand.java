package dev.riffle.cli;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.jobs.HeadlessJobs;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.PdfException;
import dev.riffle.model.Sentences;
import dev.riffle.system.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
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
        /** The next file is opened when it has called one of the two. */
        void start(HeadlessJobs jobs, Path file, OpenFile opened, Runnable onDone, Consumer<String> onFault);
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

    /** Stands in for standard output until the result is whole. */
    private @Nullable Path piped;

    @CanIgnoreReturnValue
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

    /** Opens files in one engine, and runs work on each in turn. Returns the exit status. */
    int withOpenFiles(List<Path> files, String purpose, FileWork work) throws InterruptedException {
        AtomicInteger status = new AtomicInteger();
        String password = password();
        // Pipes are read now, where a failure still ends the command.

        files.forEach(this::readable);
        return withEngines(1, purpose, jobs -> openNext(jobs, files.iterator(), password, work, status))
                ? status.get()
                : INTERRUPTED;
    }

    private void openNext(
            HeadlessJobs jobs, Iterator<Path> files, String password, FileWork work, AtomicInteger status) {
        if (!files.hasNext()) {
            return;
        }
        Path file = files.next();
        Runnable next = () -> openNext(jobs, files, password, work, status);
        Consumer<String> onFault = reason -> {
            complain(file, reason);
            status.set(1);
            next.run();
        };
        jobs.bulk()
                .open(
                        readable(file),
                        password,
                        (opened, hold) -> {
                            remarkOn(file, opened);
                            work.start(
                                    jobs,
                                    file,
                                    opened,
                                    () -> {
                                        hold.close();
                                        next.run();
                                    },
                                    reason -> {
                                        hold.close();
                                        onFault.accept(reason);
                                    });
                        },
                        onFault);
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
        out().println(Json.INDENTED.toJson(value));
    }

    /** Where reports go. That is standard error if a file goes to standard output. */
    PrintWriter out() {
        return piped == null ? spec.commandLine().getOut() : err();
    }

    /** The file itself, or for a dash a private one, which {@link #passOnTo} prints. */
    Path writable(Path file) {
        if (!file.equals(FileArguments.DASH)) {
            return file;
        }
        try {
            piped = KeptFiles.keep(InputStream.nullInputStream(), "standard output");
            return piped;
        } catch (IOException error) {
            throw new UncheckedIOException("could not make a temporary file: " + FileErrors.describe(error), error);
        }
    }

    /** Prints the file that was written for a dash. It is empty if the command failed. */
    void passOnTo(OutputStream standardOutput) throws IOException {
        if (piped != null) {
            try {
                Files.copy(piped, standardOutput);
            } finally {
                KeptFiles.release(piped);
            }
        }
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
