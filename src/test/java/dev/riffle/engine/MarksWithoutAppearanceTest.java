package dev.riffle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Annotations that come without an appearance. */
class MarksWithoutAppearanceTest extends EngineFixture {
    private static final String QUAD = "/QuadPoints[20 80 180 80 20 20 180 20]";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Line/L[20 20 180 80]/LE[/None/ClosedArrow]",
                "PolyLine/Vertices[20 20 100 80 180 20]",
                "Polygon/Vertices[20 20 100 80 180 20]",
                "Square",
                "Circle",
                "Ink/InkList[[20 20 100 80 180 20]]",
                "Highlight" + QUAD,
                "Underline" + QUAD,
                "StrikeOut" + QUAD,
                "Squiggly" + QUAD,
                "Redact" + QUAD,
                "Caret",
                "Text",
                "FileAttachment",
                "Sound",
                "Stamp/Name/Approved",
                "FreeText/DA(/Helv 12 Tf)/Contents(No)"
            })
    void everyKindIsDrawnUnlessItIsHidden(String mark) throws Exception {
        assertThat(ink("/Subtype/" + mark + "/C[1 0 0]")).isGreaterThan(40);
        assertThat(ink("/Subtype/" + mark + "/C[1 0 0]/F 2")).isZero();
    }

    @Test
    void aBorderIsCloudyOnlyIfItsEffectHasAnIntensity() throws Exception {
        String square = "/Subtype/Square/C[1 0 0]/RD[9 9 9 9]/BE<</S/C/I %d>>";

        assertThat(ink(square.formatted(1))).isGreaterThan(ink(square.formatted(0)) * 5 / 4);
    }

    @Test
    void aTextBoxWithOnlyRichTextSaysTheSame() throws Exception {
        String box = "/Subtype/FreeText/BS<</W 0>>/DA(0 g /Helv 12 Tf)";

        assertThat(ink(box + "/RC(<p>O&apos;Hara &#38; son</p>)"))
                .isEqualTo(ink(box + "/Contents(O'Hara & son)"))
                .isPositive();
    }

    @Test
    void aTextBoxWrapsItsTextInAnyScript() throws Exception {
        String box = "/Subtype/FreeText/BS<</W 0>>/DA(0 g /Helv 12 Tf)/Contents<FEFF%s>";
        String word = "041604160416041604160020";

        assertThat(ink(box.formatted(word.repeat(6))))
                .isGreaterThan(5 * ink(box.formatted(word)))
                .isPositive();
    }

    private long ink(String entries) throws Exception {
        open(
                RawPdf.withPages("", "/MediaBox[0 0 200 100]/Annots[<</Rect[10 10 190 90]" + entries + ">>]")
                        .save(folder.resolve("mark.pdf")),
                "");
        return Arrays.stream(render(0).argb())
                .filter(pixel -> pixel != TestPdf.WHITE)
                .count();
    }
}
