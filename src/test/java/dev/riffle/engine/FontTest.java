package dev.riffle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.Pixels;
import dev.riffle.testing.Programs;
import dev.riffle.testing.RawPdf;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fonts that a file names and does not include. The letters are given by glyph number, as office programs write them. */
@EnabledIf("hasLiberation")
class FontTest extends EngineFixture {
    static boolean hasLiberation() throws Exception {
        return Programs.isInstalled("fc-match")
                && Programs.run("fc-match", "Arial").contains("Liberation");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ArialMT", "TimesNewRomanPSMT", "Calibri", "Verdana", "DejaVuSerif", "NeverHeardOf"})
    void cyrillicIsDrawn(String font) throws Exception {
        assertThat(ink(draw(font))).isGreaterThan(200);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Arial|Arial,Bold", "Calibri|Calibri-Bold", "Verdana|Verdana-Bold", "DejaVuSerif|DejaVuSerif-Bold"
            })
    void aBoldNameGivesBoldLettersWhateverTheStemsAreSaidToBe(String regular, String bold) throws Exception {
        assertThat(ink(draw(bold))).isGreaterThan(ink(draw(regular)) * 5 / 4);
    }

    @Test
    void theSubstituteIsTheOneThatFontconfigChooses() throws Exception {
        assertThat(draw("Calibri").argb())
                .isEqualTo(draw("Carlito").argb())
                .isNotEqualTo(draw("Georgia").argb());
    }

    private Pixels draw(String font) throws Exception {
        open(
                RawPdf.withPages("", "/MediaBox[0 0 200 80]/Contents 5 0 R/Resources<</Font<</F 6 0 R>>>>").stream(
                                "", "BT /F 50 Tf 10 20 Td <025802590258> Tj ET")
                        .object("<</Type/Font/Subtype/Type0/BaseFont/" + font
                                + "/Encoding/Identity-H/ToUnicode 7 0 R/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/"
                                + font
                                + "/DW 1200/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor<</FontName/"
                                + font + "/Flags 32/ItalicAngle 0/StemV 50>>>>]>>")
                        .stream(
                                "",
                                "begincmap 1 begincodespacerange<0000><ffff>endcodespacerange 2 beginbfchar<0258><0416><0259><044F>endbfchar endcmap")
                        .save(folder.resolve("named.pdf")),
                "");
        return render(0);
    }

    private static long ink(Pixels pixels) {
        return Arrays.stream(pixels.argb()).filter(pixel -> (pixel & 255) < 128).count();
    }
}
