package dev.riffle.model.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormFieldsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AFSimple_Calculate("SUM", "row1, rate")                              | true
        AFSimple_Calculate("SUM", new Array("rate"))                         | false
        event.value = Math.round(this.getField("rate").value * 2).toFixed(2) | false
        event.value = getField("rate").value * getField("row" + 1).value     | true
        event.value = getField("rate").value * addUp()                       | true
        """)
    void withoutScriptsATotalIsEmptiedUnlessItSurelyDoesNotUseTheField(String script, boolean isEmptied) {
        FormFields form = new FormFields(
                List.of(
                        field("row1", ""),
                        field("rate", ""),
                        field("total", script),
                        field("grand", "event.value = getField('total').value")),
                List.of(),
                List.of());

        List<FieldValue> values = form.withoutScripts(Entry.typing(form.named("row1"), 0, "1000"));

        assertThat(values)
                .filteredOn(value -> value.items().isEmpty())
                .extracting(FieldValue::name)
                .isEqualTo(isEmptied ? List.of("total", "grand") : List.of());
    }

    private static Field field(String name, String calculate) {
        return new Field(
                name,
                "",
                Field.Kind.TEXT,
                Set.of(),
                0,
                new FieldValue(name, List.of("7")),
                List.of(),
                new FieldProperties(
                        List.of(FieldProperties.Display.VISIBLE),
                        false,
                        false,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of()),
                new Field.Scripts("", "", calculate, ""),
                List.of(new Field.Widget(0, 0, Area.WHOLE, Rotation.NONE, "", "", 0, 0, 0, Field.Actions.NONE)));
    }
}
