package dev.riffle.control;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.control.PdfView.Fit;
import dev.riffle.control.PdfView.State;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Robot;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Application;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;

class PdfViewTest {
    @TempDir
    Path folder;

    private final FxRobot robot = new Robot();
    private PdfView view;
    private StackPane root;
    private Stage stage;

    @BeforeEach
    void showView() throws Exception {
        Fx.newLoop().close();
        Fx.run(() -> {
            Application.setUserAgentStylesheet(Application.STYLESHEET_MODENA);
            view = new PdfView();
            root = new StackPane(view);
            stage = new Stage();
            stage.setScene(new Scene(root, 800, 600));
            stage.show();
            stage.requestFocus();
        });
    }

    @AfterEach
    void withoutAFileNothingIsLeft() throws Throwable {
        Fx.run(() -> view.setFile(null));
        Fx.run(stage::close);
        eventually(() -> assertThat(Engines.alive()).isEmpty());
        eventually(() -> assertThat(Engines.privateCopies()).isEmpty());
        assertThat(view.getState()).isEqualTo(State.EMPTY);
        Fx.rethrowUncaught();
    }

    @Test
    void aPageThatIsSetEarlyIsShownAndTheKeysMoveIt() throws Exception {
        Path file = save(new TestPdf().coloured(20));

        Fx.run(() -> {
            view.setPage(7);
            view.setFile(file);
            assertThat(view.getState()).isEqualTo(State.OPENING);
        });

        soon(() -> assertThat(colourAt(500, 300)).isEqualTo(TestPdf.colourOf(6)));
        soon(() -> assertThat(List.of(view.getPage(), view.getPageCount())).containsExactly(7, 20));
        soon(() -> assertThat(view.lookupAll(".thumbnail .image-view")).isNotEmpty());
        robot.push(KeyCode.END);
        soon(() -> assertThat(view.getPage()).isEqualTo(20));
    }

    @Test
    void aProgramSearchesReadsTheSelectionAndTheOutlineAndTurnsThePages() throws Exception {
        TestPdf pdf = new TestPdf().text("one").text("a needle").text("another needle");
        pdf.bookmark(pdf.bookmark(null, "Part", 1), "Section", 2);
        Fx.run(() -> view.setSearchText("NEEDLE"));
        open(pdf);
        soon(() -> assertThat(List.of(view.getMatchNumber(), view.getMatchCount(), view.isSearching()))
                .containsExactly(1, 2, false));

        Fx.run(view::findNext);
        soon(() -> assertThat(List.of(view.getMatchNumber(), view.getPage())).containsExactly(2, 3));
        soon(() -> assertThat(view.getOutline())
                .containsExactly(new PdfView.OutlineEntry("Part", 0, 2), new PdfView.OutlineEntry("Section", 1, 3)));
        Fx.run(view::selectAll);
        assertThat(Fx.get(view::readSelectedText).get()).containsSubsequence("one", "a needle", "another needle");
        double upright = Fx.get(view::getZoom);
        Fx.run(() -> view.setPageRotation(-90));

        soon(() -> assertThat(view.getZoom()).isCloseTo(upright * 595 / 842, within(0.02)));
    }

    @Test
    void thumbnailsShareAViewsEnginesAndItsPage() throws Exception {
        PdfThumbnails thumbnails = Fx.get(() -> new PdfThumbnails(view));
        Fx.run(() -> {
            view.setThumbnailsShown(false);
            root.getChildren().setAll(new BorderPane(view, null, thumbnails, null, null));
        });
        open(new TestPdf().coloured(9));
        soon(() -> assertThat(thumbnails.lookupAll(".thumbnail .image-view")).hasSizeGreaterThan(1));

        robot.clickOn(Fx.get(() -> thumbnails.localToScreen(110, 330)));

        soon(() -> assertThat(List.of(view.getPage(), colourAt(300, 300))).containsExactly(2, TestPdf.colourOf(1)));
        assertThat(Engines.privateCopies()).hasSize(1);
    }

    @Test
    void aGridOfItsOwnOpensAFileAndHasASelection() throws Exception {
        Path file = save(new TestPdf().coloured(30));
        PdfThumbnails grid = Fx.get(() -> new PdfThumbnails(file));
        Fx.run(() -> {
            grid.setLayout(PdfThumbnails.Layout.GRID);
            root.getChildren().setAll(grid);
        });
        soon(() -> assertThat(colourAt(240, 100)).isEqualTo(TestPdf.colourOf(1)));

        robot.clickOn(Fx.get(() -> grid.localToScreen(240, 100))).push(KeyCode.SHIFT, KeyCode.RIGHT);
        soon(() -> assertThat(grid.getSelectedPages()).containsExactly(2, 3));
        Fx.run(() -> grid.select(List.of(30, 28, 99)));

        soon(() -> assertThat(grid.getSelectedPages()).containsExactly(28, 30));
        soon(() -> assertThat(grid.getPage()).isEqualTo(28));
        Fx.run(() -> grid.setFile(null));
    }

    @Test
    void valuesOutOfRangeAreCorrected() throws Exception {
        open(new TestPdf().coloured(3));

        Fx.run(() -> {
            view.setPage(99);
            view.setZoom(1000);
        });

        soon(() -> assertThat(List.of(view.getPage(), view.getZoom())).containsExactly(3, 64.0));
    }

    @Test
    void theZoomFollowsAFitAndEndsItWhenSet() throws Exception {
        open(new TestPdf().coloured(3));
        soon(() -> assertThat(view.getZoom()).isBetween(0.7, 0.8));

        Fx.run(() -> view.zoomProperty().set(2));
        soon(() -> assertThat(view.getFit()).isEqualTo(Fit.NONE));
        Fx.run(() -> view.setFit(Fit.PAGE));

        soon(() -> assertThat(view.getZoom()).isBetween(0.5, 0.55));
    }

    @Test
    void aListenerMayChangeThePageOrTheFile() throws Exception {
        Path next = save(new TestPdf().coloured(2));
        Fx.run(() -> {
            view.stateProperty().subscribe(state -> view.setPage(view.getPageCount() == 9 ? 4 : view.getPage()));
            view.pageProperty().addListener((property, before, now) -> {
                if (now.intValue() == 9) {
                    view.setFile(next);
                }
            });
        });
        open(new TestPdf().coloured(9));
        soon(() -> assertThat(colourAt(500, 300)).isEqualTo(TestPdf.colourOf(3)));

        robot.push(KeyCode.END);

        soon(() -> assertThat(colourAt(500, 300)).isEqualTo(TestPdf.colourOf(0)));
        soon(() -> assertThat(List.of(view.getPage(), view.getPageCount())).containsExactly(1, 2));
    }

    @Test
    void aListenerMayKeepTheReaderWithinSomePages() throws Exception {
        Fx.run(() -> view.pageProperty().subscribe(page -> view.setPage(Math.min(page.intValue(), 3))));
        open(new TestPdf().coloured(9));

        robot.push(KeyCode.END);

        soon(() -> assertThat(List.of(view.getPage(), colourAt(500, 300))).containsExactly(3, TestPdf.colourOf(2)));
    }

    @Test
    void aZoomThatIsBoundBeforeTheFileHolds() throws Exception {
        DoubleProperty slider = new SimpleDoubleProperty(0.5);
        Fx.run(() -> view.zoomProperty().bindBidirectional(slider));

        open(new TestPdf().coloured(9));

        soon(() -> assertThat(view.lookup(".page-view .sheet").getLayoutBounds().getWidth())
                .isEqualTo(397));
        assertThat(slider.get()).isEqualTo(0.5);
    }

    @Test
    void aBoundPageIsObeyedAndNeverWritten() throws Exception {
        IntegerProperty owner = new SimpleIntegerProperty(2);
        Fx.run(() -> view.pageProperty().bind(owner));
        open(new TestPdf().coloured(9));

        robot.push(KeyCode.END);
        soon(() -> assertThat(colourAt(500, 300)).isEqualTo(TestPdf.colourOf(8)));
        Fx.run(() -> owner.set(5));

        soon(() -> assertThat(colourAt(500, 300)).isEqualTo(TestPdf.colourOf(4)));
    }

    @Test
    void itAsksForAPasswordAndSaysWhyAFileFails() throws Exception {
        Path locked = save(new TestPdf().coloured(1).locked("sesame"));
        Fx.run(() -> view.setFile(locked));
        soon(() -> assertThat(root.lookup(".pdf-view:needs-password")).isNotNull());
        Fx.run(() -> view.unlock("wrong"));
        soon(() -> assertThat(view.getProblem()).isEqualTo("Incorrect password."));

        robot.write("sesame", 0).push(KeyCode.ENTER);
        soon(() -> assertThat(view.getState()).isEqualTo(State.READY));
        Fx.run(() -> view.setFile(folder.resolve("missing.pdf")));

        soon(() -> assertThat(List.of(view.getState(), view.getProblem()))
                .containsExactly(State.FAILED, "There is no such file."));
    }

    @Test
    void escStopsAnEndlessPage() throws Exception {
        open(new TestPdf().endless());
        ProcessHandle engine = Engines.spinning();
        soon(() -> assertThat(view.isRendering()).isTrue());

        robot.push(KeyCode.ESCAPE);

        soon(() -> assertThat(view.isRendering() || engine.isAlive()).isFalse());
    }

    @Test
    void outOfTheSceneItHasNoEngines() throws Exception {
        open(new TestPdf().coloured(3));

        Fx.run(() -> root.getChildren().clear());
        eventually(() -> assertThat(Engines.alive()).isEmpty());
        Fx.run(() -> {
            view.setPage(3);
            root.getChildren().add(view);
        });

        soon(() -> assertThat(colourAt(500, 300)).isEqualTo(TestPdf.colourOf(2)));
    }

    @Test
    void hidingItsWindowEndsEvenAnEndlessRender() throws Exception {
        open(new TestPdf().endless());
        Engines.spinning();

        Fx.run(stage::hide);
        eventually(() -> assertThat(Engines.alive()).isEmpty());
        Fx.run(stage::show);

        soon(() -> assertThat(view.isRendering()).isTrue());
    }

    @Test
    void aStyleSheetSetsItsColours() throws Exception {
        open(new TestPdf().coloured(1));

        Fx.run(() -> root.getStylesheets().add("data:text/css,.pdf-view%7B-riffle-desk:red;-riffle-panel:blue%7D"));

        soon(() ->
                assertThat(List.of(colourAt(182, 300), colourAt(4, 500))).containsExactly(TestPdf.RED, TestPdf.BLUE));
    }

    private Path save(TestPdf pdf) throws IOException {
        return pdf.save(Files.createTempFile(folder, "test", ".pdf"));
    }

    private void open(TestPdf pdf) throws IOException {
        Path file = save(pdf);
        Fx.run(() -> view.setFile(file));
        soon(() -> assertThat(view.lookupAll(".page-view .sheet")).isNotEmpty());
    }

    private int colourAt(int x, int y) {
        return stage.getScene().snapshot(null).getPixelReader().getArgb(x, y);
    }

    private static void soon(Runnable assertion) {
        eventually(() -> Fx.run(assertion));
    }
}
