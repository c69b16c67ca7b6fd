package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.model.text.Query;
import dev.riffle.model.text.Span;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ExpressionTest {
    static Stream<Arguments> expressions() {
        return Stream.of(
                Arguments.of("digits", "No. 2024-17 and 1999-3", "\\d{4}-\\d+", List.of("2024-17", "1999-3")),
                Arguments.of("case and accents", "Résumé, RESUMES", "r[ée]sumés?", List.of("Résumé", "RESUMES")),
                Arguments.of("a ligature", "of\uFB01ce", "off[a-z]ce", List.of("of\uFB01ce")),
                Arguments.of("a space across lines", "linear\r\nmodel", "linear models?", List.of("linear\r\nmodel")),
                Arguments.of("a dot within a line", "one two \r\nthree", "one.*", List.of("one two")),
                Arguments.of("the start of a line", "1 a 2\r\n3 b", "^\\d", List.of("1", "3")),
                Arguments.of("a broken word", "exam\u0002ple", "examples?", List.of("exam\u0002ple")),
                Arguments.of("a hyphen that ends a line", "well\u0002known", "well-\\w+", List.of("well\u0002known")),
                Arguments.of("words of any script", "мир, Straße", "\\w+", List.of("мир", "Straße")),
                Arguments.of("curly quotes", "“so”", "“[^”]+”", List.of("“so”")),
                Arguments.of("a range from the space", "ab\r\ncd €", "[^ -~]", List.of("€")),
                Arguments.of("a range of accented letters", "éé 12", "[À-ÿ]+", List.of("éé")),
                Arguments.of("a range of Hangul", "ab 한글", "[가-힣]+", List.of("한글")),
                Arguments.of("groups that follow each other", "ab", "(a){1,50}(b){1,50}", List.of("ab")),
                Arguments.of("nothing at all", "bab", "a*", List.of("a")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("expressions")
    void itSeesTextAsAPlainSearchDoes(String oddity, String raw, String typed, List<String> hits) {
        assertThat(regex(typed).findIn(raw))
                .map(hit -> raw.substring(hit.start(), hit.end()))
                .isEqualTo(hits);
    }

    @Test
    void theOtherOptionsStillApply() {
        Query query =
                new Query("Cat|dog", Set.of(Query.Option.REGEX, Query.Option.MATCH_CASE, Query.Option.WHOLE_WORDS));
        assertThat(query.findIn("cat Cats Cat dogs")).containsExactly(new Span(9, 12));
    }

    @Test
    void whatWouldHangABacktrackingMatcherEnds() {
        assertThat(regex("(a+)+b").tryToFindIn("a".repeat(5000))).hasValue(List.of());
        assertThat(regex("(|)".repeat(60) + "x$").tryToFindIn("xy".repeat(100))).hasValue(List.of());
        assertThat(regex("a{0,900}b").tryToFindIn("a".repeat(500))).hasValue(List.of());
        assertThat(regex("a*b|a").tryToFindIn("a".repeat(500_000))).isEmpty();
    }

    @Test
    void aWrongOneIsRefusedWithItsCause() {
        assertThatThrownBy(() -> regex("(a")).hasMessageContaining("missing closing )");
        assertThatThrownBy(() -> regex("a(?=b)")).hasMessageContaining("cannot look ahead");
        assertThatThrownBy(() -> regex("((a{999}){999}){999}")).hasMessageContaining("repeats too much");
        assertThatThrownBy(() -> regex("(a{999}b{999}c{999}){999}")).hasMessageContaining("repeats too much");
    }

    private static Query regex(String typed) {
        return new Query(typed, Set.of(Query.Option.REGEX));
    }
}
