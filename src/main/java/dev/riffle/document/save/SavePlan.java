package dev.riffle.document.save;

import dev.riffle.document.state.Risk;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Fault;
import dev.riffle.model.FieldValue;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Protection;
import dev.riffle.model.signature.Allowed;
import dev.riffle.protocol.Assemble.Purpose;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.ReadRestrictions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a save would do, worked out on a worker before anything is written.
 *
 * @param risks what it would do to the signatures, the passwords and the outlines of its inputs
 * @param appends whether the file's bytes stay as they are, with the edits appended as an incremental update
 */
record SavePlan(List<Risk> risks, boolean appends, boolean keepsSignatures) {
    /** A file that the save draws on, with its number in the draft and the edits to its pages. */
    record Input(int number, OpenFile file, FileEdits edits) {}

    /** The first input gives the new file its encryption. */
    static SavePlan of(List<Input> inputs, Draft draft, Purpose purpose, Engine engine, Supervision terms)
            throws PdfException {
        OpenFile base = inputs.get(0).file();
        boolean samePages =
                purpose != Purpose.EXTRACT && draft.keepsThePages(base.pages().count());
        boolean onlyAnnotates = draft.onlyAnnotates(base.pages().count());
        List<Risk> risks = new ArrayList<>();
        for (Input input : inputs) {
            OpenFile file = input.file();
            ReadRestrictions.Restrictions restrictions = engine.call(
                    file.source(),
                    new ReadRestrictions(
                            input.edits().values().stream()
                                    .map(FieldValue::name)
                                    .toList(),
                            !input.equals(inputs.get(0)),
                            onlyAnnotates),
                    terms);
            if (purpose == Purpose.SIGNED
                    && restrictions.signed()
                    && restrictions.allowed() == Allowed.NOTHING
                    && input.edits().values().isEmpty()) {
                throw new PdfException(Fault.UNREADABLE, "its signer allows no changes, not even another signature");
            }
            if (onlyAnnotates
                    && (purpose == Purpose.DOCUMENT || purpose == Purpose.SIGNED)
                    && file.condition() == OpenFile.Condition.SOUND
                    && (shouldAppend(input.edits(), restrictions)
                            || (purpose == Purpose.SIGNED
                                    && input.edits().pages().isEmpty()
                                    && restrictions.takesUpdates()))) {
                return new SavePlan(List.of(), true, restrictions.signed());
            }
            passwordRiskOf(input, base, draft.properties().protection()).ifPresent(risks::add);
            if (restrictions.hasUnlistedBookmarks() && Rewrite.writesOutlineAfresh(inputs.size(), draft)) {
                risks.add(new Risk.CutsOutline(input.number(), file.name()));
            }
            if (restrictions.losesScripts()) {
                risks.add(new Risk.LosesScripts(input.number(), file.name()));
            }
            // Usage rights are a signature too. They only enable filling in a form, which today's readers do without
            // them, so losing them is worth a question only if the pages change.
            if (restrictions.signed() || (restrictions.grantsRights() && !samePages)) {
                risks.add(new Risk.BreaksSignature(input.number(), file.name()));
            }
        }
        return new SavePlan(risks, false, false);
    }

    /**
     * An incremental update keeps a signature valid, and is quick. But whatever it replaces stays in the file, so an
     * unsigned file gets one only if the edits do nothing but add marks.
     */
    private static boolean shouldAppend(FileEdits edits, ReadRestrictions.Restrictions restrictions) {
        if (restrictions.signed()) {
            return restrictions.allowed() == Allowed.MARKS
                    || (!edits.hasMarks()
                            && (restrictions.allowed() == Allowed.VALUES
                                    || edits.values().isEmpty()));
        }
        return restrictions.takesUpdates()
                && !restrictions.grantsRights()
                && edits.hasMarks()
                && edits.pages().values().stream().allMatch(PageEdits::onlyAddsMarks);
    }

    /** A new password is meant for all pages. Removing one is meant only for the document's own. */
    private static Optional<Risk> passwordRiskOf(Input input, OpenFile base, Protection protection) {
        OpenFile file = input.file();
        Risk removed = new Risk.RemovesProtection(input.number(), file.name());
        return switch (protection.change()) {
            case SET -> Optional.empty();
            case REMOVE -> Optional.of(removed).filter(any -> file.info().encrypted() && !file.equals(base));
            case NONE ->
                Optional.of(
                                base.source().password().isEmpty()
                                        ? removed
                                        : new Risk.ChangesPassword(input.number(), file.name()))
                        .filter(any -> losesProtection(file, base));
        };
    }

    /** Whether an encrypted input's pages would go into a file that needs no password, or a different one. */
    private static boolean losesProtection(OpenFile input, OpenFile base) {
        return input.condition() == OpenFile.Condition.DECRYPTED
                || (input.info().encrypted()
                        && (!base.info().encrypted() || input.source().needsOtherPasswordThan(base.source())));
    }
}
