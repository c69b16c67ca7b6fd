package dev.riffle.pdf.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.signature.Allowed;
import dev.riffle.testing.Dictionaries;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignaturesTest {
    @Test
    void anEmptyFieldIsNoSignatureButANestedOneIs() throws Exception {
        assertThat(inField("/FT/Sig").exist()).isFalse();
        assertThat(inField("/Kids[<</FT/Sig/V<</ByteRange[]>>>>]").exist()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"/P 1, NOTHING", "/P 2, VALUES", "/P 3, MARKS", "'', VALUES"})
    void aCertificateSaysWhatMayChange(String level, Allowed allowed) throws Exception {
        assertThat(inField("/V<</ByteRange[]/Reference[<</TransformMethod/DocMDP/TransformParams<<" + level + ">>>>]>>")
                        .allowed())
                .isEqualTo(allowed);
    }

    @ParameterizedTest
    @CsvSource({"All, true, true", "Include, true, false", "Exclude, false, true"})
    void aLockCoversTheFieldsBeneathThoseThatItNames(String action, boolean beneath, boolean beside) throws Exception {
        Signatures signatures = inField("/V<</ByteRange[]>>/Lock<</Action/" + action + "/Fields[(price)]>>");

        assertThat(signatures.lockField("price.net")).isEqualTo(beneath);
        assertThat(signatures.lockField("prices")).isEqualTo(beside);
    }

    private static Signatures inField(String entries) throws IOException {
        return new Signatures(Dictionaries.of("/AcroForm<</Fields[<<" + entries + ">>]>>"));
    }
}
