package dev.riffle.document.save;

import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.compare.ComparedPages;
import dev.riffle.document.signature.Signing;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.Risk;
import dev.riffle.document.state.SavedFile;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Outline;
import dev.riffle.model.compare.ChangeList;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.PagePlan;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.redact.RedactionReport;
import dev.riffle.protocol.Assemble;
import dev.riffle.system.Links;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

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
    private final Supplier<Map<Integer, Outline>> knownOutlines;
    private final Consumer<Optional<SavedFile>> onEnd;

    /** A save from its start to its end, also while it waits for consent. It holds the snapshot's files. */
    private record UnderWay(Path target, boolean isCopy, int pages, PageStages stages, Registration hold) {}

    private final List<UnderWay> underWay = new ArrayList<>();

    /** {@code onEnd} hears of the end of each save, with the document's new file if it has one. */
    public Saver(
            DocumentContext context,
            Supplier<Map<Integer, Outline>> knownOutlines,
            Consumer<Optional<SavedFile>> onEnd) {
        this.knownOutlines = knownOutlines;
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
        copy(stages -> new Redacting(redaction, stages, onReport), target, listener);
    }

    /** A smaller copy. {@code onReport} is called just after the listener has heard that it is saved. */
    public void shrink(Shrinking.Goal goal, Path target, Listener listener, Consumer<Shrinking.Report> onReport) {
        copy(stages -> new Shrinking(goal, stages, onReport), target, listener);
    }

    /** Writes the document in parts. {@code onWritten} gets their files, just after the listener has heard. */
    public void split(SplitPlan plan, Listener listener, Consumer<List<Path>> onWritten) {
        WorkingCopy snapshot = context.copy().get();
        PageStages stages = new PageStages(context);
        Rewrite whole = new Rewrite(snapshot.files(), knownOutlines.get(), snapshot.draft(), Assemble.Purpose.COPY);
        start(snapshot.draft(), true, plan.folder(), stages, new Splitting(plan, whole, stages, onWritten), listener);
    }

    /** Writes a report of the document's comparison, which must be complete. */
    public void report(
            ComparedPages compared, ChangeList changes, Path target, boolean withoutPassword, Listener listener) {
        WorkingCopy snapshot = context.copy().get();
        PageStages stages = new PageStages(context);
        ChangeReport report = new ChangeReport(snapshot, compared, changes, target, withoutPassword, stages);
        start(
                snapshot.draft(),
                new UnderWay(
                        target.toAbsolutePath().normalize(),
                        true,
                        report.pageCount(),
                        stages,
                        context.jobs().files().hold(compared.both())),
                report,
                listener);
    }

    /** Gives a copy that was saved to a temporary file its real name. It does I/O. */
    public static void deliver(Path copy, Path target, Path document) throws IOException {
        if (Links.resolved(target).equals(Links.resolved(document))) {
            throw new IOException(SaveAttempt.OVER_ITS_DOCUMENT);
        }
        try (Replacement replacement = new Replacement(target)) {
            try (OutputStream out = Files.newOutputStream(replacement.part())) {
                Files.copy(copy, out);
            }
            var unused = replacement.commit();
        }
    }

    /** A copy with all the edits, and a digital signature over it. */
    public void sign(Signing signing, Path target, Listener listener) {
        start(
                context.copy().get().draft(),
                Assemble.Purpose.SIGNED,
                stages -> Optional.empty(),
                Optional.of(signing),
                target,
                listener);
    }

    private void start(Draft draft, Assemble.Purpose purpose, Path target, Listener listener) {
        start(draft, purpose, stages -> Optional.empty(), Optional.empty(), target, listener);
    }

    private void copy(Function<PageStages, CopyMaking> making, Path target, Listener listener) {
        start(
                context.copy().get().draft(),
                Assemble.Purpose.COPY,
                making.andThen(Optional::of),
                Optional.empty(),
                target,
                listener);
    }

    private void start(
            Draft draft,
            Assemble.Purpose purpose,
            Function<PageStages, Optional<CopyMaking>> making,
            Optional<Signing> signing,
            Path target,
            Listener listener) {
        WorkingCopy snapshot = context.copy().get();
        PageStages stages = new PageStages(context);
        Rewrite rewrite = new Rewrite(snapshot.files(), knownOutlines.get(), draft, purpose);
        start(
                draft,
                rewrite.isCopy(),
                target,
                stages,
                new SaveAttempt(snapshot, rewrite, making.apply(stages), signing, target, Set.of(), Optional.empty()),
                listener);
    }

    private void start(
            Draft draft, boolean isCopy, Path target, PageStages stages, Attempt attempt, Listener listener) {
        int pages = draft.plan().runs().stream().mapToInt(PagePlan.Run::count).sum();
        start(
                draft,
                new UnderWay(
                        target.toAbsolutePath().normalize(),
                        isCopy,
                        pages,
                        stages,
                        context.jobs().files().hold(context.contents())),
                attempt,
                listener);
    }

    private void start(Draft draft, UnderWay save, Attempt attempt, Listener listener) {
        if (underWay.stream()
                .anyMatch(other -> other.target().equals(save.target()) || (!save.isCopy() && !other.isCopy()))) {
            // Two at once could end in either order.
            save.hold().close();
            listener.failed("another save has not finished");
        } else if (draft.properties().protection().isForgotten()) {
            save.hold().close();
            listener.failed("its new password was not kept with the recovered edits, so set that again");
        } else {
            underWay.add(save);
            run(save, attempt, listener);
        }
    }

    private void run(UnderWay save, Attempt attempt, Listener listener) {
        // A copy may have each page worked on, as when a redaction is checked.
        Duration longest = LONGEST_SAVE.plusSeconds(save.isCopy() ? 30L * save.pages() : 0);
        Job.Plan plan = Job.Plan.onFile("save", Rank.WHOLE_FILE).within(longest);
        save.stages().reportTo(context.operations().run(Operation.Kind.SAVE, plan, attempt, outcome -> {
            if (!(outcome instanceof Outcome.Succeeded<Attempt.Result> succeeded)) {
                end(save, Optional.empty());
                listener.failed(Reasons.of(outcome));
            } else if (succeeded.value() instanceof Attempt.Asked asked) {
                listener.needsConsent(
                        asked.risks(),
                        () -> run(save, attempt.accepting(asked), listener),
                        () -> end(save, Optional.empty()));
            } else if (succeeded.value() instanceof Attempt.Written written) {
                end(save, written.file().filter(any -> !save.isCopy()));
                listener.saved(save.pages());
                attempt.tell();
            }
        }));
    }

    private void end(UnderWay save, Optional<SavedFile> file) {
        save.hold().close();
        underWay.remove(save);
        onEnd.accept(file);
    }
}
