package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.model.layout.Zoom;
import dev.riffle.model.measure.Scale;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class ScaleTest {
    @Test
    void lengthsAndScalesAreReadAsPeopleTypeThem() {
        OptionalDouble inch = OptionalDouble.of(72);
        assertThat(List.of(
                        "2.54 m",
                        "2,54m",
                        " 254 CM ",
                        "2,540 mm",
                        "2 540 mm",
                        "2 m 54 cm",
                        "8' 4\"",
                        "8′-4″",
                        "8 ft 4 in",
                        "100 inches",
                        "99 2/2 in",
                        "1:100",
                        "1 / 100",
                        "1 cm = 1 m"))
                .allSatisfy(typed ->
                        assertThat(Scale.parse(typed, inch).ratio()).as(typed).isEqualTo("1:100"));
        assertThat(Scale.parse("1/4\" = 1'", inch).length(72 * 2.63)).isEqualTo("10′ 6¼″");
        assertThat(Scale.parse("6½ in", inch).ratio()).isEqualTo("1:6.5");
        assertThatThrownBy(() -> Scale.parse("3,250 m", inch)).hasMessageContaining("thousands or decimals");
        assertThat(Scale.parse("1:1.250", inch).ratio()).isEqualTo("1:1,250");
        assertThat(Scale.parse("1:25.000", inch).ratio()).isEqualTo("1:25,000");
        assertThat(List.of("5", "m", "0 m", "-3 m", "1:0", "5 furlongs", "1/0 in"))
                .allSatisfy(typed ->
                        assertThatThrownBy(() -> Scale.parse(typed, inch)).hasMessageContaining("with its unit"));
        assertThat(List.of("150", " 150 %", "1,5x", "１５０"))
                .map(Zoom.Fixed::parse)
                .containsOnly(Optional.of(new Zoom.Fixed(1.5)));
    }
}
