package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.riffle.app.actions.Action;
import dev.riffle.model.PageKey;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.Tool;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Marking up with the mouse and the keys. */
class MarkingTest extends WindowFixture {
    @Test
    void aKeyOrTheBarMarksTheSelectedTextAndUndoTakesItBack() throws Exception {
        open(new TestPdf().text("alpha beta", "gamma delta"));
        awaitRest();

        robot.drag(pointOn("1", 60, 764)).dropTo(pointOn("1", 300, 748));
        // The page's text is read only once the pointer is on it.
        onScreen(() -> assertThat(highlights("selected-text")).isNotEmpty());
        robot.push(KeyCode.H);
        onScreen(() -> assertThat(marks())
                .extracting(Mark::kind, Mark::quote)
                .containsExactly(tuple(MarkKinds.HIGHLIGHT, "alpha beta gamma delta")));
        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        onScreen(() -> assertThat(marks()).isEmpty());

        robot.drag(pointOn("1", 60, 764)).dropTo(pointOn("1", 300, 764));
        pressNamed(".selection-bar", "Strike out");
        onScreen(() -> assertThat(marks())
                .extracting(Mark::kind, Mark::quote)
                .containsExactly(tuple(MarkKinds.STRIKE_OUT, "alpha beta")));
    }

    @Test
    void textShowsThroughAHighlightOnACroppedPage() throws Exception {
        open(new TestPdf().text("alpha beta"));
        awaitRest();
        robot.drag(pointOn("1", 60, 764)).dropTo(pointOn("1", 300, 764));
        pressNamed(".selection-bar", "Highlight");
        onScreen(() -> assertThat(marks()).hasSize(1));

        Fx.run(() -> document().edit(new Edit.Crop(Map.of(new PageKey(0, 0), new Area(0, 0, 0.5, 0.3)))));
        awaitRest();

        onScreen(() -> {
            Node highlight = pageView().lookupAll(".marks").stream()
                    .map(group -> (Group) group)
                    .filter(group -> group.getBlendMode() != null)
                    .findFirst()
                    .orElseThrow();
            assertThat(IntStream.range(20, 80).map(percent -> colourAt(highlight, percent / 100.0, 0.55) >> 16 & 255))
                    .anyMatch(red -> red < 90)
                    .anyMatch(red -> red > 200);
        });
    }

    @Test
    void theBarBesideASelectionCopiesIt() throws Exception {
        open(new TestPdf().text("alpha beta"));
        awaitRest();
        robot.drag(pointOn("1", 60, 764)).dropTo(pointOn("1", 300, 764));

        pressNamed(".selection-bar", "Copy");

        onScreen(() -> assertThat(Clipboard.getSystemClipboard().getString()).isEqualTo("alpha beta"));
    }

    @Test
    void aToolThatHasEndedIsNoLongerShownAsInUse() throws Exception {
        open(new TestPdf().text("words"));
        robot.push(KeyCode.D);
        onScreen(() -> assertThat(pane().markup().toolProperty().get().name()).isEqualTo("PEN"));
        // Esc would first stop a render.
        awaitRest();
        robot.push(KeyCode.ESCAPE);

        onScreen(() -> assertThat(pane().markup().toolProperty().get()).isEqualTo(Tool.SELECT));
    }

    @Test
    void aStampIsChosenWithTheMouseAndThePageStaysStill() throws Exception {
        open(new TestPdf().text("words"));
        press("Annotate");
        onScreen(() -> find(".mark-bar"));
        double top = Fx.get(() -> inScene(pageView()).getMinY());

        pressNamed(".mark-bar", "Stamp");
        chooseInMenu(Action.STAMP_DRAFT.title);
        onScreen(() -> assertThat(inScene(pageView()).getMinY()).isEqualTo(top));
        robot.clickOn(pointOn("1", 300, 700));

        onScreen(
                () -> assertThat(marks()).extracting(mark -> mark.kind().name()).containsExactly("stamp_draft"));
    }

    @Test
    void allHitsAreHighlightedInOneStep() throws Exception {
        open(new TestPdf().text("a needle").text("hay").text("needle and needle"));
        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("needle", 0);
        onScreen(() -> assertThat(document().search().results().total()).isEqualTo(3));

        robot.push(KeyCode.ALT, KeyCode.H);

        onScreen(() -> assertThat(marks()).extracting(Mark::quote).containsExactly("needle", "needle", "needle"));
        Fx.run(() -> document().undo());
        onScreen(() -> assertThat(marks()).isEmpty());
    }

    @Test
    void aMarkShowsOnAPageThatIsNeverDrawn() throws Exception {
        open(new TestPdf().endless());

        robot.push(KeyCode.R)
                .drag(pointOn("1", 100, 700))
                .dropTo(pointOn("1", 300, 600))
                .push(KeyCode.ESCAPE);

        Point2D edge = pointOn("1", 200, 700);
        onScreen(() -> assertThat(IntStream.rangeClosed(-2, 2)
                        .map(down -> colourAt(edge.getX(), edge.getY() + down) & 0xFFFFFF))
                .contains(marks().get(0).colour()));
    }

    @Test
    void aShapeIsMovedResizedAndDeleted() throws Exception {
        open(new TestPdf().text(""));
        awaitRest();
        robot.push(KeyCode.R).drag(pointOn("1", 100, 700)).dropTo(pointOn("1", 200, 600));
        assertLiesAt(100, 700, 200, 600);

        robot.drag(pointOn("1", 130, 680)).dropTo(pointOn("1", 180, 700));
        assertLiesAt(150, 720, 250, 620);
        robot.drag(pointOn("1", 252, 618)).dropTo(pointOn("1", 302, 578));
        assertLiesAt(150, 720, 300, 580);
        robot.push(KeyCode.SHIFT, KeyCode.LEFT);
        assertLiesAt(140, 720, 290, 580);
        robot.push(KeyCode.DELETE);
        onScreen(() -> assertThat(marks()).isEmpty());
    }

    @Test
    void theEraserTakesOnlyTheStrokesThatItCrosses() throws Exception {
        open(new TestPdf().text(""));
        awaitRest();
        robot.push(KeyCode.D);
        robot.drag(pointOn("1", 100, 700)).dropTo(pointOn("1", 200, 700));
        robot.drag(pointOn("1", 100, 620)).dropTo(pointOn("1", 200, 600));

        robot.push(KeyCode.E).drag(pointOn("1", 150, 730)).dropTo(pointOn("1", 150, 670));

        assertLiesAt(100, 620, 200, 600);
    }

    @Test
    void typingIntoATextOrANoteIsNoShortcutAndAnEmptyTextGoes() throws Exception {
        open(new TestPdf().text("").text(""));
        awaitRest();

        robot.push(KeyCode.T).clickOn(pointOn("1", 100, 600)).push(KeyCode.ESCAPE);
        robot.push(KeyCode.T)
                .clickOn(pointOn("1", 100, 700))
                .type(KeyCode.N, KeyCode.R, KeyCode.H)
                .push(KeyCode.ESCAPE);
        robot.push(KeyCode.M)
                .clickOn(pointOn("1", 400, 760))
                .write("Why?", 0)
                .push(KeyCode.TAB)
                .write("Because.", 0)
                .push(KeyCode.ENTER);

        onScreen(() -> assertThat(document().marks().all())
                .extracting(
                        each -> each.mark().comment().text(),
                        each -> each.replies().size())
                .containsExactly(tuple("Why?", 1), tuple("nrh", 0)));
        assertThat(Fx.get(this::position)).isZero();
    }

    @Test
    void anotherProgramsCommentsAreListedFilteredAndDeleted() throws Exception {
        String note = "<</Subtype/Text/Rect[100 %d 120 %d]/T(%s)/Contents(%s)>>";
        Path file = RawPdf.withPages(
                        "",
                        "/Annots[" + note.formatted(700, 720, "Editor", "Too long") + "]",
                        "/Annots[" + note.formatted(500, 520, "Author", "<b>Résumé</b>".replace("é", "\\351")) + "]")
                .save(folder.resolve("notes.pdf"));
        open(file);

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M);
        onScreen(() -> assertThat(texts()).contains("2 annotations", "Too long", "<b>Résumé</b>"));
        robot.clickOn(Fx.get(() -> find(".comments .text-field"))).write("resume", 0);
        onScreen(() -> assertThat(texts()).contains("1 of 2 annotations").doesNotContain("Too long"));
        press("<b>Résumé</b>");
        onScreen(() -> assertThat(position()).isEqualTo(1));
        robot.push(KeyCode.DELETE);

        onScreen(() ->
                assertThat(marks()).extracting(mark -> mark.comment().text()).containsExactly("Too long"));
    }

    @Test
    void aCommentKeepsTheKeyboardAcrossTabsAndAnUndoOutOfSightIsGoneTo() throws Exception {
        open(new TestPdf().coloured(1));
        open(new TestPdf().coloured(9));
        awaitRest();
        chooseAt(pointOn("1", 100, 700), "Sticky note");
        robot.write("Why?", 0);

        robot.push(KeyCode.CONTROL, KeyCode.TAB)
                .push(KeyCode.CONTROL, KeyCode.TAB)
                .push(KeyCode.BACK_SPACE);

        onScreen(() ->
                assertThat(marks()).extracting(mark -> mark.comment().text()).containsExactly("Why"));
        robot.push(KeyCode.ESCAPE).push(KeyCode.END).push(KeyCode.SHORTCUT, KeyCode.Z);
        onScreen(() ->
                assertThat(marks()).extracting(mark -> mark.comment().text()).containsExactly(""));
        onScreen(() -> assertThat(position()).isZero());
        awaitRest();
        chooseAt(pointOn("1", 100, 700), "Delete annotation");
        onScreen(() -> assertThat(marks()).isEmpty());
    }

    @ParameterizedTest
    @EnumSource(
            value = KeyCode.class,
            names = {"D", "R", "O", "A"})
    @EnabledIf(Reader.ARE_PRESENT)
    void whatIsDrawnOnATurnedAndCroppedPageIsThereForOtherReaders(KeyCode tool) throws Exception {
        Path file = RawPdf.withPages("", "/Rotate 90/CropBox[30 40 560 800]").save(folder.resolve("turned.pdf"));
        open(file);
        Fx.run(() -> document().edit(new Edit.Turn(Positions.of(0), Rotation.HALF)));
        awaitRest();
        Area drawn = new Area(0.2, 0.1, 0.5, 0.4);

        robot.push(tool).drag(partOfPage(drawn.left(), drawn.top())).dropTo(partOfPage(drawn.right(), drawn.bottom()));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);

        onScreen(() -> assertThat(document().hasUnsavedEdits()).isFalse());
        for (Reader reader : Reader.values()) {
            Reader.assertNear(
                    Reader.inkIn(reader.draw(file, ""), new Area(0, 0, 1, 1)).orElseThrow(), drawn, 0.01, reader);
        }
    }

    private List<Mark> marks() {
        return document().marks().all().stream().map(Discussion::mark).toList();
    }

    /** In the page's own coordinates. */
    private void assertLiesAt(double left, double top, double right, double bottom) {
        onScreen(() -> {
            assertThat(marks()).hasSize(1);
            Reader.assertNear(
                    marks().get(0).figure().box(),
                    new Area(left / 595, 1 - top / 842, right / 595, 1 - bottom / 842),
                    0.005,
                    "the mark");
        });
    }

    private Point2D partOfPage(double across, double down) {
        return Fx.get(() -> {
            Node sheet = sheet(pageView(), "1");
            return sheet.localToScreen(
                    across * sheet.getLayoutBounds().getWidth(),
                    down * sheet.getLayoutBounds().getHeight());
        });
    }

    @Test
    void aCommentIsResolvedFromItsListAndTheFileSaysSoAsAReviewState() throws Exception {
        Path file = open(new TestPdf().text("words"));
        Fx.run(() -> document()
                .edit(document()
                        .marks()
                        .putting(
                                document().pages().get(0).id(),
                                Mark.create(
                                        MarkKinds.NOTE,
                                        Figure.filling(new Area(0.2, 0.2, 0.24, 0.23), 0, Rotation.NONE),
                                        0,
                                        Comment.by("A reader").saying("Too long")))));
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M);
        selectFirstComment();

        chooseOn(Fx.get(() -> find(".comments .list-view")), Point2D.ZERO, "Resolve");
        press("Hide resolved");
        onScreen(() -> assertThat(texts()).contains("0 of 1 annotation"));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(document().hasUnsavedEdits()).isFalse());
        assertThat(Qpdf.everythingIn(file)).contains("/StateModel", "Review", "Completed", "/IRT");

        open(Files.copy(file, folder.resolve("copy.pdf")));
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M);
        selectFirstComment();
        onScreen(() -> assertThat(texts()).contains("Page 1 · Note · A reader · Resolved"));
        pressNamed(".mark-card", "Resolve");
        onScreen(() -> assertThat(document().marks().all())
                .singleElement()
                .matches(found -> !found.isResolved() && found.replies().size() == 2));
    }

    @Test
    void anyColourCanBeChosenAndIsRemembered() throws Exception {
        open(new TestPdf().text("words"));
        robot.push(KeyCode.SHORTCUT, KeyCode.M).push(KeyCode.R);

        pressNamed(".mark-bar", "More colours");
        Fx.run(() -> {
            ColorPicker picker = (ColorPicker) find(".mark-bar .color-picker");
            assertThat(picker.isShowing()).isTrue();
            picker.setValue(Color.web("#008080"));
            picker.hide();
        });
        robot.drag(pointOn("1", 100, 700)).dropTo(pointOn("1", 300, 600));

        onScreen(() -> assertThat(marks()).extracting(Mark::colour).containsExactly(0x008080));
        Fx.run(() -> assertThat(preferences.get("rectangleColour")).contains("#008080"));
    }

    private void selectFirstComment() {
        onScreen(() -> {
            ListView<?> list = (ListView<?>) find(".comments .list-view");
            assertThat(list.getItems()).isNotEmpty();
            list.getSelectionModel().selectFirst();
        });
    }
}
