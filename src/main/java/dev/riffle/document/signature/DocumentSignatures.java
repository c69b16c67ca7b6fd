package dev.riffle.document.signature;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Source;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.PdfException;
import dev.riffle.model.form.Field;
import dev.riffle.model.signature.SignatureCheck;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The signatures of the document's file, as it was last read or saved. A file without any costs nothing. It runs on the UI thread. */
public final class DocumentSignatures {
    public record Changed() implements DocumentEvent {}

    /** Where the checking stands. */
    public sealed interface State {
        record Checking() implements State {}

        record Failed(String reason) implements State {}

        /** The earliest is first. There may be none. */
        record Checked(List<SignatureCheck> all) implements State {}
    }

    private interface Reading<T> {
        T from(Source source) throws IOException, PdfException;
    }

    private static final Duration LONGEST_CHECK = Duration.ofMinutes(5);

    private final DocumentContext context;
    private final DocumentForm form;
    private Optional<TrustedCertificates> trusted = Optional.empty();
    private State state = new State.Checked(List.of());
    private Optional<List<Object>> checked = Optional.empty();
    private Runnable stop = () -> {};
    private int serial;

    public DocumentSignatures(DocumentContext context, DocumentForm form) {
        this.context = context;
        this.form = form;
        context.events().on(DocumentEvent.FileChanged.class, changed -> follow());
        context.events().on(DocumentForm.Read.class, read -> follow());
    }

    /** From now on each version of the file is checked. */
    public void checkAgainst(TrustedCertificates certificates) {
        trusted = Optional.of(certificates);
        follow();
    }

    public State state() {
        return state;
    }

    /** For when the trusted certificates have changed, or the check was stopped. */
    public void checkAgain() {
        checked = Optional.empty();
        follow();
    }

    /** The file as one of its signers left it. */
    public Insertion revisionOf(SignatureCheck check) {
        WorkingCopy copy = context.copy().get();
        return Insertion.made(
                copy.original().title() + ", as signed",
                copy.original().source().password(),
                (empty, token) -> read(copy, source -> {
                    source.copyInto(empty, token);
                    try (FileChannel file = FileChannel.open(empty, StandardOpenOption.WRITE)) {
                        return file.truncate(check.coverage().signedBytes()).size();
                    }
                }));
    }

    /** PDFium overlooks a signature field that lies beneath another, so the form is asked too. */
    private void follow() {
        WorkingCopy copy = context.copy().get();
        if (trusted.isEmpty() || !copy.isOpen()) {
            return;
        }
        List<Object> version =
                List.of(copy.original().source().version(), copy.saved().checksum());
        boolean mayBeSigned = copy.original().info().signatures() > 0
                || form.of(copy.original().firstPage()).all().stream()
                        .anyMatch(field -> field.kind() == Field.Kind.SIGNED);
        if (!checked.equals(Optional.of(version)) && (mayBeSigned || checked.isPresent())) {
            checked = Optional.of(version).filter(any -> mayBeSigned);
            stop.run();
            serial++;
            if (mayBeSigned) {
                start(copy, trusted.get());
            } else {
                enter(new State.Checked(List.of()));
            }
        }
    }

    private void start(WorkingCopy copy, TrustedCertificates certificates) {
        int own = serial;
        Registration hold = context.jobs().files().hold(copy.original().contents());
        EngineWork<List<SignatureCheck>> work = (engine, terms) -> {
            engine.close();
            return copy.saved().checksum().isEmpty()
                    ? SignatureChecks.of(copy.original(), certificates, engine, terms)
                    : read(copy, source -> SignatureChecks.of(source, certificates, engine, terms));
        };
        stop = context.operations()
                .run(
                        Operation.Kind.VERIFY,
                        Job.Plan.onFile("verify", Rank.WHOLE_FILE).within(LONGEST_CHECK),
                        work,
                        outcome -> {
                            hold.close();
                            if (own == serial) {
                                enter(
                                        outcome instanceof Outcome.Succeeded<List<SignatureCheck>> succeeded
                                                ? new State.Checked(succeeded.value())
                                                : new State.Failed(Reasons.of(outcome)));
                            }
                        })::stop;
        enter(new State.Checking());
    }

    /** After a save, the document still draws on the version that it opened. */
    @CanIgnoreReturnValue
    private static <T> T read(WorkingCopy copy, Reading<T> reading) throws IOException, PdfException {
        if (copy.saved().checksum().isEmpty()) {
            return reading.from(copy.original().source());
        }
        try (Source saved = Source.inPlace(copy.saved().path(), copy.savedPassword())) {
            if (!copy.isUnchangedOnDisk()) {
                throw new IOException("the file has changed since it was saved");
            }
            return reading.from(saved);
        }
    }

    private void enter(State next) {
        state = next;
        context.events().publish(new Changed());
    }
}
