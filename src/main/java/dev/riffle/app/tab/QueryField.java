package dev.riffle.app.tab;

import static java.util.Objects.requireNonNull;

import dev.riffle.app.actions.Action;
import dev.riffle.model.Sentences;
import dev.riffle.model.text.Query;
import dev.riffle.view.Buttons;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A field for what to search for, with a switch for each of its options. The two are placed by whoever shows them. */
public final class QueryField {
    private static final Map<Query.Option, String> SIGNS = Map.of(
            Query.Option.MATCH_CASE,
            "Aa",
            Query.Option.MATCH_ACCENTS,
            "é",
            Query.Option.WHOLE_WORDS,
            "word",
            Query.Option.REGEX,
            ".*");

    private final TextField field = new TextField();
    private final Map<Query.Option, ToggleButton> options = new EnumMap<>(Query.Option.class);
    private final HBox switches = new HBox();
    private final Runnable onChange;
    private Query query = Query.NONE;
    private String mistake = "";

    public QueryField(String name, Runnable onChange) {
        this.onChange = onChange;
        field.setPromptText(name);
        field.setAccessibleText(name);
        field.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().length() <= Query.LONGEST ? change : null));
        field.textProperty().subscribe((before, now) -> read());
        switches.getStyleClass().add("query-options");
        for (Query.Option option : Query.Option.values()) {
            ToggleButton button = new ToggleButton(SIGNS.get(option));
            button.setFocusTraversable(false);
            Buttons.describe(button, Action.binding(option).title, Action.binding(option)::keyText);
            button.selectedProperty().subscribe((before, now) -> read());
            options.put(option, button);
            switches.getChildren().add(button);
        }
    }

    public TextField field() {
        return field;
    }

    public Node switches() {
        return switches;
    }

    /** {@link Query#NONE} while there is a mistake. */
    public Query query() {
        return query;
    }

    /** What is wrong with a regular expression, as a sentence, or nothing. */
    public String mistake() {
        return mistake;
    }

    public void show(Query other) {
        options.forEach((option, button) -> button.setSelected(other.options().contains(option)));
        field.setText(other.typed());
    }

    public boolean isOn(Query.Option option) {
        return requireNonNull(options.get(option)).isSelected();
    }

    public void toggle(Query.Option option) {
        requireNonNull(options.get(option)).fire();
    }

    private void read() {
        try {
            query = new Query(
                    field.getText(),
                    options.keySet().stream().filter(this::isOn).collect(Collectors.toSet()));
            mistake = "";
        } catch (IllegalArgumentException wrong) {
            query = Query.NONE;
            mistake = Sentences.of(String.valueOf(wrong.getMessage()));
        }
        onChange.run();
    }
}
