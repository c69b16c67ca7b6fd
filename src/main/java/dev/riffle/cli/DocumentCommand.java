package dev.riffle.cli;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.SerialLoop;
import dev.riffle.document.Document;
import dev.riffle.document.insert.Inserted;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.save.Saver;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Operations;
import dev.riffle.document.state.Risk;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Fault;
import dev.riffle.model.PageRanges;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.edit.Protection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A subcommand that opens a document, edits it as the window would, and saves it. Its steps run one after the other. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class DocumentCommand extends Subcommand {
    /** Ends the command with a message about a file. */
    static final class Failure extends Exception {
        private static final long serialVersionUID = 1;

        private final transient Path file;

        Failure(Path file, String reason) {
            super(reason);
            this.file = file;
        }
    }

    /** Opens a further file. */
    interface Opening<T> {
        void open(String password, Consumer<T> onOpened, Consumer<PdfException> onFault);
    }

    @Option(
            names = "--new-password-file",
            paramLabel = "FILE",
            description = "Protect the result with this file's first line, and AES-256.")
    @Nullable
    Path newPasswordFile;

    @Option(names = "--no-password", description = "Write the result without any password.")
    boolean noPassword;

    private final SerialLoop loop = new SerialLoop();
    private final CompletableFuture<Boolean> interrupted = new CompletableFuture<>();
    private TerminalProgress bar;

    /** Checks the options, and returns the file to open. The result gets that file's metadata and password. */
    abstract Path first();

    /** The file or the folder that it writes. */
    abstract Path target();

    /** Refuses one that cannot be written, before any work is done. */
    abstract void requireTarget();

    /** A command that is meant to rewrite its file only says so. */
    boolean mayBreakSignatures() {
        return true;
    }

    /** Returns the exit status. */
    abstract int edit(Document document) throws Failure, InterruptedException;

    @Override
    public Integer call() throws InterruptedException {
        System.setProperty("java.awt.headless", "true");
        Path file = first();
        requireTarget();
        bar = new TerminalProgress(err());
        String password = password();
        Protection protection = protection();
        Document document = Document.openUnwatched(readable(file), loop);
        CountDownLatch clean = new CountDownLatch(1);
        onInterrupt(() -> interrupted.complete(true), clean);
        document.on(
                Operations.Changed.class,
                changed -> document.operations()
                        .noticeable()
                        .forEach(operation -> operation.progress().ifPresent(bar::show)));
        try {
            await(file, opening(document, password));
            requireOpen(document, file);
            if (protection.change() == Protection.Change.SET
                    || document.workingCopy().original().info().encrypted()) {
                document.edit(new Edit.ChangeProperties(FileProperties.AS_THEY_ARE.with(protection)));
            }
            return edit(document);
        } catch (Failure failure) {
            complain(failure.file, String.valueOf(failure.getMessage()));
            return spec.exitCodeOnExecutionException();
        } catch (CancellationException byCtrlC) {
            return INTERRUPTED;
        } finally {
            bar.erase();
            loop.pumpUntil(document.close());
            clean.countDown();
        }
    }

    @Override
    void complain(Path file, String problem) {
        bar.erase();
        super.complain(file, problem);
    }

    /** Runs events until a step has ended. If the step failed, its message becomes a {@link Failure} of the file. */
    @CanIgnoreReturnValue
    <T> T await(Path file, CompletableFuture<T> step) throws Failure, InterruptedException {
        loop.pumpUntil(CompletableFuture.anyOf(step, interrupted));
        if (interrupted.isDone()) {
            throw new CancellationException();
        }
        try {
            return step.get();
        } catch (ExecutionException failed) {
            throw new Failure(
                    file, String.valueOf(requireNonNull(failed.getCause()).getMessage()));
        }
    }

    /** Puts another file's pages at the end. The function is given the file to read, and a password to try. */
    void append(Document document, Path file, BiFunction<Path, String, Insertion> pages)
            throws Failure, InterruptedException {
        Path input = readable(file);
        int end = document.pages().count();
        await(
                file,
                this.<Inserted>withPassword((password, onInserted, onFault) ->
                        document.insert(pages.apply(input, password), end, onInserted, onFault)));
        SortedMap<Integer, OpenFile> opened = document.workingCopy().files();
        remarkOn(file, requireNonNull(opened.get(opened.lastKey())));
    }

    /** A password is tried only where it is needed, since a file that needs none would refuse it. */
    <T> CompletableFuture<T> withPassword(Opening<T> opening) {
        CompletableFuture<T> opened = new CompletableFuture<>();
        opening.open("", opened::complete, fault -> {
            if (fault.fault() == Fault.PASSWORD && passwordFile != null) {
                opening.open(password(), opened::complete, opened::completeExceptionally);
            } else {
                opened.completeExceptionally(fault);
            }
        });
        return opened;
    }

    void eraseProgress() {
        bar.erase();
    }

    /** Refuses a name that no file can be written under. */
    void requireFile(Path target) {
        Path folder = target.toAbsolutePath().getParent();
        if (Files.isDirectory(target) || folder == null || !Files.isDirectory(folder)) {
            throw wrongUsage("--out: '" + target + "' must name a file in a folder that exists");
        }
    }

    /** Fails if a range begins past the end. */
    static Positions positionsOf(PageRanges ranges, Document document, Path file) throws Failure {
        int count = document.pages().count();
        Optional<String> beyond = ranges.beyond(count);
        if (beyond.isPresent()) {
            throw new Failure(file, beyond.get());
        }
        return Positions.of(ranges.positions(count));
    }

    static void fail(CompletableFuture<?> step, String reason) {
        step.completeExceptionally(new IOException(reason));
    }

    /**
     * Saves without asking. It warns of a broken signature and goes on, but refuses to drop a password, to overwrite
     * another program's changes or to replace a damaged file.
     */
    void save(Document document, Consumer<Saver.Listener> saving) throws Failure, InterruptedException {
        CompletableFuture<Integer> saved = new CompletableFuture<>();
        saving.accept(new Saver.Listener() {
            @Override
            public void saved(int pages) {
                saved.complete(pages);
            }

            @Override
            public void needsConsent(List<Risk> risks, Runnable agree, Runnable refuse) {
                risks.stream()
                        .flatMap(risk -> objectionTo(risk, document).stream())
                        .findFirst()
                        .ifPresentOrElse(
                                reason -> {
                                    refuse.run();
                                    fail(saved, reason);
                                },
                                agree);
            }

            @Override
            public void failed(String reason) {
                fail(saved, reason);
            }
        });
        await(target(), saved);
    }

    private Protection protection() {
        if (newPasswordFile == null) {
            return noPassword ? Protection.REMOVED : Protection.AS_IT_IS;
        }
        if (noPassword) {
            throw wrongUsage("--new-password-file and --no-password exclude each other");
        }
        String password = firstLineOf("--new-password-file", newPasswordFile);
        return option("--new-password-file", () -> Protection.by(password));
    }

    private Optional<String> objectionTo(Risk risk, Document document) {
        if (risk instanceof Risk.BreaksSignature signed) {
            if (!mayBreakSignatures()) {
                return Optional.of("the signature of " + signed.name()
                        + " would not hold in it. Allow that with --break-signatures");
            }
            complain(target(), "the signature of " + signed.name() + " does not hold in it");
        } else if (risk instanceof Risk.LosesScripts lost) {
            complain(
                    target(),
                    "some scripts of " + lost.name() + " cannot be carried over, so its form may not calculate");
        } else if (risk instanceof Risk.CutsOutline cut) {
            if (target().endsWith(cut.name()) && !KeptFiles.has(target())) {
                return Optional.of(
                        "it has bookmarks that are too deep or too many to be kept, so give the result another name");
            }
            complain(target(), "it lacks the bookmarks of " + cut.name() + " that are too deep or too many");
        } else if (risk instanceof Risk.RemovesProtection lost
                && !noPassword
                && document.workingCopy().neededPassword(lost.file())) {
            return Optional.of("it would hold the pages of " + lost.name()
                    + " without their password. Name that file first, or give --new-password-file or --no-password");
        } else if (risk instanceof Risk.Overwrites) {
            return Optional.of("another program changed it meanwhile");
        } else if (risk instanceof Risk.ReplacesDamaged) {
            return Optional.of("it is damaged, so give the result another name");
        }
        return Optional.empty();
    }

    private void requireOpen(Document document, Path file) throws Failure {
        if (document.state() instanceof DocumentState.Failed failed) {
            throw new Failure(file, failed.reason());
        }
        if (document.state() instanceof DocumentState.NeedsPassword) {
            throw new Failure(file, passwordFile == null ? PdfException.NEEDS_PASSWORD : PdfException.WRONG_PASSWORD);
        }
        remarkOn(file, document.workingCopy().original());
    }

    /** The password is tried only if the file asks for one, since it may be meant for another file. */
    private static CompletableFuture<Boolean> opening(Document document, String password) {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        document.on(DocumentEvent.StateChanged.class, changed -> {
            if (changed.state() instanceof DocumentState.NeedsPassword asked
                    && !asked.lastWasWrong()
                    && !password.isEmpty()) {
                document.opener().unlock(password);
            } else if (!(changed.state() instanceof DocumentState.Opening)) {
                ended.complete(true);
            }
        });
        return ended;
    }
}
