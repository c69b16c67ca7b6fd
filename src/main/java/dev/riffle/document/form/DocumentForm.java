package dev.riffle.document.form;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Source;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.FieldValue;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.PageKey;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.FormFields;
import dev.riffle.protocol.ReadForm;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fields of a document's files, with the values that the draft gives them. They are read only for a window that can fill them in. */
public final class DocumentForm {
    /** A file's fields are known, or could not be read for the given reason. */
    public record Read(Optional<String> trouble) implements DocumentEvent {}

    /** A field in one of its places in the document. */
    public record Slot(PageId page, Field field, Field.Widget widget) {
        public boolean takesKeyboard() {
            return field.isOpenToUser() && field.kind() != Field.Kind.BUTTON;
        }
    }

    /** An edit, and the fields that it leaves empty since only a script could compute them. */
    public record Filling(Edit.Annotate edit, List<Field> emptied) {}

    private static final Duration LONGEST_READING = Duration.ofMinutes(2);

    private final DocumentContext context;

    /** By the first pages of their files. */
    private final Answers<PageId, FormFields> forms;

    private boolean wanted;

    public DocumentForm(DocumentContext context) {
        this.context = context;
        forms = new Answers<>(context, page -> page, this::read, Answers.Limits.onePerFile(), this::tell);
        context.events().on(DocumentEvent.PagesChanged.class, changed -> follow());
    }

    /** Reads the fields, and from now on those of every new version and every inserted file. */
    public void read() {
        wanted = true;
        follow();
    }

    /** Whether some file's fields are still to come. */
    public boolean isReading() {
        return forms.isAsking();
    }

    /** Whether there is anything to fill in. */
    public boolean hasFields() {
        return fields().anyMatch(field -> field.holdsAValue() && field.isOpenToUser());
    }

    public List<Field> needingScripts() {
        return fields().filter(Field::needsScript).toList();
    }

    /** A page's slots, in the order that Tab visits them. */
    public List<Slot> on(PageId page) {
        return formOf(page).on(page.index()).stream()
                .map(place -> new Slot(page, place.field(), place.widget()))
                .toList();
    }

    /**
     * The next or previous slot that takes the keyboard. Without a slot to start from, the first or last. It wraps
     * round.
     */
    public Optional<Slot> step(Optional<Slot> from, int direction) {
        Pages pages = context.contents().pages();
        List<Slot> all = IntStream.range(0, pages.count())
                .mapToObj(at -> on(pages.get(at).id()))
                .flatMap(List::stream)
                .toList();
        int here = from.map(all::indexOf).filter(at -> at >= 0).orElse(direction > 0 ? -1 : 0);
        return IntStream.rangeClosed(1, all.size())
                .mapToObj(steps -> all.get(Math.floorMod(here + direction * steps, all.size())))
                .filter(Slot::takesKeyboard)
                .findFirst();
    }

    public List<String> valueOf(Slot slot) {
        return valueOf(slot.page(), slot.field());
    }

    /** The edit that gives a field a value, and updates every field that is computed from it. */
    public Filling filling(Slot slot, List<String> value) {
        return filling(slot.page(), Map.of(slot.field().name(), value));
    }

    /** What a reset button does. */
    public Edit.Annotate resetting(Slot button) {
        Set<String> names = Set.copyOf(button.field().resets());
        return resetting(button.page(), field -> names.contains(field.name()));
    }

    public Edit.Annotate resettingAll() {
        return forms.knownKeys().stream()
                .map(file -> resetting(file, field -> true))
                .reduce(new Edit.Annotate(Map.of()), Edit.Annotate::then);
    }

    /** What the user could not have changed stays, and what is computed is computed again. */
    private Edit.Annotate resetting(PageId inFile, Predicate<Field> which) {
        return filling(
                        inFile,
                        formOf(inFile).all().stream()
                                .filter(field -> field.holdsAValue() && field.isOpenToUser() && which.test(field))
                                .collect(Collectors.toMap(Field::name, Field::usual)))
                .edit();
    }

    private Filling filling(PageId inFile, Map<String, List<String>> values) {
        FormFields form = formOf(inFile);
        Optional<PageKey> key = context.copy().get().keyOf(inFile);
        if (key.isEmpty()) {
            return new Filling(new Edit.Annotate(Map.of()), List.of());
        }
        FormFields.Filled filled = form.fill(values, field -> valueOf(inFile, field));
        Map<PageKey, List<FieldValue>> pages = new HashMap<>();
        for (FieldValue value : filled.values()) {
            form.named(value.name()).widgets().stream()
                    .map(widget -> new PageKey(key.get().file(), widget.page()))
                    .distinct()
                    .forEach(page -> pages.computeIfAbsent(page, first -> new ArrayList<>())
                            .add(value));
        }
        return new Filling(
                new Edit.Annotate(pages.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, page -> new PageEdits(List.of(), List.of(), page.getValue())))),
                filled.emptied());
    }

    private List<String> valueOf(PageId inFile, Field field) {
        return context
                .copy()
                .get()
                .editsOf(new PageId(inFile.version(), field.widgets().get(0).page()))
                .values()
                .stream()
                .filter(value -> value.name().equals(field.name()))
                .map(FieldValue::items)
                .findAny()
                .orElse(field.value());
    }

    private Stream<Field> fields() {
        return forms.knownKeys().stream().flatMap(file -> formOf(file).all().stream());
    }

    private FormFields formOf(PageId page) {
        return forms.peek(new PageId(page.version(), 0)).orElse(FormFields.NONE);
    }

    private void follow() {

        for (OpenFile file : context.copy().get().files().values()) {
            boolean hasForm = file.info().form() == DocumentInfo.Form.ACROFORM
                    || file.info().form() == DocumentInfo.Form.XFA_OVER_PAGES;
            if (wanted && hasForm) {
                forms.get(file.firstPage());
            }
        }
    }

    /** Uses a writer's engine. That draws nothing and soon ends, which frees the memory that PDFBox took. */
    private void read(PageId first, Consumer<FormFields> onAnswer, Consumer<String> onFault) {
        WorkingCopy copy = context.copy().get();
        OpenFile file =
                requireNonNull(copy.files().get(copy.keyOf(first).orElseThrow().file()));
        Source source = file.source();
        Registration hold = context.jobs().files().hold(file.contents());
        EngineWork<FormFields> work =
                (engine, terms) -> new FormFields(engine.call(source, new ReadForm(), terms).stream()
                        .filter(field -> !field.widgets().isEmpty()
                                && field.widgets().stream()
                                        .allMatch(widget ->
                                                widget.page() < file.pages().count()))
                        .toList());
        Job.Plan plan = Job.Plan.onFile("form", Rank.WHOLE_FILE).within(LONGEST_READING);
        context.operations().run(Operation.Kind.READ_FORM, plan, work, outcome -> {
            hold.close();
            if (outcome instanceof Outcome.Succeeded<FormFields> succeeded) {
                onAnswer.accept(succeeded.value());
            } else {
                onFault.accept(Reasons.of(outcome));
            }
        });
    }

    /** Reads the forms again whose reading failed or was stopped. */
    public void readAgain() {
        forms.retry();
    }

    private void tell(PageId file) {
        if (forms.isAnswered(file)) {
            context.events().publish(new Read(forms.fault(file)));
        } else {
            follow();
        }
    }
}
