package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageRangesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1-3,5,9-",
                " 1 - 3 , 5 , 9 - ",
                "1–3, 5, 9—",
                "-3;5;9-99",
                "1 2 3 5 9 10,",
                "１－３、５、９～",
                "9..,5,1..3,2",
                "1\u22123,\u00a05,9-10"
            })
    void rangesAreReadAsPeopleTypeThem(String typed) {
        assertThat(PageRanges.parse(typed).positions(10)).containsExactly(0, 1, 2, 4, 8, 9);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,9-5|'9-5' runs backwards",
                "0-2|'0-2' has a page 0",
                "1,x|'x' is not",
                "1-2-3|'1-2-3' is not",
                "1.5|'1.5' is not",
                "-|'-' is not",
                "12345678901|'12345678901' is not",
                ",|no pages"
            },
            quoteCharacter = '"')
    void aBadRangeIsNamed(String typed, String message) {
        assertThatThrownBy(() -> PageRanges.parse(typed))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aRangeMayRunPastTheEndButNotBeginThere() {
        assertThat(PageRanges.parse("8-20").beyond(10)).isEmpty();
        assertThat(PageRanges.parse("1,11-").beyond(10)).hasValue("'11-' is past the end, as there are only 10 pages");
    }
}
