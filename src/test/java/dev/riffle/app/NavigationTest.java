package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.Target;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionLaunch;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationSquare;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.junit.jupiter.api.Test;

class NavigationTest extends WindowFixture {
    private final List<URI> opened = new CopyOnWriteArrayList<>();

    @Test
    void aLinkShowsAPreviewKeepsTheZoomAndCanBeRetraced() throws Exception {
        TestPdf pdf = new TestPdf()
                .text("see below")
                .coloured(8)
                .quarters(595, 842)
                .withLast(page -> page.setCropBox(new PDRectangle(0, 100, 595, 742)))
                .coloured(2);
        open(pdf.link(0, pdf.goTo(9, 400)));
        awaitRest();
        double zoom = Fx.get(() -> pageView().zoom().factorProperty().get());

        robot.moveTo(pointOn("1", 100, 764));
        onScreen(() -> assertThat(colourAt(find(".link-preview"), 0.25, 0.5)).isEqualTo(TestPdf.BLUE));
        robot.clickOn(MouseButton.PRIMARY);

        onScreen(() -> {
            assertThat(position()).isEqualTo(9);
            assertThat(colourAt(pageView(), 0.25, 0.01)).isEqualTo(TestPdf.BLUE);
            assertThat(colourAt(pageView(), 0.25, 0.6)).isEqualTo(TestPdf.BLUE);
            assertThat(pageView().zoom().factorProperty().get()).isEqualTo(zoom);
        });
        robot.push(KeyCode.ALT, KeyCode.LEFT);
        onScreen(() -> assertThat(position()).isZero());
        robot.push(KeyCode.ALT, KeyCode.RIGHT);
        onScreen(() -> assertThat(position()).isEqualTo(9));
    }

    @Test
    void aWebLinkShowsItsAddressAndNothingElseIsLaunched() throws Exception {
        PDActionLaunch launch = new PDActionLaunch();
        launch.setF("program");
        open(new TestPdf()
                .text("launch")
                .text("file")
                .text("web")
                .coloured(1)
                .link(0, launch)
                .link(1, address("file:///program"))
                .link(2, address("https://example.org/<b>")));
        Fx.run(() -> pageView().setOnOtherLink(target -> {
            if (target instanceof Target.Web web) {
                opened.add(web.address());
            }
        }));

        for (String page : List.of("1", "2", "3")) {
            goTo(page);
            awaitRest();
            // Quick clicks on one spot would be a triple click.
            robot.moveTo(pointOn(page, 40 + 40 * Integer.parseInt(page), 764));
            onScreen(() -> assertThat(document()
                            .text()
                            .details(document().pages().get(position()).id()))
                    .isPresent());
            robot.clickOn(MouseButton.PRIMARY);
        }

        onScreen(() -> assertThat(texts()).contains("https://example.org/%3Cb%3E"));
        assertThat(opened).containsExactly(URI.create("https://example.org/%3Cb%3E"));
    }

    @Test
    void aLinkCanBeFollowedWithoutAMouse() throws Exception {
        TestPdf pdf = new TestPdf().text("see below").coloured(9);
        open(pdf.link(0, pdf.goTo(5, 800)));
        awaitRest();

        robot.push(KeyCode.L);
        onScreen(() -> find(".link-preview"));
        robot.push(KeyCode.ENTER);

        onScreen(() -> assertThat(position()).isEqualTo(5));
    }

    @Test
    void aNoteIsShownOnHover() throws Exception {
        PDAnnotationSquare note = new PDAnnotationSquare();
        note.setRectangle(new PDRectangle(100, 700, 100, 100));
        note.setContents("Check <i>this</i>_figure");
        open(new TestPdf().text().withLast(page -> page.setAnnotations(List.of(note))));
        awaitRest();

        robot.moveTo(pointOn("1", 150, 750));

        onScreen(() -> assertThat(texts()).contains("Check <i>this</i>_figure"));
    }

    @Test
    void aCitationThatIsOnlyTextShowsItsTargetAndLeadsThere() throws Exception {
        open(new TestPdf()
                .text("Figure 2 has the mill")
                .coloured(5)
                .text("Figure 2: The mill")
                .coloured(2));
        awaitRest();

        robot.moveTo(pointOn("1", 90, 764));
        onScreen(() -> assertThat(pageView().lookupAll(".link-preview")).isNotEmpty());
        robot.clickOn(MouseButton.PRIMARY);

        onScreen(() -> assertThat(position()).isEqualTo(6));
    }

    @Test
    void theOutlineFollowsThePageFiltersAndSurvivesALoop() throws Exception {
        TestPdf pdf = new TestPdf().coloured(30);
        PDOutlineItem first = pdf.bookmark(null, "Beginning", 0);
        PDOutlineItem second = pdf.bookmark(null, "Middle", 10);
        pdf.bookmark(second, "Détail", 20).getCOSObject().setItem(COSName.FIRST, second);
        second.getCOSObject().setItem(COSName.NEXT, first);
        open(pdf);

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);
        onScreen(() -> assertThat(markedEntry()).isEqualTo("Beginning"));
        goTo("25");
        onScreen(() -> assertThat(markedEntry()).isEqualTo("Middle"));
        press("Beginning");
        onScreen(() -> assertThat(position()).isZero());

        // The tree has the keyboard, and D and E would otherwise pick tools.
        robot.type(KeyCode.D, KeyCode.E, KeyCode.T);
        onScreen(() -> assertThat(texts()).contains("Détail").doesNotContain("Beginning"));
        press("Détail");
        onScreen(() -> assertThat(position()).isEqualTo(20));
    }

    private String markedEntry() {
        return ((Labeled) find(".tree-cell:selected")).getText();
    }

    private static PDActionURI address(String address) {
        PDActionURI action = new PDActionURI();
        action.setURI(address);
        return action;
    }
}
