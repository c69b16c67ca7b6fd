package dev.riffle.model.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.PageText;
import org.junit.jupiter.api.Test;

class PrintedLabelTest {
    private static final String CHARS = "Net pay: ....";

    /** One line, across the first third of the page. */
    private final PageText page =
            PageText.of(CHARS, at -> Quad.of(new Area(0.1 + 0.02 * at, 0.5, 0.12 + 0.02 * at, 0.52)));

    @Test
    void aFieldIsCalledByTheWordsBeforeItOrJustAboveIt() {
        assertThat(PrintedLabel.of(new Area(0.5, 0.495, 0.7, 0.525), page)).contains("Net pay");
        assertThat(PrintedLabel.of(new Area(0.1, 0.53, 0.3, 0.56), page)).contains("Net pay");
        assertThat(PrintedLabel.of(new Area(0.1, 0.7, 0.3, 0.73), page)).isEmpty();
    }
}
