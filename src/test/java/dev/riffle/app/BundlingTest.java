package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.actions.Action;
import dev.riffle.app.edit.InsertActions;
import dev.riffle.app.save.SaveActions;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Rank;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Page;
import dev.riffle.model.PageKey;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Area;
import dev.riffle.protocol.ReadText;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** Putting a bundle together in the window. */
class BundlingTest extends WindowFixture {
    @Test
    void pagesAreMovedCopiedAndCutWithinATabAndIntoAnother() throws Exception {
        open(new TestPdf().text("other"));
        open(new TestPdf().text("a").text("b").text("c").text("d"));
        select("1");
        robot.push(KeyCode.SHORTCUT, KeyCode.J).write("3", 0).push(KeyCode.ENTER);
        robot.push(KeyCode.END)
                .push(KeyCode.SHORTCUT, KeyCode.X)
                .push(KeyCode.HOME)
                .push(KeyCode.SHORTCUT, KeyCode.V);
        assertPages("b", "d", "c", "a");

        select("1-2");
        robot.push(KeyCode.SHORTCUT, KeyCode.C).push(KeyCode.END).push(KeyCode.SHORTCUT, KeyCode.V);
        assertPages("b", "d", "c", "a", "b", "d");
        select("3,5");
        robot.push(KeyCode.SHORTCUT, KeyCode.X)
                .push(KeyCode.CONTROL, KeyCode.TAB)
                .push(KeyCode.SHORTCUT, KeyCode.V);
        assertPages("other", "c", "b");
        robot.push(KeyCode.ALT, KeyCode.B);
        assertPages("other", "c", "", "b");
        robot.push(KeyCode.CONTROL, KeyCode.TAB);
        assertPages("b", "d", "a", "d");
        select("3");
        robot.push(KeyCode.CONTROL, KeyCode.TAB).push(KeyCode.CONTROL, KeyCode.TAB);
        onScreen(() ->
                assertThat(pane().overview().orElseThrow().selection().stream()).containsExactly(2));
        // The copy that the clipboard holds goes with the next cut.
        robot.push(KeyCode.HOME).push(KeyCode.SHORTCUT, KeyCode.X);
    }

    @Test
    void theStripSelectsSeveralPagesAndDragsThemToAGapAndToAnotherTab() throws Exception {
        open(new TestPdf().text("other"));
        open(new TestPdf().text("a").text("b").text("c").text("d"));
        Fx.run(() -> window.context().options().sidebarWidth.set(300));
        onScreen(() -> assertThat(inScene(sheet(strip(), "2")).getMinY())
                .isEqualTo(inScene(sheet(strip(), "1")).getMinY()));

        robot.clickOn(thumbnail("1", 0.5))
                .press(KeyCode.SHORTCUT)
                .clickOn(thumbnail("3", 0.5))
                .release(KeyCode.SHORTCUT);
        robot.drag(thumbnail("3", 0.5)).moveTo(thumbnail("4", 0.5)).dropTo(thumbnail("4", 0.9));
        assertPages("b", "d", "a", "c");

        robot.drag(thumbnail("4", 0.5)).moveTo(thumbnail("2", 0.5)).dropTo(Fx.get(() -> find(".document-tab")));
        assertPages("other", "a", "c");
        robot.push(KeyCode.CONTROL, KeyCode.TAB);
        robot.clickOn(thumbnail("1", 0.5)).push(KeyCode.DELETE);
        assertPages("d", "a", "c");
        press("Undo");
        assertPages("b", "d", "a", "c");
    }

    private Point2D thumbnail(String name, double across) {
        onScreen(() -> assertThat(sheet(strip(), name)).isNotNull());
        return Fx.get(() -> {
            Bounds box = sheet(strip(), name).localToScreen(sheet(strip(), name).getLayoutBounds());
            return new Point2D(box.getMinX() + across * box.getWidth(), box.getCenterY());
        });
    }

    @Test
    void anInsertedFileHasATitleThatSelectsItsPagesAndRepeatedLabelsShowTheirPlaces() throws Exception {
        open(new TestPdf().coloured(2).frontMatter(1));
        Path exhibit = new TestPdf().coloured(3).frontMatter(1).save(folder.resolve("Exhibit.pdf"));
        robot.push(KeyCode.F8);
        Fx.run(() -> new InsertActions(window.context()).insert(pane(), List.of(exhibit), 2));
        onScreen(() -> assertThat(texts()).contains("i (#1)", "i (#3)", "2"));
        robot.push(KeyCode.HOME);

        press("Exhibit");

        onScreen(() ->
                assertThat(pane().overview().orElseThrow().selection().stream()).containsExactly(2, 3, 4));
    }

    @Test
    void bookmarksAreAddedRenamedNestedDraggedAndDeleted() throws Exception {
        open(new TestPdf().coloured(5));
        for (String title : List.of("One", "Two", "Three")) {
            robot.push(KeyCode.ALT, KeyCode.SHIFT, KeyCode.B);
            onScreen(() ->
                    assertThat(find(".bookmark-bar .text-field").isFocused()).isTrue());
            robot.write(title, 0).push(KeyCode.ENTER);
            Fx.run(() -> pageView().navigator().turnPages(1));
        }
        pressNamed(".bookmark-bar", "Indent");
        assertBookmarks("One", "Two", " Three");

        robot.drag("One").dropTo("Three");
        assertBookmarks("Two", " Three", "  One");
        robot.push(KeyCode.ALT, KeyCode.LEFT)
                .push(KeyCode.ALT, KeyCode.UP)
                .push(KeyCode.F2)
                .write("First", 0)
                .push(KeyCode.ENTER);
        assertBookmarks("Two", " First", " Three");
        robot.push(KeyCode.DELETE);
        assertBookmarks("Two", " Three");
    }

    @Test
    void batesNumbersShowInThePreviewAndThenOnThePages() throws Exception {
        open(new TestPdf().text("").text(""));
        robot.push(KeyCode.ALT, KeyCode.N);
        onScreen(() ->
                ((ChoiceBox<?>) find(".form .choice-box")).getSelectionModel().selectLast());

        robot.clickOn(Fx.get(() -> find(".form .text-field"))).write("ABC", 0);

        onScreen(() -> assertThat(textsIn(find(".print-preview"))).contains("ABC000001"));
        assertThat(Fx.get(() -> textsIn(pageView()))).doesNotContain("ABC000001");
        press("Apply");
        onScreen(() -> assertThat(textsIn(strip())).contains("ABC000001", "ABC000002"));
    }

    @Test
    void combinedFilesGetAnIndexThatFollowsTheirPagesAndIsOfferedAgainAfterASave() throws Exception {
        List<Path> files = List.of(
                new TestPdf().text("a").text("b").save(folder.resolve("Claim.pdf")),
                new TestPdf().text("c").save(folder.resolve("Reply.pdf")));
        Fx.run(() -> new InsertActions(window.context()).combine(files));
        onScreen(() ->
                assertThat(texts()).contains("Claim", "Reply").anyMatch(text -> text.contains("Claim combined.pdf")));

        Fx.run(() -> window.context().commands().run(Action.INDEX));
        press("Apply");
        assertIndex("Claim 2", "Reply 4");
        Fx.run(() -> document().edit(new Edit.Move(Positions.of(3), 1)));
        assertIndex("Reply 2", "Claim 3");
        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        assertIndex("Claim 2", "Reply 4");

        Path bundle = folder.resolve("bundle.pdf");
        Fx.run(() -> new SaveActions(window.context())
                .saveTo(pane(), bundle, () -> document().reloader().reload()));
        onScreen(() -> assertThat(document().workingCopy().files()).hasSize(1));
        Fx.run(() -> document().edit(new Edit.Crop(Map.of(new PageKey(0, 1), new Area(0, 0, 1, 0.5)))));
        onScreen(() -> assertThat(texts()).contains("Renumber…"));
        Fx.run(() -> new InsertActions(window.context()).insert(pane(), files.subList(1, 2), 1));
        onScreen(() -> assertThat(document().pages().count()).isEqualTo(5));
        press("Renumber…");
        press("Apply");
        assertIndex("Reply 2", "Claim 3", "Reply 5");
        onScreen(() -> {
            assertThat(document().pages().count()).isEqualTo(5);
            assertThat(document().pages().get(2).edits().content().losesStamps())
                    .isTrue();
        });
    }

    private void assertIndex(String... lines) {
        onScreen(() -> assertThat(document()
                        .pages()
                        .get(0)
                        .edits()
                        .content()
                        .index()
                        .map(IndexSheet::lines)
                        .orElse(List.of()))
                .map(line -> line.title() + " " + line.number())
                .containsExactly(lines));
    }

    private void select(String pages) {
        robot.push(KeyCode.ALT, KeyCode.S);
        onScreen(() -> assertThat(((TextField) find(".form .text-field")).getSelectedText())
                .isNotEmpty());
        robot.write(pages, 0).push(KeyCode.ENTER);
    }

    private void assertPages(String... words) throws Exception {
        onScreen(() -> assertThat(document().pages().count()).isEqualTo(words.length));
        CompletableFuture<List<String>> read = new CompletableFuture<>();
        Fx.run(() -> {
            Contents contents = document().workingCopy().contents();
            String[] found = new String[words.length];
            IntStream.range(0, words.length).forEach(at -> {
                Page page = contents.pages().get(at);
                document()
                        .context()
                        .questions()
                        .ask(
                                "test",
                                contents,
                                page.id(),
                                Rank.ANSWER,
                                new ReadText(page.content()),
                                text -> {
                                    found[at] = text;
                                    if (Arrays.stream(found).allMatch(Objects::nonNull)) {
                                        read.complete(List.of(found));
                                    }
                                },
                                reason -> read.completeExceptionally(new AssertionError(reason)));
            });
        });
        assertThat(read.get()).containsExactly(words);
    }

    private void assertBookmarks(String... rows) {
        onScreen(() -> assertThat(document().outline().get().orElseThrow().entries())
                .map(entry -> " ".repeat(entry.depth()) + entry.title())
                .containsExactly(rows));
    }

    private static List<String> textsIn(Node view) {
        return view.lookupAll(".marks Text").stream()
                .map(node -> ((Text) node).getText())
                .toList();
    }
}
