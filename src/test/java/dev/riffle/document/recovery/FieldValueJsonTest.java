package dev.riffle.document.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FieldValueJsonTest {
    @Test
    void allOfAValueComesBack() {
        FieldValue value = new FieldValue(
                "a",
                List.of("15"),
                List.of(1),
                Optional.of("L"),
                Optional.of(new FieldProperties(
                        List.of(FieldProperties.Display.HIDDEN),
                        true,
                        false,
                        List.of(0.5),
                        List.of(),
                        List.of(1.0, 0.0, 0.0),
                        List.of(new FieldProperties.Option("15", "Large")))),
                FieldValue.Status.UNCALCULATED);

        assertThat(FieldValueJson.valueOf("a", FieldValueJson.format(value))).isEqualTo(value);
    }

    @Test
    void aPasswordIsLeftOut() {
        FieldValue value = new FieldValue("a", List.of("hunter"))
                .shownAs(Optional.of("hunter"))
                .with(FieldValue.Status.SECRET);

        assertThat(FieldValueJson.format(value).toString()).doesNotContain("hunter");
    }
}
