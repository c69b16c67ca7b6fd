package dev.riffle.model.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every edit since a file was opened, with the draft that each gave.
 *
 * @param done how many of the steps are in force. The others have been undone, and can be redone.
 */
public record History(Draft start, List<Step> steps, int done) {
    public record Step(Edit edit, Draft result) {}

    public History {
        steps = List.copyOf(steps);
        Objects.checkIndex(done, steps.size() + 1);
    }

    public static History of(Draft start) {
        return new History(start, List.of(), 0);
    }

    public Draft present() {
        return after(done);
    }

    /** The draft after the first {@code count} steps. */
    public Draft after(int count) {
        return count == 0 ? start : steps.get(count - 1).result();
    }

    /** The fewest steps that give a draft, if any do. */
    public OptionalInt stepsTo(Draft draft) {
        return IntStream.rangeClosed(0, steps.size())
                .filter(count -> after(count).equals(draft))
                .findFirst();
    }

    /** Adds an edit, and drops the steps that were undone. An edit that changes nothing is not remembered. */
    public History then(Edit edit) {
        History next = withStep(edit);
        return next.present().equals(present()) ? this : next;
    }

    /** The same, but it is a step even if it changes nothing. */
    public History withStep(Edit edit) {
        return new History(
                start,
                Stream.concat(steps.stream().limit(done), Stream.of(new Step(edit, edit.applyTo(present()))))
                        .toList(),
                done + 1);
    }

    /**
     * Makes a new index part of the step that caused it, which is the last that did more than annotate. If that adds or removes a
     * page, what could be redone is dropped, since it goes by positions.
     */
    public History withIndex(Edit.SetIndex index) {
        int last = done - 1;
        while (steps.get(last).edit() instanceof Edit.Annotate) {
            last--;
        }
        List<Edit> parts = new ArrayList<>(steps.get(last).edit().parts().toList());
        if (parts.get(parts.size() - 1) instanceof Edit.SetIndex) {
            parts.remove(parts.size() - 1);
        }
        parts.add(index);
        Edit whole = new Edit.All(parts);
        Draft before = after(last);
        Draft result = whole.applyTo(before);
        History kept =
                result.plan().equals(after(last + 1).plan()) ? this : new History(start, steps.subList(0, done), done);
        return kept.replacing(last, Optional.of(whole).filter(any -> !result.equals(before)));
    }

    /** Whether an edit is the last step, and in force. */
    public boolean endsWith(Edit edit) {
        return done > 0 && !canRedo() && steps.get(done - 1).edit().equals(edit);
    }

    /** Without the last step that is in force, which then cannot be redone. */
    public History withoutLast() {
        return new History(start, steps.subList(0, done - 1), done - 1);
    }

    /** With another edit, or none, in place of a step. The later steps follow from it, whether or not they are in force. */
    public History replacing(int index, Optional<Edit> edit) {
        List<Step> all = new ArrayList<>(steps.subList(0, index));
        Draft draft = after(index);
        for (Edit next : Stream.concat(
                        edit.stream(), steps.stream().skip(index + 1L).map(Step::edit))
                .toList()) {
            draft = next.applyTo(draft);
            all.add(new Step(next, draft));
        }
        return new History(start, all, edit.isEmpty() && index < done ? done - 1 : done);
    }

    public boolean canRedo() {
        return done < steps.size();
    }

    /** The numbers of the files that any of its drafts draws on. */
    public Set<Integer> files() {
        Set<Integer> files = new HashSet<>(Set.of(0));
        steps.stream().flatMap(step -> step.edit().parts()).forEach(edit -> {
            if (edit instanceof Edit.Insert insert) {
                files.add(insert.file());
            }
        });
        return files;
    }

    public History undone() {
        return at(Math.max(0, done - 1));
    }

    public History redone() {
        return at(Math.min(steps.size(), done + 1));
    }

    public History at(int count) {
        return count == done ? this : new History(start, steps, count);
    }
}
