package dev.riffle.document.form;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.FieldValue;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fields of a document's files, with the values that the draft gives them. They are read only for a window that can fill them in. */
public final class DocumentForm {
    /** A file's fields are known, or could not be read for the given reason. */
    public record Read(Optional<String> trouble) implements DocumentEvent {}

    /** No script is running or waiting any more. */
    public record Calculated() implements DocumentEvent {}

    /** A field as it now is, in the place of one of its widgets. */
    public record Slot(PageId page, Field field, int index) {
        public Field.Widget widget() {
            return field.widgets().get(index);
        }

        /** A button that does nothing is passed over. */
        public boolean takesKeyboard() {
            return field.isOpenToUser()
                    && !(field.kind() == Field.Kind.BUTTON && widget().actions().equals(Field.Actions.NONE));
        }

        public boolean isSameAs(Slot other) {
            return page.equals(other.page)
                    && index == other.index
                    && field.name().equals(other.field.name());
        }
    }

    private static final Duration LONGEST_READING = Duration.ofMinutes(2);

    private final DocumentContext context;

    /** By the first pages of their files. */
    private final Answers<PageId, FormFields> forms;

    private final Consumer<History> moveTo;
    private final ScriptQueue scripts;
    private BooleanSupplier runsScripts = () -> true;
    private boolean wanted;

    public DocumentForm(DocumentContext context, Consumer<History> moveTo) {
        this.context = context;
        this.moveTo = moveTo;
        scripts = new ScriptQueue(context, () -> context.events().publish(new Calculated()));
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
        return forms.knownKeys().stream()
                .flatMap(file -> formOf(file).all().stream().map(field -> new Slot(file, asOffered(field), 0)))
                .anyMatch(Slot::takesKeyboard);
    }

    /** Why the form of the document's own file could not be read, if it could not. */
    public Optional<String> trouble() {
        return context.copy().get().isOpen()
                ? forms.fault(context.copy().get().original().firstPage())
                : Optional.empty();
    }

    /** It is asked before each entry. */
    public void setRunsScripts(BooleanSupplier runsScripts) {
        this.runsScripts = runsScripts;
    }

    public boolean runsScripts() {
        return runsScripts.getAsBoolean();
    }

    /** The form of a page's file, as it now is. It has no fields until it has been read. */
    public FormFields of(PageId page) {
        return in(context.copy().get().draft(), page);
    }

    /** A field of a page's file as the user meets it, shown or not. */
    public Optional<Field> offered(PageId page, String name) {
        return of(page).find(name).map(this::asOffered);
    }

    /** The slots that a page shows, in the order that Tab visits them. */
    public List<Slot> on(PageId page) {
        return slotsOn(page).filter(slot -> slot.field().isShown(slot.index())).toList();
    }

    /** The same slot as it now is, unless it is no longer shown. */
    public Optional<Slot> now(Slot slot) {
        return on(slot.page()).stream().filter(slot::isSameAs).findAny();
    }

    /**
     * The next or previous slot that takes the keyboard. Without a slot to start from, the first or last. It wraps
     * round.
     */
    public Optional<Slot> step(Optional<Slot> from, int direction) {
        Pages pages = context.contents().pages();
        List<Slot> all = IntStream.range(0, pages.count())
                .boxed()
                .flatMap(at -> slotsOn(pages.get(at).id()))
                .toList();
        int here = IntStream.range(0, all.size())
                .filter(at -> from.filter(all.get(at)::isSameAs).isPresent())
                .findFirst()
                .orElse(direction > 0 ? -1 : 0);
        return IntStream.rangeClosed(1, all.size())
                .mapToObj(steps -> all.get(Math.floorMod(here + direction * steps, all.size())))
                .filter(slot -> slot.field().isShown(slot.index()) && slot.takesKeyboard())
                .findFirst();
    }

    /** Begins one step. {@code onFinished} hears what came of it, once it is finished and its scripts have run. */
    public Filling begin(Consumer<Filled> onFinished) {
        return new Filling(
                this, scripts, new RevisableStep(() -> context.copy().get().history(), moveTo), onFinished);
    }

    /** Resets the forms of all files. */
    public void reset(Consumer<Filled> onFinished) {
        begin(onFinished)
                .enter(forms.knownKeys().stream()
                        .collect(Collectors.toMap(file -> file, file -> Entry.resetting(of(file)))));
    }

    /** Works out the totals that were left to the user, for when scripts have been turned on. */
    public void calculateAgain() {
        Entry nothing = new Entry(Entry.Stage.FINISHED, "", 0, Optional.empty(), List.of());
        begin(filled -> {})
                .enter(forms.knownKeys().stream()
                        .filter(file -> of(file).all().stream().anyMatch(Field::isUncalculated))
                        .collect(Collectors.toMap(file -> file, file -> nothing)));
    }

    /** Call it when the user goes to a field. */
    public void prepareFor(Slot slot) {
        FormFields form = formOf(slot.page());
        if (runsScripts() && form.needsScriptsFor(Entry.typing(slot.field(), slot.index(), ""))) {
            scripts.warmUp();
        }
    }

    public boolean isCalculating() {
        return scripts.isBusy();
    }

    /** Runs a step once the totals are up to date, which may be now. It hears whether the form took all that was entered. */
    public void whenCalculated(Consumer<Boolean> step) {
        scripts.whenIdle(step);
    }

    static PageId fileOf(PageId page) {
        return new PageId(page.version(), 0);
    }

    boolean has(PageId file) {
        return forms.peek(file).isPresent() && context.copy().get().keyOf(file).isPresent();
    }

    FormFields in(Draft draft, PageId page) {
        int file = context.copy().get().keyOf(page).map(PageKey::file).orElse(-1);
        return formOf(page)
                .with(draft.edits().entrySet().stream()
                        .filter(edits -> edits.getKey().file() == file)
                        .flatMap(edits -> edits.getValue().values().stream())
                        .toList());
    }

    /** A value goes to every page that shows its field. One for a field that the form lacks, or that is locked, is dropped. */
    Edit.Annotate editOf(PageId file, List<FieldValue> values) {
        Map<PageKey, List<FieldValue>> pages = new HashMap<>();
        context.copy()
                .get()
                .keyOf(file)
                .ifPresent(key -> values.forEach(value -> formOf(file).find(value.name()).stream()
                        .filter(field -> !field.has(Field.Trait.LOCKED))
                        .flatMap(field -> field.widgets().stream())
                        .map(widget -> new PageKey(key.file(), widget.page()))
                        .distinct()
                        .forEach(page -> pages.computeIfAbsent(page, first -> new ArrayList<>())
                                .add(value))));
        return new Edit.Annotate(pages.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, page -> new PageEdits(List.of(), List.of(), page.getValue()))));
    }

    private Stream<Slot> slotsOn(PageId page) {
        if (formOf(page).on(page.index()).isEmpty()) {
            return Stream.empty();
        }
        FormFields form = formOf(page).with(context.copy().get().editsOf(page).values());
        return form.on(page.index()).stream()
                .map(place -> new Slot(page, asOffered(form.named(place.name())), place.widget()));
    }

    /** While scripts are off, every total is the user's to type. */
    private Field asOffered(Field field) {
        return field.isCalculated() && !runsScripts()
                ? field.with(field.value().with(FieldValue.Status.UNCALCULATED))
                : field;
    }

    private FormFields formOf(PageId page) {
        return forms.peek(fileOf(page)).orElse(FormFields.NONE);
    }

    private void follow() {

        for (OpenFile file : context.copy().get().files().values()) {
            if (wanted && file.info().hasFields()) {
                forms.get(file.firstPage());
            }
        }
    }

    /** Uses a writer's engine. That draws nothing and soon ends, which frees the memory that PDFBox took. */
    private void read(PageId first, Consumer<FormFields> onAnswer, Consumer<String> onFault) {
        WorkingCopy copy = context.copy().get();
        OpenFile file =
                requireNonNull(copy.files().get(copy.keyOf(first).orElseThrow().file()));

        Registration hold = context.jobs().files().hold(file.contents());
        EngineWork<FormFields> work = (engine, terms) -> file.readForm(engine, terms);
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
