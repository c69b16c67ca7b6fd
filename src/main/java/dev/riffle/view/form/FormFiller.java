package dev.riffle.view.form;

import dev.riffle.document.Document;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.GrowingStep;
import dev.riffle.model.Sentences;
import dev.riffle.model.form.Field;
import dev.riffle.view.EarlyKeys;
import dev.riffle.view.Typing;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.flow.Spot;
import dev.riffle.view.page.PagePart;
import dev.riffle.view.page.PageView;
import java.util.Collection;
import java.util.LinkedHashSet;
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
        final List<String> before;
        final GrowingStep step = document.newStep();
        final FieldControl control;
        final Set<Field> emptied = new LinkedHashSet<>();

        /** The value that this visit last set. Any other value comes from an undo or a reset. */
        List<String> value;

        Visit(DocumentForm.Slot slot) {
            this.slot = slot;
            before = form.valueOf(slot);
            value = before;
            control = switch (slot.field().kind()) {
                case TEXT -> new TextControl(slot, before, this);
                case COMBO, LIST -> new ChoiceControl(slot, before, view, this);
                default -> new PressControl(slot, () -> press(slot), direction -> chooseBeside(slot, direction));
            };
        }

        @Override
        public void set(List<String> next) {
            value = next;
            if (next.equals(before) && step.retract()) {
                emptied.clear();
            } else {
                DocumentForm.Filling filling = form.filling(slot, next);
                emptied.addAll(filling.emptied());
                step.add(filling.edit());
            }
        }

        @Override
        public void done() {
            if (slot.field().kind() == Field.Kind.TEXT) {
                step(1);
            } else if (mayLeave("Not accepted")) {
                letGo();
            }
        }
    }

    private final PageView view;
    private final Document document;
    private final DocumentForm form;
    private final Consumer<String> say;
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

    /** {@code say} shows a message to the user. {@code onSign} hears of a press on a signature field. */
    public FormFiller(PageView view, Consumer<String> say, Consumer<DocumentForm.Slot> onSign) {
        this.view = view;
        this.say = say;
        this.onSign = onSign;
        document = view.document();
        form = document.form();
        view.tools().add(this);
        view.addOnLaidOut(this::place);
        document.on(DocumentForm.Read.class, read -> {
            tints = tints == null ? new FieldTints(view) : tints;
            follow();
        });
        document.on(DocumentEvent.PagesChanged.class, changed -> follow());

        form.read();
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
        } else if (mayLeave("Not accepted")) {
            view.tools().putAway();
            form.step(last, direction).ifPresent(this::visit);
        }
    }

    @Override
    public void commitTyping() {
        if (visit != null && visit.control.problem().isPresent()) {
            letGo();
        }
    }

    public void reset() {
        letGo();
        document.edit(form.resettingAll());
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
        ending.control.problem().ifPresent(problem -> {
            ending.set(ending.before);
            say.accept(ending.slot.field().title() + " is as it was, since " + problem + ".");
        });
        if (ending.control.nodes().stream()
                .anyMatch(node ->
                        view.getScene() != null && node.equals(view.getScene().getFocusOwner()))) {
            view.requestFocus();
        }
        view.floating().removeAll(ending.control.nodes());
        tellOf(ending.emptied);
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
                visit(slot);
            }
            if (visit != null && visit.control instanceof TextControl text) {
                text.input().end();
            }
            press(slot);
        });
    }

    private void follow() {
        hasFields.set(form.isReading() || form.hasFields());
        view.requestLayout();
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

    private boolean mayLeave(String refusal) {
        Optional<String> problem = Optional.ofNullable(visit).flatMap(now -> now.control.problem());
        problem.ifPresent(reason -> say.accept(refusal + ": " + reason + ". Esc takes it back."));
        return problem.isEmpty();
    }

    private void visit(DocumentForm.Slot slot) {
        view.tools().letGo();
        Visit next = new Visit(slot);
        visit = next;
        last = Optional.of(slot);
        for (Region node : next.control.nodes()) {
            node.setManaged(false);
            node.setAccessibleText(slot.field().title());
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
        if (slot.field().needsScript()) {
            say.accept("A script would compute this field, and Riffle runs none. Type its value.");
        }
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
                && !mayLeave("Nothing was " + (event.getCode() == KeyCode.S ? "saved" : "printed")
                        + ", since this value is not accepted")) {
            // What is saved or printed must be a value that the form accepts.
            event.consume();
        }
    }

    private void press(DocumentForm.Slot slot) {
        Field field = slot.field();
        List<String> ticked = List.of(slot.widget().state());
        switch (field.kind()) {
            case CHECK_BOX -> fill(slot, form.valueOf(slot).equals(ticked) ? List.of() : ticked);
            case RADIO -> fill(slot, ticked);
            case RESET -> document.edit(form.resetting(slot));
            case BUTTON -> say.accept("This button does nothing here: Riffle runs no scripts, and submits no forms.");
            case SIGNATURE -> onSign.accept(slot);
            case TEXT, COMBO, LIST -> {}
        }
    }

    private void fill(DocumentForm.Slot slot, List<String> value) {
        DocumentForm.Filling filling = form.filling(slot, value);
        document.edit(filling.edit());
        tellOf(filling.emptied());
    }

    private void chooseBeside(DocumentForm.Slot slot, int direction) {
        List<DocumentForm.Slot> group = form.on(slot.page()).stream()
                .filter(other -> other.field().equals(slot.field()))
                .toList();
        if (slot.field().kind() == Field.Kind.RADIO && !group.isEmpty()) {
            DocumentForm.Slot next = group.get(Math.floorMod(group.indexOf(slot) + direction, group.size()));
            visit(next);
            press(next);
        }
    }

    private void tellOf(Collection<Field> emptied) {
        emptied.stream()
                .findFirst()
                .ifPresent(first -> say.accept(first.title()
                        + (emptied.size() > 1
                                ? " and " + Sentences.count(emptied.size() - 1L, "other field") + " are"
                                : " is")
                        + " now empty: a script would have computed a new value. Please type it."));
    }

    private void place() {
        Optional.ofNullable(tints).ifPresent(FieldTints::place);
        Visit now = visit;
        if (now != null) {
            boolean overtaken = !(now.control instanceof PressControl)
                    && !form.valueOf(now.slot).equals(now.value);
            PagePlace.of(view.flow(), now.slot.page())
                    .filter(place -> !overtaken)
                    .ifPresentOrElse(now.control::place, this::letGo);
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
