package dev.riffle.app.dialogs;

import java.util.List;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down list of values, each with its words. */
public final class DropDown<T> extends ChoiceBox<T> {
    /** The first is chosen. */
    public DropDown(List<T> values, Function<T, String> words) {
        super(FXCollections.observableArrayList(values));
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : words.apply(value);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException();
            }
        });
        setMaxWidth(Double.MAX_VALUE);
        getSelectionModel().selectFirst();
    }
}
