package dev.riffle.pdf.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Dictionaries;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisibilityTest {
    private final COSDictionary on = new COSDictionary();
    private final COSDictionary off = new COSDictionary();
    private final Visibility visibility = new Visibility(List.of(off));

    @ParameterizedTest
    @CsvSource({"'', true", "/P/AnyOn, true", "/P/AllOn, false", "/P/AnyOff, true", "/P/AllOff, false"})
    void aPolicyDecidesBetweenALayerThatIsOnAndOneThatIsOff(String policy, boolean shows) throws Exception {
        COSDictionary rule = Dictionaries.of(policy);
        rule.setItem(COSName.OCGS, array(on, off));

        assertThat(visibility.shows(rule)).isEqualTo(shows);
    }

    @Test
    void anExpressionComesBeforeThePolicy() {
        COSDictionary rule = new COSDictionary();
        rule.setItem(COSName.OCGS, off);
        rule.setItem(COSName.VE, array(COSName.getPDFName("And"), on, array(COSName.getPDFName("Not"), off)));

        assertThat(visibility.shows(rule)).isTrue();
    }

    private static COSArray array(COSBase... items) {
        return new COSArray(List.of(items));
    }
}
