package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.Split;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import dev.riffle.view.page.PageView;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class SplitTest extends WindowFixture {
    @Test
    void eachPaneHasItsOwnPlaceAndZoomUntilTheyScrollTogether() throws Exception {
        open(new TestPdf().coloured(30));
        robot.push(KeyCode.F6).push(KeyCode.SHIFT, KeyCode.F6);
        goTo("11");
        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        onScreen(() -> {
            assertThat(colourAt(left(), 0.5, 0.3)).isEqualTo(TestPdf.colourOf(0));
            assertThat(colourAt(right(), 0.5, 0.3)).isEqualTo(TestPdf.colourOf(10));
            assertThat(left().zoom().factorProperty().get()).isLessThan(0.8);
            assertThat(right().zoom().factorProperty().get()).isOne();
        });

        press("Synchronise scrolling");
        goTo("16");

        onScreen(() -> assertThat(colourAt(left(), 0.5, 0.3)).isEqualTo(TestPdf.colourOf(5)));
        robot.push(KeyCode.F6);
        onScreen(() ->
                assertThat(stage.getScene().getRoot().lookupAll(".page-view")).hasSize(1));
    }

    @Test
    void aMiddleClickOpensALinkInTheOtherPaneAndASearchLeavesThatAlone() throws Exception {
        TestPdf pdf = new TestPdf().text("See the figure").coloured(8).text("The last word");
        open(pdf.link(0, pdf.goTo(5, 842)));
        awaitRest();

        robot.moveTo(pointOn("1", 100, 763)).clickOn(MouseButton.MIDDLE);
        onScreen(() -> assertThat(colourAt(right(), 0.5, 0.3)).isEqualTo(TestPdf.colourOf(5)));
        Fx.run(() -> assertThat(position()).isZero());

        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("last", 0);
        onScreen(() -> assertThat(left().navigator().position()).isEqualTo(9));
        Fx.run(() -> assertThat(right().navigator().position()).isEqualTo(5));
    }

    @Test
    void actionsApplyToThePaneThatWasClickedAndClosingOneLeavesTheOther() throws Exception {
        Path first = open(new TestPdf().filled(TestPdf.RED));
        Path second = open(new TestPdf().filled(TestPdf.BLUE));
        chooseOn(Fx.get(() -> find(".document-tab")), Point2D.ZERO, "Open in split view");
        onScreen(() -> {
            assertThat(colourAt(left(), 0.5, 0.5)).isEqualTo(TestPdf.BLUE);
            assertThat(colourAt(right(), 0.5, 0.5)).isEqualTo(TestPdf.RED);
        });

        robot.clickOn(Fx.get(this::right));
        onScreen(() -> assertThat(document().file()).isEqualTo(first));
        robot.push(KeyCode.SHORTCUT, KeyCode.W);

        onScreen(() -> {
            assertThat(document().file()).isEqualTo(second);
            assertThat(window.tabs().splits()).isEmpty();
        });
    }

    @Test
    void theFindBarAndTheOverviewFitIntoANarrowPane() throws Exception {
        open(new TestPdf().text("a needle").coloured(8));
        Fx.run(() -> stage.setWidth(700));
        robot.push(KeyCode.F6).push(KeyCode.SHORTCUT, KeyCode.F).write("needle", 0);

        onScreen(() -> assertThat(find(".find-bar").lookupAll(".button"))
                .isNotEmpty()
                .allMatch(button ->
                        inScene(button).getMaxX() <= inScene(pageView()).getMaxX()));

        double width = Fx.get(() -> pageView().getWidth());
        robot.push(KeyCode.ESCAPE).push(KeyCode.F8);

        onScreen(() -> assertThat(pane().overview().orElseThrow().getWidth()).isBetween(width, 350.0));
    }

    @Test
    void aStuckPageInOnePaneDoesNotHoldUpTheOtherAndEscStopsItFromThere() throws Exception {
        open(new TestPdf().coloured(20).endless());
        robot.push(KeyCode.F9).push(KeyCode.F6).push(KeyCode.END).push(KeyCode.SHIFT, KeyCode.F6);
        onScreen(() -> assertThat(texts()).contains("Rendering page 21…"));

        for (int page : List.of(5, 12)) {
            goTo(Integer.toString(page));
            onScreen(() -> assertThat(colourAt(right(), 0.5, 0.3)).isEqualTo(TestPdf.colourOf(page - 1)));
        }

        Fx.run(() -> assertThat(sheet(left(), "21")).matches(is("waiting")));
        robot.push(KeyCode.ESCAPE);
        onScreen(() -> assertThat(sheet(left(), "21")).matches(is("stopped")));
    }

    @Test
    void tabsComeBackInTheirOrderWithTheirSplitAndOpenOnlyWhenShown() throws Exception {
        Path other = open(new TestPdf().filled(TestPdf.RED));
        Path paper = open(new TestPdf().coloured(20));
        awaitRest();
        robot.drag(Fx.get(() -> header(1))).dropBy(-200, 0);
        robot.push(KeyCode.F6).push(KeyCode.SHIFT, KeyCode.F6);
        goTo("8");
        robot.push(KeyCode.SHIFT, KeyCode.F6);
        goTo("3");
        onScreen(() -> assertThat(position()).isEqualTo(2));

        restart();

        onScreen(() -> {
            assertThat(files()).containsExactly(paper, other);
            assertThat(colourAt(left(), 0.5, 0.3)).isEqualTo(TestPdf.colourOf(2));
            assertThat(colourAt(right(), 0.5, 0.3)).isEqualTo(TestPdf.colourOf(7));
            assertThat(window.tabs().all().get(1).document().pages().count()).isZero();
        });
    }

    @Test
    void aClosedTabIsReopenedInItsPlaceUntilTheRecentFilesAreCleared() throws Exception {
        Path first = open(new TestPdf().coloured(1));
        Path second = open(new TestPdf().coloured(1));
        robot.clickOn(Fx.get(() -> header(0))).push(KeyCode.SHORTCUT, KeyCode.W).push(KeyCode.ALT, KeyCode.T);
        onScreen(() -> assertThat(files()).containsExactly(first, second));

        robot.push(KeyCode.SHORTCUT, KeyCode.W).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DELETE);
        press("Clear");

        onScreen(() -> assertThat(isOffered(Action.REOPEN_TAB)).isFalse());
        restart();
        onScreen(() -> assertThat(texts()).contains("Open a PDF"));
        assertThat(folder.resolve("settings/settings.json")).content().doesNotContain(".pdf");
    }

    private Node header(int index) {
        return find(".document-tab").getParent().getChildrenUnmodifiable().get(index);
    }

    private List<Path> files() {
        return window.tabs().all().stream().map(pane -> pane.document().file()).toList();
    }

    private PageView left() {
        return split().left().pageView();
    }

    private PageView right() {
        return split().right().pageView();
    }

    private Split split() {
        assertThat(window.tabs().splits()).hasSize(1);
        return window.tabs().splits().get(0);
    }

    @Test
    void aTextBoxLeftOpenInOnePaneIsClosedWhenTheOtherIsUsed() throws Exception {
        open(new TestPdf().text("a page"));
        robot.push(KeyCode.F6).push(KeyCode.T);
        awaitRest();
        robot.clickOn(pointOn("1", 100, 600)).write("first", 0);

        robot.clickOn(Fx.get(this::right));

        onScreen(() -> {
            assertThat(left().lookupAll(".text-box-editor")).noneMatch(WindowFixture::isShown);
            assertThat(document()
                            .workingCopy()
                            .editsOf(document().pages().get(0).id())
                            .marks())
                    .singleElement()
                    .matches(mark -> mark.comment().text().equals("first"));
        });
    }
}
