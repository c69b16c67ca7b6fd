package dev.riffle.view.form;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.document.Document;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.document.form.Filling;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import dev.riffle.view.EarlyKeys;
import dev.riffle.view.Typing;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.flow.Spot;
import dev.riffle.view.page.PagePart;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.Cursor;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Fills in a page view's form. One field at a time has the keyboard, and what is typed into it is an edit at once. */
public final class FormFiller implements PagePart {
    /** One stay in a field, from getting the keyboard to losing it. */
    private final class Visit implements FieldControl.Owner {
        final DocumentForm.Slot slot;
        final FieldControl control;
        Filling filling = newFilling();
        boolean isTouched;

        /** The field that Tab came from, and its direction. */
        Optional<DocumentForm.Slot> cameFrom = Optional.empty();

        int direction;

        private Optional<String> typed = Optional.empty();
        private Optional<Filling> finished = Optional.empty();

        Visit(DocumentForm.Slot slot) {
            this.slot = slot;
            control = switch (slot.field().kind()) {
                case TEXT -> new TextControl(slot, this);
                case COMBO, LIST -> new ChoiceControl(slot, view, this);
                default ->
                    new PressControl(
                            slot, () -> press(slot, Entry.Stage.PRESSED), direction -> chooseBeside(slot, direction));
            };
        }

        @Override
        public void enter(Entry entry) {
            isTouched = true;
            typed = entry.typed();
            filling.enter(slot.page(), entry);
        }

        @Override
        public void done() {
            if (slot.field().kind() == Field.Kind.TEXT) {
                step(1);
            } else if (mayLeave()) {
                letGo();
            }
        }

        /** Why the field's format refuses what it holds, if it does. */
        Optional<String> problem() {
            control.flush();
            return filling.refusal();
        }

        /** What is typed from now on is another step. */
        void finish() {
            finished = Optional.of(filling);
            filling = newFilling();
            finished.get().finish();
        }

        boolean isUndone() {
            return filling.isUndone() || finished.filter(Filling::isUndone).isPresent();
        }

        private Filling newFilling() {
            return form.begin(filled -> finished(this, filled));
        }
    }

    private final PageView view;
    private final Document document;
    private final DocumentForm form;
    private final FormMessages messages;
    private final Consumer<DocumentForm.Slot> onSign;
    private final ReadOnlyBooleanWrapper hasFields = new ReadOnlyBooleanWrapper();
    private @Nullable FieldTints tints;
    private @Nullable Visit visit;

    /** The keys that followed a Tab that came before the fields were known. */
    private @Nullable EarlyKeys typedAhead;

    /** The direction of that Tab: -1 with Shift. */
    private int awaitedDirection = 1;

    /** Where Tab goes on from. */
    private Optional<DocumentForm.Slot> last = Optional.empty();

    /** {@code onSign} hears of a press on a signature field. */
    public FormFiller(PageView view, FormMessages.Display display, Consumer<DocumentForm.Slot> onSign) {
        this.view = view;

        this.onSign = onSign;
        document = view.document();
        form = document.form();
        messages = new FormMessages(document, display);
        view.tools().add(this);
        view.addOnLaidOut(this::place);
        document.on(DocumentForm.Read.class, read -> {
            tints = tints == null ? new FieldTints(view) : tints;
            follow();
        });
        document.on(DocumentEvent.PagesChanged.class, changed -> follow());

        document.on(DocumentForm.Calculated.class, calculated -> follow());
        form.read();
        tints = form.hasFields() ? new FieldTints(view) : null;
        follow();
    }

    /** Also true while the fields are still being read. */
    public ReadOnlyBooleanProperty hasFieldsProperty() {
        return hasFields.getReadOnlyProperty();
    }

    /** Goes to the next or previous field. A value that the form refuses keeps the keyboard where it is. */
    public void step(int direction) {
        if (form.isReading() && !form.hasFields()) {
            if (typedAhead == null) {
                typedAhead = new EarlyKeys(
                        view.getScene(),
                        key -> key.getCode() == KeyCode.ESCAPE || Typing.isForWindow(key) || !view.isFocusWithin());
            }
            awaitedDirection = direction;
        } else if (mayLeave()) {
            view.tools().putAway();
            letGo();
            Optional<DocumentForm.Slot> from = last;
            form.step(from, direction).map(this::visit).ifPresent(next -> {
                next.cameFrom = from;
                next.direction = direction;
            });
        }
    }

    @Override
    public void commitTyping() {
        if (visit != null && visit.problem().isPresent()) {
            letGo();
        } else if (visit != null) {
            visit.finish();
        }
    }

    public void reset() {
        letGo();
        form.reset(filled ->
                messages.tell(document.pages().get(view.navigator().position()).id(), filled, () -> {}));
    }

    @Override
    public boolean takes(MouseEvent press) {
        return slotUnder(press).isPresent();
    }

    /** A value that the form refuses is taken back. */
    @Override
    public void letGo() {
        Visit ending = visit;
        if (ending == null) {
            return;
        }
        visit = null;
        Optional<String> problem = ending.isUndone() ? Optional.empty() : ending.problem();
        if (problem.isPresent()) {
            ending.filling.takeBack();
            messages.takenBack(ending.slot, problem.get());
        }
        if (ending.control.nodes().stream()
                .anyMatch(node ->
                        view.getScene() != null && node.equals(view.getScene().getFocusOwner()))) {
            view.requestFocus();
        }
        view.floating().removeAll(ending.control.nodes());
        if (!ending.isUndone()) {
            ending.finish();
        }
    }

    @Override
    public void moved(MouseEvent event) {
        slotUnder(event)
                .ifPresent(slot ->
                        view.flow().setCursor(slot.field().kind() == Field.Kind.TEXT ? Cursor.TEXT : Cursor.HAND));
    }

    @Override
    public void pressed(MouseEvent event) {}

    @Override
    public void dragged(MouseEvent event) {}

    @Override
    public void released(MouseEvent event) {
        slotUnder(event).ifPresent(slot -> {
            if (slot.takesKeyboard()) {
                FieldControl control = visit(slot).control;
                PagePlace.of(view.flow(), slot.page())
                        .ifPresent(place -> control.clicked(place, event.getX(), event.getY()));
            }
            press(slot, Entry.Stage.PRESSED);
        });
    }

    private void follow() {
        hasFields.set(form.isReading() || form.hasFields());
        view.requestLayout();
        followVisit();
        EarlyKeys held = typedAhead;
        if (held != null && !form.isReading()) {
            typedAhead = null;
            step(awaitedDirection);
            if (visit == null || view.getScene() == null) {
                held.drop();
            } else {
                held.replay();
            }
        }
    }

    private boolean mayLeave() {
        Visit now = visit;
        Optional<String> problem = now == null ? Optional.empty() : now.problem();
        problem.ifPresent(reason -> messages.refused(requireNonNull(now).slot, reason));
        return problem.isEmpty();
    }

    @CanIgnoreReturnValue
    private Visit visit(DocumentForm.Slot wanted) {
        view.tools().letGo();
        DocumentForm.Slot slot = form.now(wanted).orElse(wanted);
        form.prepareFor(slot);
        Visit next = new Visit(slot);
        visit = next;
        last = Optional.of(slot);
        for (Region node : next.control.nodes()) {
            node.setManaged(false);
            node.setAccessibleText(messages.titleOf(slot.page(), slot.field()));
            node.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
            view.floating().add(node);
            node.applyCss();
        }
        document.pages()
                .positionOf(slot.page())
                .ifPresent(position ->
                        view.navigator().reveal(position, slot.widget().area()));
        next.control.nodes().get(0).requestFocus();
        if (next.control.nodes().get(0) instanceof TextInputControl text) {
            text.selectAll();
        }
        view.requestLayout();
        return next;
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
            event.consume();
            step(event.isShiftDown() ? -1 : 1);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            letGo();
        } else if (event.isShortcutDown()
                && !event.isAltDown()
                && Set.of(KeyCode.S, KeyCode.P).contains(event.getCode())
                && !mayLeave()) {
            // What is saved or printed must be a value that the form accepts.
            event.consume();
        }
    }

    private void press(DocumentForm.Slot slot, Entry.Stage stage) {
        FormFields fields = form.of(slot.page());
        if (slot.field().kind() == Field.Kind.SIGNATURE) {
            onSign.accept(slot);
        } else if (slot.field().isBox() || slot.field().kind() == Field.Kind.BUTTON) {
            fields.find(slot.field().name())
                    .ifPresent(field -> form.begin(filled -> {
                                filled.refusal().ifPresent(reason -> messages.takenBack(slot, reason));
                                messages.tell(slot.page(), filled, () -> press(slot, Entry.Stage.CONFIRMED));
                            })
                            .enter(
                                    slot.page(),
                                    Entry.pressing(fields, field, slot.index()).at(stage)));
        }
    }

    /**
     * The form's scripts answer after the keyboard has moved on. Unless the user has typed since, it comes back for a value that they
     * refuse, and goes to a field that they have just brought up.
     */
    private void finished(Visit ended, Filled filled) {
        Visit now = visit;
        if (now != null) {
            now.control.flush();
        }
        boolean isFree = now != null
                && (now.equals(ended)
                        || (!now.isTouched
                                && now.cameFrom.filter(ended.slot::isSameAs).isPresent()));
        if (filled.refusal().isEmpty()) {
            messages.tell(ended.slot.page(), filled, () -> {});

            if (now != null && isFree && !now.equals(ended)) {
                form.step(now.cameFrom, now.direction)
                        .filter(next -> !next.isSameAs(now.slot))
                        .ifPresent(this::visit);
            }
        } else if (isFree
                && ended.typed.isPresent()
                && visit(ended.slot).control.nodes().get(0) instanceof TextInputControl text) {
            text.setText(ended.typed.get());
            text.selectAll();
            messages.refused(ended.slot, filled.refusal().get());
        } else {
            messages.takenBack(ended.slot, filled.refusal().get());
        }
    }

    private void chooseBeside(DocumentForm.Slot slot, int direction) {
        List<DocumentForm.Slot> group = form.on(slot.page()).stream()
                .filter(other -> other.field().name().equals(slot.field().name()))
                .toList();
        if (slot.field().kind() == Field.Kind.RADIO && !group.isEmpty()) {
            DocumentForm.Slot next = group.get(Math.floorMod(
                    group.stream().map(DocumentForm.Slot::index).toList().indexOf(slot.index()) + direction,
                    group.size()));
            visit(next);
            press(next, Entry.Stage.PRESSED);
        }
    }

    private void place() {
        Visit now = visit;
        if (tints != null) {
            tints.place(form.runsScripts()
                    && (form.isCalculating()
                            || (now != null
                                    && now.filling.isUnfinished()
                                    && !now.slot.field().isUncalculated())));
        }
        if (now != null) {
            PagePlace.of(view.flow(), now.slot.page())
                    .filter(place -> !now.isUndone())
                    .ifPresentOrElse(now.control::place, this::letGo);
        }
    }

    /** An undo or a script may change the field that has the keyboard, before the user has. */
    private void followVisit() {
        Visit now = visit;
        if (now != null
                && !now.isTouched
                && !form.isCalculating()
                && document.pages().positionOf(now.slot.page()).isPresent()) {
            now.control.flush();
            Optional<DocumentForm.Slot> slot = form.now(now.slot).filter(DocumentForm.Slot::takesKeyboard);
            if (slot.isEmpty()) {
                letGo();
            } else if (!now.isTouched
                    && !(now.control instanceof PressControl)
                    && !(slot.get().field().labels().equals(now.slot.field().labels())
                            && slot.get()
                                    .field()
                                    .options()
                                    .equals(now.slot.field().options()))) {
                visit(slot.get());
            }
        }
    }

    private Optional<DocumentForm.Slot> slotUnder(MouseEvent event) {
        Spot spot = Spot.at(view.flow(), event.getX(), event.getY());
        return view.appearance().isPresenting()
                ? Optional.empty()
                : form.on(spot.page()).stream()
                        .filter(slot -> slot.widget().area().contains(spot.x(), spot.y())
                                && slot.field().isOpenToUser())
                        .reduce((under, over) -> over);
    }
}
