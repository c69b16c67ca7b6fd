package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.PageSize;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
    private static final Pages BOOK = labelled("Cover", "i", "ii", "1", "2", "3", "A-1", "a-1");

    @ParameterizedTest
    @CsvSource({"ii,2", "II,2", "'  cover ',0", "1,3", "01,3", "２,4", "#1,0", "'# 2',1", "7,6", "a-1,7", "A-1,6"})
    void aLabelComesBeforeANumber(String typed, int position) {
        assertThat(BOOK.find(typed)).hasValue(position);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2000", "2,000", "2.000", "2 000", "2\u00a0000"})
    void thousandsMayBeGrouped(String typed) {
        assertThat(labelled(Collections.nCopies(3000, "").toArray(String[]::new))
                        .find(typed))
                .hasValue(1999);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "9", "-1", "1.5", "iv", "99999999999999999999"})
    void whatNamesNoPageFindsNone(String typed) {
        assertThat(BOOK.find(typed)).isEmpty();
    }

    @Test
    void aPageWithoutALabelIsCalledByItsNumber() {
        assertThat(labelled("i", "").nameAt(1)).isEqualTo("2");
    }

    private static Pages labelled(String... labels) {
        return new Pages(IntStream.range(0, labels.length)
                .mapToObj(index -> new Page(new PageId(1, index), PageSize.LETTER, labels[index]))
                .toList());
    }
}
