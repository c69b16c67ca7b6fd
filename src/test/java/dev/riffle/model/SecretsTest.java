package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.redact.CoveredWords;
import dev.riffle.model.redact.Leftovers;
import dev.riffle.model.redact.ReadyMade;
import dev.riffle.model.redact.SecretHit;
import dev.riffle.model.redact.SecretHits;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Secrets;
import dev.riffle.model.text.Sieve;
import dev.riffle.model.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ada Vey|Ada_Vey.pdf|*****.pdf",
                "Ada Vey|AdaVeyHand|*****Hand",
                "Ada Vey|Canada, Vey|Canada, Vey",
                "Quillfeather|a Quill feather|a *****",
                "Ada Veyron|Ada12 Veyron3 said|*****3 said",
                "Anna|Ann a lot|Ann a lot",
                "Ann|Ann annual|***** annual",
                "987-65-4321|no. 987654321|no. *****",
                "12.50|1250 or 12.50|1250 or *****"
            })
    void aPhraseGoesHoweverItsWordsAreParted(String phrase, String text, String left) {
        assertThat(secret(phrase).removedFrom(text)).isEqualTo(left);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            nullValues = "-",
            value = {
                "Quillfeather|Dear Mr Qui11feathcr,|Qui11feathcr",
                "Quillfeather|Dear Mr Quilfeather,|Quilfeather",
                "Smith|Mr 5mlth|5mlth",
                "Muñoz-Ibáñez|José Mufioz-Ibafiez said|Mufioz-Ibafiez",
                "Barnham|at Bamharn today|Bamharn",
                "Jones|the ones in zones|-",
                "Penhallow|a shallow pond|-"
            })
    void aNearMatchMayDifferMoreTheLongerItIs(String phrase, String text, String hit) {
        assertThat(secret(phrase).nearHitsIn(text, 0).values().stream()
                        .flatMap(List::stream)
                        .map(span -> text.substring(span.start(), span.end())))
                .containsExactlyElementsOf(Stream.ofNullable(hit).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "01632 960 001",
                "+44 (0)20 7946 0000",
                "(555) 010-4477",
                "555-010-4477",
                "1.555.010.4477",
                "030/1234567",
                "01.99.00.12.34",
                "+4930123456",
                "555-0139",
                "4155550135",
                "Tel. 12 34 56 78",
                "07700\r900754"
            })
    void aTelephoneNumberGoesWhole(String number) {
        assertThat(new Secrets(List.of(ReadyMade.PHONE.query())).removedFrom("Call " + number + " now"))
                .isEqualTo("Call ***** now");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2027-01-02",
                "01/02/2027",
                "01.02.2027",
                "1,250,000.00",
                "0.123456789",
                "pages 101-1045",
                "01\t234\t567\t890"
            })
    void datesSumsAndCellsAreNoTelephoneNumbers(String text) {
        assertThat(new Secrets(List.of(ReadyMade.PHONE.query())).occurIn(text)).isFalse();
    }

    @Test
    void anAddressGoesWholeButNotTheNextSentence() {
        assertThat(new Secrets(List.of(ReadyMade.EMAIL.query()))
                        .removedFrom("To carl.\ro'vey+x@mail.example.org.\rThen é@example.\rorg"))
                .isEqualTo("To *****.\rThen *****");
    }

    @Test
    void aNameIsFoundWhereItWrapsWhateverTheLayoutMadeOfIt() {
        PageText row = PageText.NONE.with(Words.of(List.of(
                word("Orla", 0.1, 0.10, Gap.CELL),
                word("Oak", 0.5, 0.10, Gap.LINE),
                word("Penhallow", 0.1, 0.12, Gap.CELL),
                word("Ash", 0.5, 0.12, Gap.LINE))));

        assertThat(SecretHits.mayBeIn(row.chars(), secret("Orla Penhallow"))).isTrue();
        assertThat(SecretHits.on(row, Recognised.nothing(Recognised.Finding.TEXT), secret("Orla Penhallow")))
                .singleElement()
                .satisfies(hit -> assertThat(hit.quads()).hasSize(2));
    }

    @Test
    void aWrappedNameIsFoundAmongThousandsOfCells() {
        List<Words.Word> cells = new ArrayList<>();
        for (int row = 0; row < 40; row++) {
            for (int column = 0; column < 100; column++) {
                String text = column != 7 ? "x" : row == 30 ? "Orla" : row == 31 ? "Penhallow" : "x";
                cells.add(new Words.Word(text, new Quad(column / 100.0, row / 50.0, 0.005, 0, 0, 0.015), Gap.CELL));
            }
        }

        assertThat(SecretHits.on(
                        PageText.NONE.with(Words.of(cells)),
                        Recognised.nothing(Recognised.Finding.TEXT),
                        secret("Orla Penhallow")))
                .singleElement()
                .satisfies(hit -> assertThat(hit.quads()).hasSize(2));
    }

    @Test
    void aLigatureThatAFontMapsWronglyHidesNoName() {
        String text = "Whit5eld, Whiteld, Whitweld and Whitfields";

        assertThat(secret("Whitfield").brokenLigaturesIn(text).values())
                .containsExactly(List.of(new Span(0, 8), new Span(10, 17)));
    }

    @Test
    void aMisreadDigitHidesNoNumber() {
        Words seen = Words.of(List.of(word("212-555-O100", 0.1, 0.1, Gap.LINE)));
        Secrets phone = new Secrets(List.of(ReadyMade.PHONE.query()));

        assertThat(SecretHits.on(PageText.NONE, new Recognised(Recognised.Finding.READ, seen, seen, Words.NONE), phone))
                .extracting(SecretHit::kind)
                .containsExactly(SecretHit.Kind.NEAR);
        assertThat(Leftovers.in(
                        Words.of(List.of(word("212-555-0100", 0.1, 0.1, Gap.LINE))), "212-555-OIOO", true, phone))
                .isPresent();
    }

    @Test
    void theCheckForgivesItsOwnMisreadingButNotWhatTheTextLacks() {
        Words misread = Words.of(List.of(word("Marlone", 0.1, 0.1, Gap.LINE)));

        assertThat(Leftovers.in(misread, "Marlene wrote", false, secret("Marlowe")))
                .isEmpty();
        assertThat(Leftovers.in(misread, "Nobody wrote", false, secret("Marlowe")))
                .hasValue("Marlone");
    }

    @Test
    void aWordThatNoPageShowsGoesFromEverywhereAndOneThatStandsIsTold() {
        CoveredWords words = new CoveredWords(List.of(), List.of("Orla Penhallow,"));

        words.shownOn(4, words.candidates().hitsIn("Orla left").keySet());

        assertThat(words.outsidePages().removedFrom("Orla, or Mrs Penhallow")).isEqualTo("Orla, or Mrs *****");
        assertThat(words.standing()).isEqualTo(Map.of("Orla", Positions.of(4)));
    }

    @Test
    void aSievePassesOverOnlyWhatCannotHaveThePhrase() {
        assertThat(Stream.of("an Eigenvalue", "eigen-Barges\nvalue", "E\nthe igenvalue", "value of an eigenvector")
                        .map(page -> Sieve.mayHave(page, "eigenvalue")))
                .containsExactly(true, true, true, false);
        assertThat(Sieve.mayHave("seen by Orla\n3", "Orla Penhallow")).isTrue();
    }

    private static Secrets secret(String phrase) {
        return new Secrets(List.of(Secrets.queryFor(phrase)));
    }

    private static Words.Word word(String text, double x, double y, String gap) {
        return new Words.Word(text, new Quad(x, y, 0.01 * text.length(), 0, 0, 0.015), gap);
    }
}
