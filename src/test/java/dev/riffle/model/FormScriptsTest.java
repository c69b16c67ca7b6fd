package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.model.form.Field;
import dev.riffle.model.form.FormFields;
import dev.riffle.model.form.Format;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormScriptsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            AFNumber_Format(2, 0, 0, 0, "$", true);          | 1200.5         | $1,200.50
            AFNumber_Format(2, 0, 0, 0, "$", true);          | $ 1,200.505    | $1,200.51
            AFNumber_Format(2, 0, 0, 0, "$", true);          | 1 200,5        | $1,200.50
            AFNumber_Format(2, 0, 0, 0, "$", true);          | 1,200          | $1,200.00
            AFNumber_Format(2, 0, 0, 0, "$", true);          | −.5            | -$0.50
            AFNumber_Format(0, 1, 2, 0, "", false)           | (１２３４)     | (1234)
            AFNumber_Format(2, 2, 0, 0, " \\u20ac", false); | 1.200          | 1.200,00 €
            AFNumber_Format(2, 2, 0, 0, " zł", false);       | 1,200 zł       | 1,20 zł
            AFNumber_Format(1, 4, 0, 0, "", false);          | 1,234,567.89   | 1'234'567.9
            /* made by a tool */ AFPercent_Format(1, 0)      | 0.155          | 15.5%
            AFPercent_Format(0, 0)                           | 15 %           | 15%
            AFDate_FormatEx("dd.mm.yyyy");                   | 5/3/27         | 05.03.2027
            AFDate_FormatEx("dd.mm.yyyy");                   | 2027-03-05     | 05.03.2027
            AFDate_FormatEx("mm/dd/yyyy");                   | 5 March 1987   | 03/05/1987
            AFDate_FormatEx("mm/dd/yyyy");                   | 03051987       | 03/05/1987
            AFDate_FormatEx("dddd, mmm d, yyyy");            | 1/1/2027       | Friday, Jan 1, 2027
            AFDate_Format(12)                                | 3/5/27 2:30pm  | 3/5/27 2:30 pm
            event.value = util.printf("%d", event.value)     | any text       | any text
            """)
    void whatPeopleTypeIsShownAsTheFormAsks(String script, String typed, String shown) {
        Format format = Format.of(script);
        String value = format.read(typed);

        assertThat(format.show(value)).isEqualTo(shown);
        assertThat(format.read(format.forTyping(value))).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            AFNumber_Format(2, 0, 0, 0, "", true) |                                      | twelve     | it takes a number
            AFNumber_Format(2, 0, 0, 0, "", true) |                                      | 1.2.3      | it takes a number
            AFDate_FormatEx("mm/dd/yyyy")         |                                      | 2/30/2027  | it takes a date such as 11/23/2026
            AFDate_FormatEx("mm/dd/yyyy")         |                                      | soon       | it takes a date such as 11/23/2026
                                                  | AFRange_Validate(true, 1, true, 10)  | 10.5       | it takes a number from 1 up to 10
                                                  | AFRange_Validate(true, -1, false, 0) | -2         | it takes a number from -1
            """)
    void whatTheFormWouldRefuseIsRefusedWithAReason(String format, String validate, String typed, String reason) {
        Field field =
                field("a", new Field.Scripts(Objects.toString(format, ""), Objects.toString(validate, ""), ""), "");

        assertThatThrownBy(() -> field.read(typed))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            AFSimple_Calculate("SUM", new Array("row.1", "row.2")); | 0.3
            AFSimple_Calculate("PRD", "row.1, row.2")               | 0.02
            AFSimple_Calculate("AVG", ["row"])                      | 0.15
            AFSimple_Calculate('MIN', 'row')                        | 0.1
            AFSimple_Calculate("MAX", ["row"])                      | 0.2
            AFSimple_Calculate("SUM", ["row"]); event.value *= 2;   |
            addUp();                                                |
            """)
    void aTotalIsComputedOrElseEmptiedAndSoIsWhatDependsOnIt(String script, String total) {
        FormFields form = new FormFields(List.of(
                computed("grand", "AFSimple_Calculate(\"SUM\", \"total\")"),
                computed("total", script),
                computed("row.1", ""),
                computed("row.2", "")));

        FormFields.Filled filled = form.fill(Map.of("row.1", List.of("0.1"), "row.2", List.of("0.2")), Field::value);

        List<String> expected = Stream.ofNullable(total).toList();
        assertThat(filled.values()).contains(new FieldValue("total", expected), new FieldValue("grand", expected));
        assertThat(filled.emptied()).hasSize(total == null ? 1 : 0);
    }

    @Test
    void fieldsThatAreComputedFromEachOtherDoNotHang() {
        FormFields form = new FormFields(List.of(
                computed("a", "AFSimple_Calculate('SUM', 'b, c')"),
                computed("b", "AFSimple_Calculate('PRD', 'a, a')"),
                computed("c", "")));

        assertThat(form.fill(Map.of("c", List.of("99999")), Field::value).values())
                .hasSize(3);
    }

    private static Field computed(String name, String script) {
        return field(name, new Field.Scripts("", "", script), "7");
    }

    private static Field field(String name, Field.Scripts scripts, String value) {
        return new Field(
                name,
                "",
                Field.Kind.TEXT,
                Set.of(),
                0,
                List.of(),
                List.of(value),
                List.of(),
                scripts,
                List.of(),
                List.of());
    }
}
