package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.text.Query;
import dev.riffle.model.text.Span;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SearchTest extends WindowFixture {
    @Test
    void typingFindsFromTheCurrentPageAndHighlightsWithoutARender() throws Exception {
        open(new TestPdf()
                .text("needle")
                .text("hay")
                .text("hay")
                .text("a Needle, a needle")
                .coloured(2));
        goTo("3");

        find("needle", "2 of 3");

        onScreen(() -> {
            assertThat(position()).isEqualTo(3);
            assertThat(texts()).contains("2 pages without text");
            assertThat(highlights("current-hit")).singleElement().matches(inScene(pageView())::contains);
            assertThat(highlights("hits")).hasSize(1);
            assertThat(highlights("hit-marks")).hasSize(1);
            assertThat(((Label) sheet(strip(), "4").getParent().lookup(".hit-count")).getText())
                    .isEqualTo("2");
        });
        awaitRest();
        long drawn = Fx.get(this::pagesDrawn);
        robot.push(KeyCode.ENTER);
        onScreen(() -> assertThat(texts()).contains("3 of 3"));
        assertThat(Fx.get(this::pagesDrawn)).isEqualTo(drawn);

        robot.push(KeyCode.F3);
        onScreen(() -> assertThat(position()).isZero());
        robot.push(KeyCode.SHIFT, KeyCode.F3).push(KeyCode.ALT, KeyCode.C);
        onScreen(() -> assertThat(texts()).contains("2 of 2"));
        robot.push(KeyCode.ESCAPE);
        onScreen(() -> assertThat(highlights("current-hit")).isEmpty());
    }

    @Test
    void aSecondSearchNeedsNoEngine() throws Exception {
        open(new TestPdf().text("one").text("two").text("one two"));
        find("one", "1 of 2");
        // Each letter began a search, and a job of an abandoned one may still be waiting for its engine to start.
        onScreen(() -> assertThat(document().context().jobs().all()).isEmpty());
        long searched = Fx.get(this::pagesSearched);

        find("two", "1 of 2");

        onScreen(() -> assertThat(position()).isEqualTo(1));
        assertThat(Fx.get(this::pagesSearched)).isEqualTo(searched);
    }

    @Test
    void theListShowsContextAndAClickGoesToItsHit() throws Exception {
        open(new TestPdf().text("first needle").text("hay").text("last needle"));
        find("needle", "1 of 2");

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        onScreen(() -> assertThat(row("Page 3\nlast needle")).isPresent());
        robot.clickOn(Fx.get(() -> row("Page 3\nlast needle").orElseThrow()));

        onScreen(() -> assertThat(position()).isEqualTo(2));
    }

    @Test
    void theHitsOfARegularExpressionAreShownOnceTheyAreFoundInTheBackground() throws Exception {
        TestPdf pdf = new TestPdf().text("hay");
        for (int order = 10; order < 20; order++) {
            pdf.text("order " + order);
        }
        open(pdf);
        robot.push(KeyCode.SHORTCUT, KeyCode.F).push(KeyCode.ALT, KeyCode.E);
        find("order 1[1-9]", "1 of 9");
        assertThat(Fx.get(() -> document().search().hitsIn(0, "another order 11")))
                .isEmpty();
        onScreen(() ->
                assertThat(document().search().hitsIn(0, "another order 11")).hasValue(List.of(new Span(8, 16))));

        robot.push(KeyCode.SHIFT, KeyCode.F3);
        onScreen(() -> {
            assertThat(position()).isEqualTo(10);
            assertThat(highlights("current-hit")).singleElement().matches(inScene(pageView())::contains);
        });
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        onScreen(() -> assertThat(IntStream.range(1, 10))
                .allMatch(at -> row("Page " + (at + 2) + "\norder 1" + at).isPresent()));
    }

    @Test
    void aCostlyExpressionCountsEveryStoredPage() throws Exception {
        TestPdf pdf = new TestPdf();
        String[] lines = new String[10];
        Arrays.fill(lines, "a".repeat(30) + " needle");
        for (int page = 0; page < 40; page++) {
            pdf.text(lines);
        }
        open(pdf);
        find("needle", "1 of 400");

        Fx.run(() -> document().search().find(new Query("[a-z ]{0,200}9|needle|a+", Set.of(Query.Option.REGEX)), 0));

        onScreen(() -> {
            assertThat(document().search().results().pagesLeft()).isZero();
            assertThat(document().search().results().total()).isEqualTo(800);
        });
    }

    @Test
    void stuckPagesDoNotStallTheRest() throws Exception {
        open(new TestPdf().coloured(20).hungry().hungry().text("needle"));

        find("needle", "1 of 1");

        onScreen(() -> assertThat(texts()).contains("20 pages without text, 2 pages could not be read"));
    }

    private void find(String query, String count) {
        robot.push(KeyCode.SHORTCUT, KeyCode.F).write(query, 0);
        onScreen(() -> assertThat(texts()).contains(count));
    }

    private Optional<Node> row(String text) {
        return stage.getScene().getRoot().lookupAll(".list-cell").stream()
                .filter(cell -> text.equals(cell.getAccessibleText()))
                .findFirst();
    }

    private long pagesDrawn() {
        return document().report().recent().stream()
                .filter(job -> job.purpose().equals("page"))
                .count();
    }

    private long pagesSearched() {
        return document().report().recent().stream()
                .filter(job -> job.purpose().equals("search"))
                .count();
    }
}
