package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.app.compare.CompareActions;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.measure.Scale;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Plans;
import dev.riffle.testing.Programs;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationFreeText;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLine;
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
        onScreen(() -> assertThat(texts()).contains("Real length"));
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

    @Test
    void aBayIsMeasuredFromCrossingToCrossingAndKeptAsOneStandardAnnotation() throws Exception {
        Path file = open(new TestPdf().page(Plans.SHEET, Plans.sheet(1, 0, 0)));
        Fx.run(() -> document().scales().setForAll(Optional.of(Scale.parse("1:100", OptionalDouble.empty()))));
        robot.push(KeyCode.SHIFT, KeyCode.M);
        awaitRest();
        hoverUntilItSnaps(pointOn("1", 97, 690));

        robot.drag(pointOn("1", 97, 690)).dropTo(pointOn("1", 245, 684));
        onScreen(() -> assertThat(texts()).contains("5.000 m"));
        Fx.run(() -> ((ChoiceBox<?>) find(".measure-bar .choice-box"))
                .getSelectionModel()
                .select(1));
        onScreen(() -> assertThat(texts()).contains("5,000 mm"));
        press("Keep");
        robot.push(KeyCode.ESCAPE);
        awaitRest();
        robot.clickOn(pointOn("1", 170, 687)).drag(pointOn("1", 242, 687)).dropTo(pointOn("1", 387, 684));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);

        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Saved 1 page")));
        try (PDDocument saved = Loader.loadPDF(file.toFile())) {
            assertThat(saved.getPage(0).getAnnotations())
                    .singleElement()
                    .isInstanceOfSatisfying(PDAnnotationLine.class, line -> {
                        assertThat(line.getIntent()).isEqualTo("LineDimension");
                        assertThat(line.getContents()).matches("10,000 mm");
                        assertThat(((COSDictionary) line.getCOSObject()
                                                .getCOSDictionary(COSName.getPDFName("Measure"))
                                                .getCOSArray(COSName.getPDFName("X"))
                                                .getObject(0))
                                        .getFloat(COSName.C))
                                .isCloseTo(35.278f, within(0.001f));
                    });
        }
        assertThat(Programs.say("pdftotext", file, "-")).containsPattern("10,000 mm");
    }

    @Test
    void aCalloutIsSizedForItsSheetAndKeepsPointingWhenItIsMoved() throws Exception {
        Path file = open(new TestPdf().page(new PDRectangle(3370, 842), ""));
        robot.push(KeyCode.SHIFT, KeyCode.T);
        awaitRest();

        robot.drag(pointOn("1", 400, 300))
                .dropTo(pointOn("1", 900, 600))
                .write("Check this", 0)
                .push(KeyCode.ESCAPE);
        robot.push(KeyCode.SHIFT, KeyCode.RIGHT).push(KeyCode.SHORTCUT, KeyCode.S);

        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Saved 1 page")));
        try (PDDocument saved = Loader.loadPDF(file.toFile())) {
            assertThat(saved.getPage(0).getAnnotations())
                    .singleElement()
                    .isInstanceOfSatisfying(PDAnnotationFreeText.class, text -> {
                        assertThat(text.getIntent()).isEqualTo("FreeTextCallout");
                        assertThat(text.getDefaultAppearance()).contains(" 33.00 Tf");
                        assertThat(text.getCallout()[0]).isCloseTo(400, within(5f));
                        assertThat(text.getRectangle().contains(text.getCallout()[0], text.getCallout()[1]))
                                .isTrue();
                    });
        }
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
        press("Overlay");
        robot.push(KeyCode.SHIFT, KeyCode.S);
        Fx.run(() -> ((TextField) find(".form .text-field")).setText("1:250"));
        robot.push(KeyCode.ENTER);

        restart();
        press("Measure");

        onScreen(() -> assertThat(texts()).contains("Scale 1:250 (custom)", "Only in earlier.pdf", "1 page changed"));
    }
}
