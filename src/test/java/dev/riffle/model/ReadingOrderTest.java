package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.comments.Discussion;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.reading.Arrangement;
import dev.riffle.model.text.Hyphens;
import dev.riffle.model.text.PageBreaks;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Selection;
import dev.riffle.model.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pages are given as pictures of type, in which each character is half a line wide. */
class ReadingOrderTest {
    private static final String COLUMNS = """
            A report on the state of the harbour and of its two piers

            The pier was surveyed by Orla    Barges leave the lower quay
            Penhallow in the autumn, and     at dawn with their loads of
            it was found to be sound just    gravel, and come back empty
            above the low water mark.        when the tide has turned.
            """;

    @ParameterizedTest
    @ValueSource(doubles = {0, 3, 45, 90, 180, 270})
    void columnsAreReadOneAfterTheOtherAtAnyAngle(double degrees) {
        assertThat(read(COLUMNS, degrees, words -> {})).isEqualTo("""
                A report on the state of the harbour and of its two piers
                The pier was surveyed by Orla Penhallow in the autumn, and it was found to be sound just above the low water mark.
                Barges leave the lower quay at dawn with their loads of gravel, and come back empty when the tide has turned.""");
    }

    @Test
    void theOrderOfDrawingDoesNotMatter() {
        assertThat(read(COLUMNS, 0, Collections::reverse)).isEqualTo(read(COLUMNS));
    }

    @Test
    void aTableHasTabsAlsoForItsEmptyCells() {
        assertThat(read("""
                Item          Unit price    Count
                Oak plank     12.50         4
                Brass screw                 200
                              0.20          9
                Tar rope      3.10
                """))
                .isEqualTo(
                        "Item\tUnit price\tCount\nOak plank\t12.50\t4\nBrass screw\t\t200\n\t0.20\t9\nTar rope\t3.10\t");
    }

    @Test
    void aCellThatWrapsIsOneCell() {
        assertThat(read("""
                Date     Witness        Room
                3 May    Seen by Orla   12
                         Penhallow
                4 May    Nobody         14
                """)).contains("3 May\tSeen by Orla Penhallow\t12\n4 May");
    }

    @Test
    void cellsThatAreCentredInTheirRowStayInIt() {
        List<Words.Word> drawn = List.of(
                at("Name", 0, 0),
                at("Sum", 100, 0),
                at("Marta", 0, 30),
                at("Kowalczyk", 0, 42),
                at("1,200", 100, 36.5),
                at("Ann", 0, 70),
                at("45", 100, 70));

        assertThat(PlainText.of(Arrangement.of(drawn, SQUARE).text()))
                .isEqualTo("Name\tSum\nMarta Kowalczyk\t1,200\nAnn\t45\n");
    }

    @Test
    void theNumbersOfLinesStandApartButThoseOfRowsDoNot() {
        assertThat(read("""
                 9  Q. And then you spoke to Marlowe
                10  Quillfeather on that day, and to
                11  nobody else?
                """))
                .isEqualTo("9\n10\n11\nQ. And then you spoke to Marlowe Quillfeather on that day, and to nobody else?");
        assertThat(read("1   Oak\n2   Ash\n3   Elm")).isEqualTo("1\tOak\n2\tAsh\n3\tElm");
    }

    @Test
    void aParagraphIsOneLineAndAnAddressIsNot() {
        assertThat(read("""
                Harbour Office
                2 Quay Street

                The committee met on Tuesday to review the re-
                pairs, and agreed to invite three tenders for
                them in March.
                  The treasurer asked whether the work on the
                slipway could wait.
                """).lines())
                .containsExactly(
                        "Harbour Office",
                        "2 Quay Street",
                        "The committee met on Tuesday to review the repairs, and agreed to invite three tenders for them in March.",
                        "The treasurer asked whether the work on the slipway could wait.");
    }

    @Test
    void aHyphenStaysIfTheWordHasItElsewhere() {
        assertThat(PlainText.of(
                        Hyphens.keptIn("mixed\u0002mode exam\u0002ple", Hyphens.compoundsIn("A Mixed-mode run"))))
                .isEqualTo("mixed-mode example");
    }

    @Test
    void aHitRunsOverAPageBreakPastTheFootAndTheHead() {
        PageBreaks<Boolean> breaks = PageBreaks.of(new Query("Orla Penhallow", Set.of()), 2);

        assertThat(breaks.add(1, "Minutes" + Gap.BLOCK + "hallow said so.", true))
                .isEmpty();
        assertThat(breaks.add(0, "Then Orla Pen-" + Gap.BLOCK + "Page 1", true))
                .extracting(crossing -> List.of(crossing.end(), crossing.start()))
                .containsExactly(List.of(new Span(5, 14), new Span(10, 16)));
    }

    @Test
    void aRectangleTakesPartsOfRows() {
        PageText text = PageText.NONE.with(arranged("Oak   12   4\nAsh   31   5\nElm   17   6", 0, words -> {}));

        assertThat(PlainText.of(
                        Selection.of(0, new Area(0.525, 0.5, 0.6, 0.523)).rawOn(0, text, SQUARE)))
                .isEqualTo("12\t4\n31\t5");
    }

    @Test
    void marksAreInTheOrderOfTheirLines() {
        List<Quad> lines = PageText.NONE.with(arranged(COLUMNS, 0, words -> {})).lines().stream()
                .map(PageText.Line::quad)
                .toList();
        Discussion leftFoot = highlightOn(lines.get(4));
        Discussion rightHead = highlightOn(lines.get(5));

        assertThat(rightHead.mark().figure().box().top())
                .isLessThan(leftFoot.mark().figure().box().top());
        assertThat(Discussion.inReadingOrder(List.of(rightHead, leftFoot), lines, Rotation.NONE))
                .containsExactly(leftFoot, rightHead);
    }

    private static final PageSize SQUARE = new PageSize(1000, 1000);

    private static Discussion highlightOn(Quad line) {
        return new Discussion(
                new PageId(0, 0),
                Mark.create(MarkKinds.HIGHLIGHT, Figure.along(List.of(line.corners()), 0), 0, Comment.NONE),
                List.of());
    }

    private static Words.Word at(String text, double x, double y) {
        return new Words.Word(text, new Quad(x, y, 5 * text.length(), 0, 0, 10).scaled(0.001, 0.001), Gap.SPACE);
    }

    private static String read(String picture) {
        return read(picture, 0, words -> {});
    }

    private static String read(String picture, double degrees, Consumer<List<Words.Word>> shuffle) {
        return PlainText.of(RawText.body(arranged(picture, degrees, shuffle).text(), ""));
    }

    /** The words are drawn row by row, from the middle of the page. */
    private static Words arranged(String picture, double degrees, Consumer<List<Words.Word>> shuffle) {
        double cos = Math.cos(Math.toRadians(degrees)) / 1000;
        double sin = Math.sin(Math.toRadians(degrees)) / 1000;
        Quad page = new Quad(0.5, 0.5, cos, sin, -sin, cos);
        List<String> rows = picture.lines().toList();
        List<Words.Word> words = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (MatchResult word :
                    Pattern.compile("\\S+").matcher(rows.get(row)).results().toList()) {
                words.add(new Words.Word(
                        word.group(),
                        page.part(new Area(5 * word.start(), 12 * row, 5 * word.end(), 12 * row + 10)),
                        Gap.SPACE));
            }
        }
        shuffle.accept(words);
        return Arrangement.of(words, SQUARE);
    }
}
