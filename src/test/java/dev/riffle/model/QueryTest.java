package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Query.Option;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class QueryTest {
    static Stream<Arguments> oddities() {
        return Stream.of(
                Arguments.of("case", "The RIFFLE", "riffle", "RIFFLE"),
                Arguments.of("accents", "un résumé", "resume", "résumé"),
                Arguments.of("accents in the query", "a resume", "résumé", "resume"),
                Arguments.of("combining accents", "re\u0301sume!", "résume", "re\u0301sume"),
                Arguments.of("TeX's loose accents", "Schr¨odinger", "schrödinger", "Schr¨odinger"),
                Arguments.of("a dotless i", "na¨ıve", "naive", "na¨ıve"),
                Arguments.of("stroked letters", "Łódź Søren", "lodz soren", "Łódź Søren"),
                Arguments.of("sharp s", "Straße", "STRASSE", "Straße"),
                Arguments.of("a final sigma", "ΟΔΟΣ", "οδός", "ΟΔΟΣ"),
                Arguments.of("a ligature", "of\uFB01ce", "office", "of\uFB01ce"),
                Arguments.of("half a ligature", "\uFB02y", "ly", "\uFB02y"),
                Arguments.of("curly quotes", "“it’s”", "\"it's\"", "“it’s”"),
                Arguments.of("dashes", "pp. 3–4", "3-4", "3–4"),
                Arguments.of("a fraction", "add ½ cup", "1/2", "½"),
                Arguments.of("a fraction in the query", "add 1/2 cup", "½", "1/2"),
                Arguments.of("full-width forms", "ＰＤＦ１７", "pdf17", "ＰＤＦ１７"),
                Arguments.of("half-width kana", "ｶﾞｲﾄﾞ", "ガイド", "ｶﾞｲﾄﾞ"),
                Arguments.of("letters outside the BMP", "let 𝑥 be", "x", "𝑥"),
                Arguments.of("a line break", "user\r\nexperience", " user  experience ", "user\r\nexperience"),
                Arguments.of("a no-break space", "§\u00A012", "§ 12", "§\u00A012"),
                Arguments.of("a line break in Japanese", "検知\r\n機構", "検知機構", "検知\r\n機構"),
                Arguments.of("a line break in Korean", "안녕\r\n세계", "안녕 세계", "안녕\r\n세계"),
                Arguments.of("a hyphen as nothing", "exam\u0002ple", "example", "exam\u0002ple"),
                Arguments.of("a hyphen as itself", "trace\u0002based", "trace-based", "trace\u0002based"),
                Arguments.of("a hyphen between digits", "2008-\r\n02", "2008-02", "2008-\r\n02"),
                Arguments.of("a dash at a line's end", "this -\r\nthat", "this - that", "this -\r\nthat"),
                Arguments.of("a soft hyphen", "co\u00ADop\u00AD\r\nerate", "cooperate", "co\u00ADop\u00AD\r\nerate"),
                Arguments.of("Hebrew vowels", "הַסֵּפֶר", "הספר", "הַסֵּפֶר"),
                Arguments.of("Arabic presentation forms", "\uFE94", "\u0629", "\uFE94"),
                Arguments.of("a pattern's syntax", "f(x.*)", "(x.*", "(x.*"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("oddities")
    void seesThrough(String oddity, String text, String typed, String hit) {
        assertThat(hits(text, typed)).containsExactly(hit);
    }

    @Test
    void aMarkThatMakesAnotherLetterIsNotIgnored() {
        assertThat(hits("がか", "か")).containsExactly("か");
        assertThat(hits("한하", "하")).containsExactly("하");
    }

    @Test
    void optionsNarrowTheSearch() {
        assertThat(hits("Cafe cafe", "cafe", Option.MATCH_CASE)).containsExactly("cafe");
        assertThat(hits("café cafe cafe\u0301", "cafe", Option.MATCH_ACCENTS)).containsExactly("cafe");
        assertThat(hits("café cafe caf´e", "café", Option.MATCH_ACCENTS)).containsExactly("café", "caf´e");
        assertThat(hits("art, party, art\u0002ist (Art)", "art", Option.WHOLE_WORDS))
                .containsExactly("art", "Art");
    }

    @Test
    void dashesFootnoteMarksAndFractionsDoNotJoinWords() {
        assertThat(hits("the court—\r\nhowever", "however", Option.WHOLE_WORDS)).hasSize(1);
        assertThat(hits("10–\r\n20", "1020")).isEmpty();
        assertThat(hits("Smith¹ Smith™ Smithy", "smith", Option.WHOLE_WORDS)).hasSize(2);
        assertThat(hits("1½", "11")).isEmpty();
        assertThat(hits("1½", "1 1/2")).containsExactly("1½");
    }

    @Test
    void copiedTextKeepsRealHyphensAndComposesLooseAccents() {
        assertThat(PlainText.of("COVID\u000219, Jean\u0002Paul, caf´e, it´s"))
                .isEqualTo("COVID-19, Jean-Paul, café, it´s");
    }

    @Test
    void hitsDoNotOverlapAndABlankQueryHasNone() {
        assertThat(hits("aaaaa", "aa")).hasSize(2);
        assertThat(hits("a b", " ")).isEmpty();
    }

    @Test
    void copiedTextHasRealSpacesJoinedWordsAndNoMarkers() {
        assertThat(PlainText.of("an exam\u0002ple\u00A0of\r\nef\uFB01\u00AD\r\ncient\uFFFE\u0000 text"))
                .isEqualTo("an example of\nefficient text");
    }

    private static List<String> hits(String text, String typed, Option... options) {
        return new Query(typed, Set.of(options))
                .findIn(text).stream()
                        .map(span -> text.substring(span.start(), span.end()))
                        .toList();
    }
}
