package dev.riffle.view.form;

import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.FieldProperties;
import dev.riffle.model.form.Choices;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.text.Query;
import dev.riffle.view.flow.PagePlace;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The options of a list, in its place, or those of a combo box, beneath it. The arrows and the first letters go to an
 * option. Where several can be chosen, Space or a click switches one.
 */
final class ChoiceControl implements FieldControl {
    // In layout pixels.
    private static final double ROW_HEIGHT = 22;
    private static final double NARROWEST = 140;

    private static final int MOST_ROWS = 8;
    private static final Duration SAME_WORD = Duration.ofSeconds(1);
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final DocumentForm.Slot slot;
    private final Owner owner;
    private final Region view;
    private final boolean several;
    private final Set<Integer> chosen;
    private final ListView<FieldProperties.Option> list = new ListView<>();
    private final Optional<TextControl> text;
    private String typed = "";
    private long typedNanos;

    ChoiceControl(DocumentForm.Slot slot, Region view, Owner owner) {
        this.slot = slot;
        this.owner = owner;
        this.view = view;
        Field field = slot.field();
        several = field.has(Field.Trait.SEVERAL);
        chosen = new HashSet<>(field.chosen());
        text = field.has(Field.Trait.EDITABLE) ? Optional.of(new TextControl(slot, owner)) : Optional.empty();
        list.getItems().setAll(field.options());
        list.getStyleClass().add("field-options");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(unused -> new Row());
        field.chosen().stream()
                .findFirst()
                .or(() -> Optional.of(0).filter(first -> several))
                .ifPresent(at -> {
                    list.getSelectionModel().select((int) at);
                    list.scrollTo((int) at);
                });
        nodes().forEach(node -> node.addEventFilter(KeyEvent.KEY_PRESSED, this::key));
        list.setOnKeyTyped(this::seek);
    }

    @Override
    public List<Region> nodes() {
        return text.<List<Region>>map(line -> List.of(line.input(), list)).orElse(List.of(list));
    }

    @Override
    public void place(PagePlace place) {
        text.ifPresent(line -> line.place(place));
        Rectangle2D box = place.toView(slot.widget().area());
        boolean inPlace = slot.field().kind() == Field.Kind.LIST;
        double height = Math.max(
                inPlace ? box.getHeight() : 0,
                4 + ROW_HEIGHT * Math.max(1, Math.min(MOST_ROWS, list.getItems().size())));
        double top = inPlace ? box.getMinY() : box.getMaxY();
        list.resizeRelocate(
                list.snapPositionX(box.getMinX()),
                list.snapPositionY(
                        top + height > view.getHeight() && box.getMinY() < view.getHeight()
                                ? (inPlace ? box.getMaxY() : box.getMinY()) - height
                                : top),
                Math.max(NARROWEST, box.getWidth()),
                height);
    }

    @Override
    public void flush() {
        text.ifPresent(TextControl::flush);
    }

    /** The click chooses the row of a list that the page shows there. */
    @Override
    public void clicked(PagePlace place, double x, double y) {
        Field.Widget widget = slot.widget();
        if (slot.field().kind() != Field.Kind.LIST) {
            return;
        }
        Point point = place.toPage(x, y);
        Area upright = widget.area().turned(widget.turn());
        double height = place.ruler()
                .sizeOf(Figure.filling(widget.area(), 0, widget.turn()))
                .heightPoints();
        double rows = height
                / (Choices.ROW_HEIGHT * (widget.fontSize() > 0 ? widget.fontSize() : FieldControl.USUAL_FONT_SIZE));
        double down = (Area.at(point.x(), point.y()).turned(widget.turn()).top() - upright.top()) / upright.height();
        int at = Choices.firstInView(
                        widget.topIndex(), Math.max(1, (int) rows), slot.field().chosen())
                + (int) (down * rows);
        if (at >= 0 && at < list.getItems().size()) {
            list.getSelectionModel().select(at);
            pick(at);
        }
    }

    private void key(KeyEvent event) {
        int at = list.getSelectionModel().getSelectedIndex();
        boolean inList = event.getSource().equals(list);
        if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
            goTo(at + (event.getCode() == KeyCode.DOWN ? 1 : -1));
        } else if (inList && (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE)) {
            chosen.clear();
            keep();
        } else if (inList
                && at >= 0
                && ((event.getCode() == KeyCode.SPACE && several) || (event.getCode() == KeyCode.ENTER && !several))) {
            pick(at);
        } else if (inList && event.getCode() == KeyCode.ENTER) {
            owner.done();
        } else {
            return;
        }
        event.consume();
    }

    private void seek(KeyEvent event) {
        if (event.isShortcutDown() || (several && event.getCharacter().isBlank())) {
            return;
        }
        typed = (System.nanoTime() - typedNanos < SAME_WORD.toNanos() ? typed : "") + event.getCharacter();
        typedNanos = System.nanoTime();
        Query query = Query.ofTyped(typed);
        IntStream.range(0, list.getItems().size())
                .filter(at ->
                        query.findIn(list.getItems().get(at).label()).stream().anyMatch(hit -> hit.start() == 0))
                .findFirst()
                .ifPresent(this::goTo);
    }

    private void goTo(int at) {
        if (at >= 0 && at < list.getItems().size()) {
            list.getSelectionModel().select(at);
            list.scrollTo(Math.max(0, at - MOST_ROWS / 2));
            if (!several) {
                choose(at);
            }
        }
    }

    private void pick(int index) {
        choose(index);
        if (!several) {
            owner.done();
        }
    }

    private void choose(int index) {
        if (!several) {
            chosen.clear();
        }
        if (!chosen.remove(index)) {
            chosen.add(index);
        }
        keep();
        text.ifPresent(line -> line.show(list.getItems().get(index).label()));
    }

    private void keep() {
        list.refresh();
        owner.enter(Entry.choosing(slot.field(), slot.index(), chosen));
    }

    private final class Row extends ListCell<FieldProperties.Option> {
        Row() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(option -> pick(getIndex())));
        }

        @Override
        protected void updateItem(FieldProperties.@Nullable Option option, boolean isEmpty) {
            super.updateItem(option, isEmpty);
            setText(option == null ? null : option.label());
            setGraphic(option == null ? null : new FontIcon(Feather.CHECK));
            pseudoClassStateChanged(CHOSEN, option != null && chosen.contains(getIndex()));
        }
    }
}
