package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import org.junit.jupiter.api.Test;

class MarkTest {
    @Test
    void aLongQuoteIsNotCutInsideACharacter() {
        Mark mark = Mark.create(MarkKinds.HIGHLIGHT, Figure.filling(Area.WHOLE, 0, Rotation.NONE), 0, Comment.NONE);
        String start = "a".repeat(Mark.LONGEST_QUOTE - 1);

        assertThat(mark.quoting(start + "𝑥").quote()).isEqualTo(start);
        assertThat(mark.quoting(start + "bc").quote()).isEqualTo(start + "b");
    }
}
