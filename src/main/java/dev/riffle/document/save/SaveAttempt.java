package dev.riffle.document.save;

import dev.riffle.document.signature.Signing;
import dev.riffle.document.state.Risk;
import dev.riffle.document.state.SavedFile;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.Protection;
import dev.riffle.system.FileStamp;
import dev.riffle.system.Links;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One try at writing a snapshot of a document to a file. Whatever goes wrong, the target stays as it was.
 *
 * @param seenBefore the target as an earlier try found it
 */
record SaveAttempt(
        WorkingCopy snapshot,
        Rewrite rewrite,
        Optional<CopyMaking> making,
        Optional<Signing> signing,
        Path target,
        Set<Risk> accepted,
        Optional<Asked> seenBefore)
        implements Attempt {
    static final String OVER_ITS_DOCUMENT = "a copy cannot replace the document that it is from";

    @Override
    public void tell() {
        making.ifPresent(CopyMaking::tell);
    }

    @Override
    public Attempt accepting(Asked asked) {
        Set<Risk> all = new HashSet<>(accepted);
        all.addAll(asked.risks());
        return new SaveAttempt(
                snapshot, rewrite, making, signing, target, all, seenBefore.or(() -> Optional.of(asked)));
    }

    @Override
    public Result run(Engine engine, Supervision terms) throws IOException, PdfException {
        SavedFile own = snapshot.saved();
        boolean overOwnFile = Links.resolved(target).equals(Links.resolved(own.path()));
        if (overOwnFile && rewrite.isCopy()) {
            throw new PdfException(Fault.UNREADABLE, OVER_ITS_DOCUMENT);
        }
        try (Replacement replacement = new Replacement(target)) {
            SavePlan plan = rewrite.plan(engine, terms);
            List<Risk> lasting = plan.risks();
            List<Risk> unaccepted = Stream.of(
                            overwriting(replacement.found(), overOwnFile).stream(),
                            replacingDamaged(overOwnFile).stream(),
                            undoingPassword(overOwnFile).stream(),
                            lasting.stream())
                    .flatMap(risks -> risks)
                    .filter(risk -> !accepted.contains(risk)
                            && !(overOwnFile && own.agreed().contains(risk)))
                    .toList();
            if (!unaccepted.isEmpty()) {
                return new Asked(unaccepted, replacement.found());
            }
            try {
                if (making.isPresent()) {
                    making.get().writeTo(replacement.part(), rewrite, engine, terms);
                } else if (plan.appends()) {
                    rewrite.appendTo(replacement.part(), engine, terms);
                } else {
                    rewrite.writeTo(replacement.part(), engine, terms);
                }
                if (signing.isPresent()) {
                    signing.get()
                            .appendTo(replacement.part(), rewrite::sourceOf, plan.keepsSignatures(), engine, terms);
                    rewrite.verify(replacement.part(), engine, terms);
                }
            } finally {
                // The engine still has the new file open, from reading it back.
                engine.close();
            }
            for (OpenFile input : snapshot.files().values()) {
                if (!input.source().outlastsItsName()
                        && Links.resolved(input.source().file()).equals(Links.resolved(target))) {
                    input.source().giveUpOriginal(terms.token());
                }
            }
            OptionalLong checksum = OptionalLong.of(WholeFiles.checksum(replacement.part()));
            terms.token().throwIfCancelled();
            return new Written(Optional.of(new SavedFile(
                    overOwnFile ? own.path() : target,
                    Optional.of(replacement.commit()),
                    checksum,
                    Optional.of(snapshot.draft()),
                    Set.copyOf(lasting))));
        } catch (PdfException failure) {
            throw failure.fault() == Fault.CHANGED
                    ? new PdfException(
                            Fault.CHANGED,
                            "its pages are in a file that was too large to copy in time, and another program has written into it",
                            failure)
                    : failure;
        }
    }

    /** The file has been saved with a new password, and that edit was undone before the file could be read again. */
    private Optional<Risk> undoingPassword(boolean overOwnFile) {
        String name = OpenFile.nameOf(target);
        return overOwnFile
                        && snapshot.draft().properties().protection().equals(Protection.AS_IT_IS)
                        && !snapshot.savedPassword().isEmpty()
                        && !snapshot.savedPassword().equals(snapshot.passwordOfCopy())
                ? Optional.of(
                        snapshot.passwordOfCopy().isEmpty()
                                ? new Risk.RemovesProtection(0, name)
                                : new Risk.ChangesPassword(0, name))
                : Optional.empty();
    }

    private Optional<Risk> replacingDamaged(boolean overOwnFile) {
        boolean neverSaved = snapshot.saved().checksum().isEmpty();
        return overOwnFile
                        && neverSaved
                        && Set.of(OpenFile.Condition.REPAIRED, OpenFile.Condition.INCOMPLETE)
                                .contains(snapshot.original().condition())
                ? Optional.of(new Risk.ReplacesDamaged())
                : Optional.empty();
    }

    /**
     * A user who chose another name has agreed to replace the file that had it then, but no later version. A new time
     * alone is no change.
     */
    private Optional<Risk> overwriting(Optional<FileStamp> found, boolean overOwnFile) throws IOException {
        Optional<FileStamp> expected = overOwnFile
                ? snapshot.saved().stamp()
                : seenBefore.map(Asked::found).orElse(found);
        return found.isEmpty() || found.equals(expected) || (overOwnFile && snapshot.isUnchangedOnDisk())
                ? Optional.empty()
                : Optional.of(new Risk.Overwrites(found.get()));
    }
}
