package dev.riffle.document.save;

import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.signature.Signing;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.Risk;
import dev.riffle.document.state.SavedFile;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.PagePlan;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.redact.RedactionReport;
import dev.riffle.protocol.Assemble;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Saves a document, or some of its pages, from a snapshot, so that editing can go on. */
public final class Saver {
    public interface Listener {
        void saved(int pages);

        /** Nothing has been written. The save waits until exactly one of the two answers is given. */
        void needsConsent(List<Risk> risks, Runnable agree, Runnable refuse);

        /** Nothing was changed on disk. */
        void failed(String reason);
    }

    private static final Duration LONGEST_SAVE = Duration.ofMinutes(30);

    private final DocumentContext context;
    private final Consumer<Optional<SavedFile>> onEnd;

    /** A save from its start to its end, also while it waits for consent. It holds the snapshot's files. */
    private record UnderWay(Path target, boolean isCopy, Registration hold) {}

    private final List<UnderWay> underWay = new ArrayList<>();

    /** {@code onEnd} hears of the end of each save, with the document's new file if it has one. */
    public Saver(DocumentContext context, Consumer<Optional<SavedFile>> onEnd) {
        this.context = context;
        this.onEnd = onEnd;
    }

    public boolean isBusy() {
        return !underWay.isEmpty();
    }

    /** From then on the target is the document's file. */
    public void save(Path target, Listener listener) {
        start(context.copy().get().draft(), Assemble.Purpose.DOCUMENT, target, listener);
    }

    public void extract(Positions pages, Path target, Listener listener) {
        start(context.copy().get().draft().only(pages), Assemble.Purpose.EXTRACT, target, listener);
    }

    /** A copy in which marks and values are part of the pages. */
    public void flatten(Path target, Listener listener) {
        start(context.copy().get().draft(), Assemble.Purpose.FLAT_COPY, target, listener);
    }

    /** A copy without what is marked for redaction. {@code onReport} is called just after the listener has heard that it is saved. */
    public void redact(Redaction redaction, Path target, Listener listener, Consumer<RedactionReport> onReport) {
        Redacting redacting = new Redacting(redaction, new PageStages(context), onReport);
        start(
                context.copy().get().draft(),
                Assemble.Purpose.COPY,
                Optional.of(redacting),
                Optional.empty(),
                target,
                listener);
    }

    /** A copy with all the edits, and a digital signature over it. */
    public void sign(Signing signing, Path target, Listener listener) {
        start(
                context.copy().get().draft(),
                Assemble.Purpose.SIGNED,
                Optional.empty(),
                Optional.of(signing),
                target,
                listener);
    }

    private void start(Draft draft, Assemble.Purpose purpose, Path target, Listener listener) {
        start(draft, purpose, Optional.empty(), Optional.empty(), target, listener);
    }

    private void start(
            Draft draft,
            Assemble.Purpose purpose,
            Optional<Redacting> redacting,
            Optional<Signing> signing,
            Path target,
            Listener listener) {
        boolean isCopy = purpose != Assemble.Purpose.DOCUMENT;
        Path file = target.toAbsolutePath().normalize();
        if (underWay.stream().anyMatch(other -> other.target().equals(file) || (!isCopy && !other.isCopy()))) {
            // Two at once could end in either order.
            listener.failed("another save has not finished");
            return;
        }
        if (draft.properties().protection().isForgotten()) {
            listener.failed("its new password was not kept with the recovered edits, so set that again");
            return;
        }
        WorkingCopy snapshot = context.copy().get();
        UnderWay save = new UnderWay(file, isCopy, context.jobs().files().hold(snapshot.contents()));
        underWay.add(save);
        int pages = draft.plan().runs().stream().mapToInt(PagePlan.Run::count).sum();
        run(
                save,
                new SaveAttempt(
                        snapshot,
                        new Rewrite(snapshot.files(), draft, purpose),
                        redacting,
                        signing,
                        target,
                        Set.of(),
                        Optional.empty()),
                pages,
                listener);
    }

    private void run(UnderWay save, SaveAttempt attempt, int pages, Listener listener) {
        // Checking a redaction recognises each rebuilt page.
        Duration longest = LONGEST_SAVE.plusSeconds(attempt.redacting().isPresent() ? 30L * pages : 0);
        Job.Plan plan = Job.Plan.onFile("save", Rank.WHOLE_FILE).within(longest);
        Operation operation = context.operations().run(Operation.Kind.SAVE, plan, attempt, outcome -> {
            if (!(outcome instanceof Outcome.Succeeded<SaveAttempt.Result> succeeded)) {
                end(save, Optional.empty());
                listener.failed(Reasons.of(outcome));
            } else if (succeeded.value() instanceof SaveAttempt.Asked asked) {
                listener.needsConsent(
                        asked.risks(),
                        () -> run(save, attempt.accepting(asked), pages, listener),
                        () -> end(save, Optional.empty()));
            } else if (succeeded.value() instanceof SaveAttempt.Written written) {
                end(save, save.isCopy() ? Optional.empty() : Optional.of(written.file()));
                listener.saved(pages);
                attempt.redacting().ifPresent(Redacting::tell);
            }
        });
        attempt.redacting().ifPresent(redacting -> redacting.reportTo(operation));
    }

    private void end(UnderWay save, Optional<SavedFile> file) {
        save.hold().close();
        underWay.remove(save);
        onEnd.accept(file);
    }
}
