package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.app.compare.CompareActions;
import dev.riffle.model.layout.Zoom;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Programs;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MeasuringTest extends WindowFixture {
    /** The left half is at 1:100, in metres. */
    private static final String SCALED =
            "/VP[<</BBox[0 0 300 842]/Measure<</Subtype/RL/R(1:100)/X[<</U(m)/C 0.0352778>>]/D[<</U(m)/C 1>>]/A[<</U(sq m)/C 1>>]>>>>]";

    @Test
    void lengthsAndAreasHaveTheScaleOfTheFileWhereItGivesOne() throws Exception {
        open(RawPdf.withPages("", SCALED).save(folder.resolve("plan.pdf")));
        robot.push(KeyCode.SHIFT, KeyCode.M);
        awaitRest();

        robot.drag(pointOn("1", 50, 700)).dropTo(pointOn("1", 250, 700));
        assertMeasured(200 * 0.0352778, "m");
        onScreen(() -> assertThat(texts()).contains("Scale 1:100, from the file"));
        robot.drag(pointOn("1", 350, 700)).dropTo(pointOn("1", 494, 700));
        assertMeasured(50.8, "mm");

        press("Area");
        robot.clickOn(pointOn("1", 50, 800))
                .clickOn(pointOn("1", 250, 800))
                .clickOn(pointOn("1", 250, 600))
                .push(KeyCode.ENTER);
        assertMeasured(Math.pow(200 * 0.0352778, 2) / 2, "m²");
    }

    @Test
    void aKnownLengthSetsTheScaleAndAMeasurementCanBeKept() throws Exception {
        Path file = open(new TestPdf().text("A plan"));
        robot.push(KeyCode.SHIFT, KeyCode.S);
        press("Draw a known length");
        awaitRest();
        robot.drag(pointOn("1", 100, 700)).dropTo(pointOn("1", 500, 700));
        onScreen(() -> assertThat(texts()).contains("The line's real length"));
        robot.write("8 m", 0).push(KeyCode.ENTER);
        awaitRest();

        robot.drag(pointOn("1", 100, 800)).dropTo(pointOn("1", 100, 600));
        assertMeasured(4, "m");
        press("Keep");
        robot.push(KeyCode.SHORTCUT, KeyCode.S);

        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Saved 1 page")));
        assertThat(Programs.say("pdftotext", file, "-")).containsPattern("(3\\.9|4\\.0)\\d+ m");
    }

    @Test
    void aRectangleFillsTheViewAndTheHandThenDragsEvenOnText() throws Exception {
        open(new TestPdf().text("Some words to take hold of"));
        robot.push(KeyCode.SHIFT, KeyCode.H).push(KeyCode.Z);
        awaitRest();

        robot.drag(pointOn("1", 70, 780)).dropTo(pointOn("1", 170, 746));
        onScreen(() -> assertThat(100 * pageView().zoom().factorProperty().get() * Zoom.LAYOUT_PIXELS_PER_POINT)
                .isCloseTo(pageView().getWidth(), within(40.0)));
        long before = Fx.get(() -> pageView().flow().scroller().view().x());
        robot.drag(Fx.get(this::pageView)).dropBy(-200, 0);

        onScreen(() -> {
            assertThat(pageView().flow().scroller().view().x()).isCloseTo(before + 200, within(2L));
            assertThat(pageView().selectionProperty().get().isEmpty()).isTrue();
        });
    }

    /** The pointer goes by whole pixels. */
    private void assertMeasured(double amount, String unit) {
        onScreen(() -> {
            List<String> words =
                    List.of(((Label) find(".measure-bar .result")).getText().split(" ", -1));
            assertThat(words.get(1)).isEqualTo(unit);
            assertThat(Double.parseDouble(words.get(0))).isCloseTo(amount, within(amount / 80));
        });
    }

    @Test
    void aScaleThatWasSetAndAComparisonComeBackTheNextDay() throws Exception {
        Path earlier = new TestPdf().text("revision A").save(folder.resolve("earlier.pdf"));
        open(new TestPdf().text("revision B"));
        Fx.run(() -> new CompareActions(window.context()).compare(pane(), earlier));
        onScreen(() -> assertThat(texts()).contains("1 page changed"));
        robot.push(KeyCode.SHIFT, KeyCode.S);
        Fx.run(() -> ((TextField) find(".form .text-field")).setText("1:250"));
        robot.push(KeyCode.ENTER);

        restart();
        press("Measure");

        onScreen(() -> assertThat(texts())
                .contains("Scale 1:250, as you set it", "Compared with earlier.pdf", "1 page changed"));
    }
}
