package dev.riffle.document.save;

import dev.riffle.async.Cancellation;
import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.engine.Engine;
import dev.riffle.engine.FileStamp;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.engine.wire.Assemble;
import dev.riffle.engine.wire.Describe;
import dev.riffle.engine.wire.Inspect;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Fault;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.PagePlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One attempt to write a plan to a file. Whatever goes wrong, the target stays as it was. */
public final class Saving {
    public interface Listener {
        void saved();

        /** Nothing was written. Another attempt can accept the risk. */
        void needsConsent(Risk risk);

        void failed(String reason);
    }

    /** Either what is now on disk, or why the user must be asked. */
    private record Result(
            @Nullable FileStamp written, @Nullable Risk risk) {}

    private static final Duration LONGEST_SAVE = Duration.ofMinutes(30);

    private final Document document;
    private final PagePlan plan;
    private final Pages pages;
    private final List<OpenFile> inputs;
    private final FileStamp expected;
    private final Path target;
    private final boolean extract;
    private final Set<Risk> accepted;
    private final BulkJob bulk;
    private Registration frozen = Registration.NONE;
    private volatile boolean overOwnFile;

    /** An extract leaves out what belongs to the document as a whole, and never replaces the document's own file. */
    public Saving(Document document, PagePlan plan, Path target, boolean extract, Set<Risk> accepted) {
        List<OpenFile> files = document.editor().files();
        this.document = document;
        this.plan = plan;
        this.pages = plan.pages();
        this.inputs = files.stream()
                .filter(opened -> (!extract && opened.equals(files.get(0)))
                        || plan.runs().stream().anyMatch(run -> run.file().equals(opened.pages())))
                .toList();
        this.expected = document.editor().expectedOnDisk();
        this.target = target;
        this.extract = extract;
        this.accepted = Set.copyOf(accepted);
        this.bulk = document.workbench().startBulk("save");
    }

    public void start(Listener listener) {
        if (!extract && !base().source().isCopy()) {
            // Saving may replace the very file that the plan draws on, and a later edit would then be to nothing.
            frozen = document.editor().freeze();
        }
        bulk.prepare(
                LONGEST_SAVE,
                this::write,
                result -> {
                    end();
                    if (result.written() != null && overOwnFile) {
                        document.markSaved(plan, result.written());
                    }
                    Optional.ofNullable(result.risk()).ifPresentOrElse(listener::needsConsent, listener::saved);
                },
                fault -> {
                    end();
                    listener.failed(Reasons.of(fault));
                });
    }

    /** The listener may still hear that it was saved, if that was too late. */
    public void stop() {
        bulk.stop(Cancellation.Reason.USER, "stopped with Esc");
        end();
    }

    private void end() {
        frozen.close();
        bulk.close();
    }

    private Result write(Engine engine, Supervision terms) throws IOException, PdfException {
        overOwnFile = target.toAbsolutePath()
                        .normalize()
                        .equals(document.file().toAbsolutePath().normalize())
                || (Files.exists(target) && Files.exists(document.file()) && Files.isSameFile(target, document.file()));
        if (overOwnFile && extract) {
            throw new PdfException(Fault.UNREADABLE, "an extract cannot replace the document that it is from");
        }
        requireSources();
        try (Replacement replacement = new Replacement(target)) {
            if (overOwnFile
                    && replacement
                            .found()
                            .filter(stamp -> !stamp.equals(expected))
                            .isPresent()
                    && !accepted.contains(Risk.OVERWRITES_CHANGES)) {
                return new Result(null, Risk.OVERWRITES_CHANGES);
            }
            if (inputs.stream().anyMatch(this::losesProtection) && !accepted.contains(Risk.REMOVES_PROTECTION)) {
                return new Result(null, Risk.REMOVES_PROTECTION);
            }
            engine.call(base().source(), request(replacement.part()), terms);
            requireSources();
            try (Source written = base().source().withSamePassword(replacement.part())) {
                verify(engine, terms, written);
            }
            terms.token().throwIfCancelled();
            return new Result(replacement.commit(), null);
        } catch (PdfException refused) {
            if (refused.fault() == Fault.SIGNED) {
                return new Result(null, Risk.BREAKS_SIGNATURE);
            }
            throw refused;
        } finally {
            // It has the new file open, and a heap full of the old one.
            engine.close();
        }
    }

    private void requireSources() throws PdfException {
        try {
            for (OpenFile input : inputs) {
                input.source().requireUnchanged(input.source().openRequest());
            }
        } catch (PdfException changed) {
            throw new PdfException(
                    Fault.CHANGED,
                    "the pages come from a file that was too large to copy, and another program has replaced it",
                    changed);
        }
    }

    /** The new file has the first input's encryption, which may need no password, or another. */
    private boolean losesProtection(OpenFile input) {
        return input.info().encrypted()
                && (!base().info().encrypted() || input.source().needsOtherPasswordThan(base().source()));
    }

    private Assemble request(Path part) {
        List<Long> versions =
                inputs.stream().map(input -> input.source().version()).toList();
        return new Assemble(
                inputs.stream()
                        .map(input -> new Assemble.Input(
                                input.source().openRequest(), input.pages().count(), input.labelPrefix()))
                        .toList(),
                IntStream.range(0, pages.count())
                        .mapToObj(pages::get)
                        .map(page -> new Assemble.Slot(
                                versions.indexOf(page.id().version()), page.id().index(), page.rotation()))
                        .toList(),
                part.toString(),
                extract,
                accepted.contains(Risk.BREAKS_SIGNATURE));
    }

    /** PDFium reads what PDFBox's objects were written as, and must find what was planned. */
    private void verify(Engine engine, Supervision terms, Source written) throws PdfException {
        Pages found = engine.call(written, new Describe(written.version()), terms);
        DocumentInfo info = engine.call(written, new Inspect(), terms);
        engine.close();
        boolean same = written.isWhole()
                && found.count() == pages.count()
                && IntStream.range(0, pages.count())
                        .allMatch(
                                at -> found.get(at).size().equals(pages.get(at).size())
                                        && (pages.get(at).label().isEmpty()
                                                || found.nameAt(at).equals(pages.nameAt(at))))
                && info.encrypted() == base().info().encrypted()
                && base().info().tags().equals(info.tags())
                && (extract
                        || info.attachments().size()
                                >= base().info().attachments().size());
        if (!same) {
            throw new PdfException(Fault.DAMAGED, "the new file did not read back as planned");
        }
    }

    private OpenFile base() {
        return inputs.get(0);
    }
}
