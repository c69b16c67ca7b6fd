package dev.riffle.model.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CitationTest {
    private static final List<String> PAGES = List.of(
            "[1] is output, before any heading.\r\nAs we saw in\rFigure 2. Then more.\r\nFigure 2 shows it.\r\nFigure 2: A mill\r\nTable 1. Costs\r\nTable 1. Costs, again",
            "References\r\n\f[1] A. Miller. Mills. 1999.\r\n[2] B. Baker.\r\n3. A note without a year\r\n4. Cooper, C. Barrels (2001)",
            "Smith, J., Jones, K. (2004a). Bread.\r\nAnna van Dijk and Bo Li. 2010. Dykes.\r\nWright AB, Lee C (2011) Wheels.\r\nWright, A. (2012). One.\r\nWright, A., Li, B. (2012). Two.");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
see Figure ^2.|Figure 2: A mill
(^Fig. 2b)|Figure 2: A mill
as in [^1]|[1] A. Miller
as in [1, ^2]|[2] B. Baker
as in [1–^4, p. 7]|4. Cooper
Smith ^et al. (2004a) say|Smith, J.
However, ^van Dijk and Li, 2010|
(van ^Dijk & Li, 2010)|Anna van Dijk
(^Wright and Lee 2011)|Wright AB
^Wright (2012)|
^Table 1|
^Figure 20|
^Figure 2.1|
^Figure 2 of [1]|
[1, ^Figure 2]|
x[^1] = 0|
            ^Figure 2 from Jones|
            (LEE; ^WRIGHT, 2011)|
as in [^3]|
""")
    void aCitationLeadsToItsReferentOnlyIfThatIsCertain(String pointedAt, String referent) {
        Referents referents = new Referents(PAGES.stream().map(Referents::in).toList());

        Optional<String> found = Citation.at(pointedAt.replace("^", ""), pointedAt.indexOf('^'))
                .flatMap(citation -> referents.placeOf(citation.key()))
                .map(place -> PAGES.get(place.position()).substring(place.offset()));

        if (referent == null) {
            assertThat(found).isEmpty();
        } else {
            assertThat(found.orElse("")).startsWith(referent);
        }
    }
}
