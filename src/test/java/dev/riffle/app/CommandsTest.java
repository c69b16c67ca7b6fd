package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.Picker;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.layout.Spread;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Programs;
import dev.riffle.testing.TestPdf;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ScrollEvent;
import javafx.scene.text.Text;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest extends WindowFixture {
    @Test
    void whatWouldDoNothingIsGreyedOutAndSaveAndBackComeWhenTheyApply() throws Exception {
        open(new TestPdf().coloured(3));
        List<Action> waiting = List.of(Action.UNDO, Action.SAVE, Action.BACK, Action.PREVIOUS_PAGE);
        onScreen(() -> {
            assertThat(waiting).noneMatch(this::isOffered);
            assertThat(List.of(
                            Action.COPY, Action.DELETE_PAGES, Action.FIND_NEXT, Action.NEXT_CHANGE, Action.PASTE_PAGES))
                    .noneMatch(this::isOffered);
            assertThat(toolbar()).contains("Print").doesNotContain("Save", "Back");
            assertThat(texts()).contains("Edit pages");
        });

        robot.push(KeyCode.END);
        chooseOn(Fx.get(this::strip), Point2D.ZERO, "Rotate right");

        onScreen(() -> {
            assertThat(document().pages().get(2).rotation()).isEqualTo(Rotation.RIGHT);
            assertThat(waiting).allMatch(this::isOffered);
            assertThat(toolbar()).contains("Save", "Back");
        });
    }

    @Test
    void aCommandIsFoundByAnyOfItsWordsAndTheManualHasItsPages() throws Exception {
        open(new TestPdf().coloured(3));

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P)
                .write("cover two", 0)
                .push(KeyCode.ENTER);
        onScreen(() -> assertThat(pageView().appearance().spread()).isEqualTo(Spread.TWO_WITH_COVER));

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P)
                .write("manual", 0)
                .push(KeyCode.ENTER);
        press("Command line");
        ScrollPane manual = Fx.get(() -> (ScrollPane) find(".manual > .scroll-pane"));
        onScreen(() ->
                assertThat(manual.getContent().getLayoutBounds().getHeight()).isGreaterThan(3 * manual.getHeight()));
        Fx.run(manual::requestFocus);
        robot.push(KeyCode.PAGE_DOWN);
        onScreen(() -> assertThat(manual.getVvalue()
                        * (manual.getContent().getLayoutBounds().getHeight() - manual.getHeight()))
                .isBetween(0.8 * manual.getHeight(), manual.getHeight()));

        press("Settings");
        onScreen(() -> assertThat(find(".markdown").lookupAll(".code"))
                .anyMatch(code -> ((Text) code).getText().equals("settings.json")));
    }

    @ParameterizedTest
    @CsvSource({
        "merge,Combine files…",
        "annotations,Annotations",
        "Bates,Number pages…",
        "OCR,Make searchable",
        "signature,Sign…",
        "contents,Outline and bookmarks",
        "night,Dark pages"
    })
    void aCommandIsFoundByWhatOtherProgramsCallIt(String word, String title) {
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P).write(word, 0);

        onScreen(() -> assertThat(((ListView<?>) find(".picker .list-view")).getItems())
                .hasSizeLessThan(6)
                .map(row -> ((Picker.Row) row).title())
                .contains(title));
    }

    @Test
    void theNarrowestWindowKeepsItsMenuAndItsCurrentHitInSight() throws Exception {
        open(new TestPdf().coloured(2).text("a needle").coloured(2));
        Fx.run(() -> stage.setWidth(stage.getMinWidth()));
        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("needle", 0);

        onScreen(() -> {
            assertThat(stage.getWidth()).isLessThan(512);
            assertThat(stage.getIcons()).singleElement().matches(icon -> icon.getWidth() > 0);
            assertThat(stage.getScene().getRoot().lookupAll(".button"))
                    .filteredOn(WindowFixture::isShown)
                    .allMatch(button -> inScene(button).getMaxX() <= stage.getWidth());
            assertThat(highlights("current-hit"))
                    .singleElement()
                    .matches(hit ->
                            hit.getMinY() > inScene(find(".find-bar")).getMaxY() && hit.getMaxY() < stage.getHeight());
        });
    }

    @Test
    void aMessageGoesOnceTheUserHasGoneOnWorking() throws Exception {
        open(new TestPdf().coloured(3));
        Fx.run(() -> pane().status().say("Something has happened."));
        onScreen(() -> assertThat(texts()).contains("Something has happened."));

        robot.clickOn(pointOn("1", 300, 700));

        onScreen(() -> assertThat(texts()).doesNotContain("Something has happened."));
    }

    @Test
    void savingOffersToKeepTheRotationOfTheView() throws Exception {
        Path file = open(new TestPdf().coloured(2));

        robot.push(KeyCode.SHORTCUT, KeyCode.RIGHT).push(KeyCode.SHORTCUT, KeyCode.S);
        press("All pages");

        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Saved 2 pages")));
        assertThat(Programs.say("pdfinfo", "-l", 2, file).lines())
                .filteredOn(line -> line.matches("Page +\\d rot: +90"))
                .hasSize(2);
        Fx.run(() ->
                assertThat(pageView().appearance().pages().get(0).rotation()).isEqualTo(Rotation.RIGHT));
    }

    @Test
    void noButtonMovesAsLabelsAndPanelsChange() throws Exception {
        open(new TestPdf().coloured(12).frontMatter(2));
        awaitRest();
        Callable<List<Bounds>> places = () -> Stream.of(".main-bar > .group", ".choices")
                .flatMap(bar -> ((Parent) find(bar)).getChildrenUnmodifiable().stream())
                .map(WindowFixture::inScene)
                .toList();
        List<Bounds> before = Fx.get(places);

        robot.push(KeyCode.END).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        onScreen(() -> assertThat(texts()).contains("(12 of 12)", "Search results appear here."));

        assertThat(Fx.get(places)).isEqualTo(before);
    }

    @Test
    void inANarrowWindowTheListOfKeysFitsAndTheNameMakesWay() throws Exception {
        open(new TestPdf().coloured(1));
        Fx.run(() -> stage.setWidth(700));
        onScreen(() -> assertThat(find(".main-bar .file-name").isVisible()).isFalse());

        robot.push(KeyCode.F1);

        onScreen(() -> assertThat(find(".key-list").lookupAll(".label")).allSatisfy(label -> {
            assertThat(inScene(label).getMaxX())
                    .isLessThan(inScene(find(".dialog")).getMaxX());
            assertThat(((Text) label.lookup(".text")).getText()).isEqualTo(((Label) label).getText());
        }));
    }

    @Test
    void typingNarrowsTheRecentFiles() throws Exception {
        for (String name : List.of("Résumé.pdf", "report.pdf")) {
            open(new TestPdf().coloured(1).save(folder.resolve(name)));
            robot.push(KeyCode.SHORTCUT, KeyCode.W);
        }

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.O)
                .write("resume", 0)
                .push(KeyCode.ENTER);

        onScreen(() -> assertThat(stage.getTitle()).startsWith("Résumé.pdf"));
    }

    @Test
    void theOverviewKeepsItsHitsWithoutTheFindBarAndThePageBoxFollowsIt() throws Exception {
        open(new TestPdf().text("one").text("two").text("three").text("two again"));
        robot.push(KeyCode.ALT, KeyCode.DIGIT2).write("two", 0);
        onScreen(() -> assertThat(sheets(find(".overview"))).hasSize(2));

        robot.push(KeyCode.ESCAPE).push(KeyCode.END);

        onScreen(() -> {
            assertThat(pane().tab().isFinding()).isFalse();
            assertThat(sheets(find(".overview"))).hasSize(2);
            assertThat(((TextField) find(".page-field .text-field")).getText()).isEqualTo("4");
        });
        robot.push(KeyCode.F8);
        onScreen(() -> assertThat(document().search().results().total()).isZero());
    }

    private List<String> toolbar() {
        return find(".main-bar").lookupAll(".button").stream()
                .filter(WindowFixture::isShown)
                .map(Node::getAccessibleText)
                .toList();
    }

    @Test
    void aNoticeStandsOutFromAWhitePage() throws Exception {
        open(new TestPdf().text("white"));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);

        onScreen(
                () -> assertThat(colourAt(find(".status-line"), 0.5, 0.1) & 255).isLessThan(100));
    }

    @Test
    void aNotchOfTheWheelGlidesToItsEnd() throws Exception {
        open(new TestPdf().coloured(3));
        List<Long> stops = new ArrayList<>();
        Fx.run(() -> pageView()
                .flow()
                .addOnMoved(() -> stops.add(pageView().flow().scroller().view().y())));

        Fx.run(() -> pageView()
                .flow()
                .fireEvent(new ScrollEvent(
                        ScrollEvent.SCROLL,
                        9,
                        9,
                        9,
                        9,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        0,
                        -40,
                        0,
                        -40,
                        40,
                        40,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        null)));

        onScreen(() -> assertThat(stops).isSorted().hasSizeGreaterThan(1).endsWith(100L));
    }

    @Test
    void trimmingTheMarginsEnlargesThePagesAndEditsNothing() throws Exception {
        TestPdf pdf = new TestPdf();
        for (int page = 0; page < 30; page++) {
            pdf.page(
                    PDRectangle.LETTER,
                    TestPdf.fill(TestPdf.RED, page == 29 ? 20 : 150, 100, page == 29 ? 570 : 300, 600));
        }
        open(pdf);
        Runnable fillsTheView = () -> assertThat(Stream.of(0.07, 0.93).map(across -> colourAt(pageView(), across, 0.5)))
                .containsOnly(TestPdf.RED);

        pressNamed(".zoom-field", "Choose a zoom");
        chooseInMenu("Trim margins");
        onScreen(fillsTheView);
        robot.push(KeyCode.END);

        onScreen(() -> {
            assertThat(pageView()
                            .flow()
                            .scroller()
                            .layout()
                            .pages()
                            .get(29)
                            .crop()
                            .width())
                    .isGreaterThan(570 / 612.0);
            assertThat(document().hasUnsavedEdits()).isFalse();
        });
    }
}
