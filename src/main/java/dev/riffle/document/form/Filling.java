package dev.riffle.document.form;

import dev.riffle.model.FieldValue;
import dev.riffle.model.PageId;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import dev.riffle.protocol.RunScripts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * One visit to a field, or one press, with all that the form's scripts make of it. That is one step to undo.
 *
 * <p>An entry takes effect at once, as if no script ran: the totals that may depend on it are emptied. The scripts' result then
 * takes the step's place. So no draft, whenever it is saved or recovered, has a total that is out of date.
 */
public final class Filling {
    private final DocumentForm form;
    private final ScriptQueue queue;
    private final RevisableStep step;
    private final Consumer<Filled> onFinished;

    /** By the first pages of their files. Only a reset has more than one. */
    private Map<PageId, Entry> entries = Map.of();

    Filling(DocumentForm form, ScriptQueue queue, RevisableStep step, Consumer<Filled> onFinished) {
        this.form = form;
        this.queue = queue;
        this.step = step;
        this.onFinished = onFinished;
    }

    /** Takes the place of this filling's earlier entry. The page is any of the form's file. */
    public void enter(PageId page, Entry entry) {
        enter(Map.of(DocumentForm.fileOf(page), entry));
    }

    void enter(Map<PageId, Entry> next) {
        entries = next;
        put(withoutScripts("scripts are turned off"), !needsScripts());
        if (needsScripts()) {
            step.reserve();
            queue.add(this);
        }
    }

    /** The user has left the field. A value that is as it was sets off nothing. */
    public void finish() {
        if (!isUnfinished()) {
            return;
        }
        if (entries.entrySet().stream()
                .allMatch(each ->
                        before(each.getKey()).withoutScripts(each.getValue()).isEmpty())) {
            takeBack();
            onFinished.accept(Filled.with(List.of()));
            return;
        }
        entries = mapped((file, entry) -> entry.at(Entry.Stage.FINISHED));
        if (needsScripts()) {
            step.reserve();
            queue.add(this);
        } else {
            put(withoutScripts("scripts are turned off"), true);
        }
    }

    public void takeBack() {
        entries = Map.of();
        step.set(new Edit.Annotate(Map.of()));
    }

    public boolean isUnfinished() {
        return entries.values().stream().anyMatch(entry -> entry.stage() == Entry.Stage.UNFINISHED);
    }

    public boolean isUndone() {
        return step.isUndone();
    }

    /** Why the field's format refuses what was typed, if it does. */
    public Optional<String> refusal() {
        return mapped((file, entry) -> entry.refusalBy(before(file))).values().stream()
                .flatMap(Optional::stream)
                .findAny();
    }

    /** What its scripts are to do now. */
    Map<PageId, RunScripts> requests() {
        return needsScripts() ? mapped((file, entry) -> new RunScripts(file.version(), before(file), entry)) : Map.of();
    }

    /** Returns false if the form has refused the entry. An answer that a later entry has overtaken is dropped. */
    boolean answered(Map<PageId, RunScripts> asked, Map<PageId, Filled> results) {
        if (isAnswerTo(asked)) {
            put(results, true);
        }
        return results.values().stream().allMatch(result -> result.refusal().isEmpty());
    }

    /** The scripts did not end, so the user's values stand by themselves. */
    void failed(Map<PageId, RunScripts> asked, String reason) {
        if (isAnswerTo(asked)) {
            put(withoutScripts(reason), true);
        }
    }

    private boolean isAnswerTo(Map<PageId, RunScripts> asked) {
        return !asked.isEmpty()
                && asked.entrySet().stream()
                        .allMatch(each -> each.getValue().entry().equals(entries.get(each.getKey())));
    }

    private boolean needsScripts() {
        return form.runsScripts()
                && refusal().isEmpty()
                && mapped((file, entry) -> before(file).needsScriptsFor(entry)).containsValue(true);
    }

    private Map<PageId, Filled> withoutScripts(String reason) {
        return mapped((file, entry) -> {
            FormFields before = before(file);
            Optional<String> refusal = entry.refusalBy(before).filter(any -> entry.stage() != Entry.Stage.UNFINISHED);
            List<FieldValue> values = before.withoutScripts(entry);
            Map<String, String> failures = new HashMap<>();
            values.stream()
                    .filter(value -> value.status() == FieldValue.Status.UNCALCULATED)
                    .forEach(value -> failures.put(value.name(), reason));
            if (before.hasOwnScripts(entry)) {
                failures.putIfAbsent(entry.name(), reason);
            }
            return refusal.map(Filled::refusing)
                    .orElse(new Filled(values, Optional.empty(), List.of(), false, failures));
        });
    }

    private void put(Map<PageId, Filled> results, boolean isLast) {
        step.set(results.entrySet().stream()
                .map(result -> form.editOf(result.getKey(), result.getValue().values()))
                .reduce(new Edit.Annotate(Map.of()), Edit.Annotate::and));
        if (isLast && !isUnfinished()) {
            results.values().forEach(onFinished);
        }
    }

    private FormFields before(PageId file) {
        return form.in(step.before(), file);
    }

    private <T> Map<PageId, T> mapped(BiFunction<PageId, Entry, T> each) {
        Map<PageId, T> results = new HashMap<>();
        entries.forEach((file, entry) -> {
            if (form.has(file)) {
                results.put(file, each.apply(file, entry));
            }
        });
        return results;
    }
}
