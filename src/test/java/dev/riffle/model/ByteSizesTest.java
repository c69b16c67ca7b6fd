package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ByteSizesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "10MB|10000000",
                " 2,5 mb|2500000",
                "800k|800000",
                "1 MiB|1048576",
                "1,500 KB|1500000",
                "0,250 GB|250000000",
                "１０ ＭＢ|10000000",
                "5000|5000"
            })
    void aSizeIsReadAsItIsTyped(String typed, long bytes) {
        assertThat(ByteSizes.parse(typed)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "10", "-1MB", "ten", "10 XB"})
    void anythingElseIsRefused(String typed) {
        assertThatThrownBy(() -> ByteSizes.parse(typed))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("10MB");
    }
}
