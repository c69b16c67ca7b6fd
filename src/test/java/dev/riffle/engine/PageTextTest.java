package dev.riffle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Span;
import dev.riffle.protocol.ReadDetails;
import dev.riffle.protocol.ReadText;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a page's text has, and in what order. */
class PageTextTest extends EngineFixture {
    @Test
    void fieldsTextBoxesAndNotesAreFoundWhereTheyAreButAreNoPartOfTheBody() throws Exception {
        open(
                RawPdf.withPages(
                                "/AcroForm<</Fields[6 0 R 7 0 R 8 0 R]>>",
                                "/Contents 5 0 R/Annots[6 0 R 7 0 R 8 0 R<</Subtype/FreeText/Contents(Agreed)/Rect[0 0 99 20]>><</Subtype/Text/RC(<p>Check <b>sums</b></p>)/Rect[0 0 20 20]>><</Subtype/Text/F 2/Contents(hidden)/Rect[0 0 20 20]>>]")
                        .stream("", "BT /F 12 Tf 72 760 Td (Surname) Tj ET")
                        .object("<</Subtype/Widget/FT/Tx/T(a)/V(Marlowe)/Rect[119 421 238 842]>>")
                        .object("<</Subtype/Widget/FT/Ch/Ff 131072/T(b)/V(PT)/Opt[[(PT)(Portugal)]]/Rect[0 0 99 20]>>")
                        .object("<</Subtype/Widget/FT/Tx/Ff 8192/T(c)/V(hidden)/Rect[0 0 99 20]>>")
                        .save(folder.resolve("form.pdf")),
                "");

        PageText text = text();

        assertThat(Stream.of("marlowe", "portugal", "agreed", "check sums", "hidden", "surname marlowe")
                        .map(query -> find(query, text).size()))
                .containsExactly(1, 1, 1, 1, 0, 0);
        Span hit = find("marlowe", text).get(0);
        assertThat(text.areas(hit))
                .extracting(area -> Raster.of(pages.get(0), 1).pixelsOf(area))
                .containsExactly(new Rect(119, 0, 119, 421));
        assertThat(PlainText.context(text.chars(), hit)).isEqualTo(new PlainText.Context("", "Marlowe", ""));
        assertThat(RawText.bodyOf(text.chars())).isEqualTo("Surname");
        assertThat(text.caretAt(0.3, 0.3)).isLessThanOrEqualTo("Surname".length());
    }

    @Test
    void aHeadingThatIsSpacedOutIsFoundByItsWords() throws Exception {
        open(
                new TestPdf()
                        .page(
                                PDRectangle.A4,
                                "BT /F 18 Tf 6 Tc 60 760 Td (TABLE OF FEES) Tj 0 Tc 0 -40 Td [(N)-300(O)-300(TI)-300(C)-300(E)] TJ 0 -40 Td (as it is to be if a is b or c) Tj ET"));

        PageText text = text();

        assertThat(Stream.of("table of fees", "notice", "N O TI C E", "isto", "orc")
                        .map(query -> find(query, text).size()))
                .containsExactly(1, 1, 1, 0, 0);
    }

    /** Capitals stand for Hebrew letters, and ~ for the ligature of lam and alef. The first of each pair is as it is seen. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "see DC BA here|see AB CD here",
                "FE 20.5 DC BA|AB CD 20.5 EF",
                "in 2024 DC BA now|in AB CD 2024 now",
                "HGFE iso 9 DCBA|ABCD iso 9 EFGH",
                "FE (DC) BA|AB (CD) EF",
                "call f(-x) or main() BA here|call f(-x) or main() AB here",
                "B~A DC|CD A~B"
            })
    void rightToLeftWritingComesInReadingOrder(String seen, String read) throws Exception {
        for (String turn : List.of("1 0 0 1", "0 1 -1 0")) {
            open(
                    RawPdf.withPages("", "/Contents 5 0 R/Resources<</Font<</F 6 0 R>>>>").stream(
                                    "", "BT /F 12 Tf " + turn + " 99 99 Tm (" + seen + ") Tj ET")
                            .object("<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 7 0 R>>")
                            .stream(
                                    "",
                                    "begincmap 1 begincodespacerange<00><ff>endcodespacerange 1 beginbfrange<41><5a><05d0>endbfrange 1 beginbfchar<7e><06440627>endbfchar endcmap")
                            .save(folder.resolve("mixed.pdf")),
                    "");

            assertThat(text().chars())
                    .isEqualTo(read.chars()
                            .mapToObj(each -> each == '~'
                                    ? "\u0644\u0627"
                                    : Character.toString(Character.isUpperCase(each) ? each - 'A' + '\u05D0' : each))
                            .collect(Collectors.joining()));
        }
    }

    /** Also checks that a search and a highlight count the same characters. */
    private PageText text() throws PdfException {
        PageText text = engine.call(source, new ReadDetails(pages.get(0).content()), unwatched())
                .text();
        assertThat(engine.call(source, new ReadText(pages.get(0).content()), unwatched()))
                .isEqualTo(text.chars());
        return text;
    }

    private static List<Span> find(String query, PageText text) {
        return new Query(query, Set.of()).findIn(text.chars());
    }
}
