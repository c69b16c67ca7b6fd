package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.layout.ReadersBookmark;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What the window keeps out of the reader's way, and what it keeps for them. */
class CalmWindowTest extends WindowFixture {
    @Test
    void aBookmarkChangesNoFileFollowsItsPageAndOutlastsTheRecentFiles() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        goTo("3");
        robot.push(KeyCode.SHORTCUT, KeyCode.B);
        press("Show bookmarks");
        onScreen(() -> {
            assertThat(texts()).contains("My bookmarks", "Page 3");
            assertThat(document().hasUnsavedEdits()).isFalse();
        });

        Fx.run(() -> document().edit(new Edit.Delete(Positions.of(List.of(0)))));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Saved 4 pages")));
        Fx.run(() -> window.tabs().close(pane().tab()));
        Fx.run(preferences::clearRecent);
        restart();
        open(file);
        robot.push(KeyCode.B);

        onScreen(() -> {
            assertThat(position()).isEqualTo(1);
            assertThat(strip().lookupAll(".ribbon").stream().filter(WindowFixture::isShown))
                    .hasSize(1);
        });
    }

    @Test
    void anotherPanelLeavesTheZoomAsItIs() throws Exception {
        open(new TestPdf().coloured(2));
        awaitRest();
        String before = Fx.get(this::zoomShown);

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);

        onScreen(() -> {
            assertThat(texts()).contains("This document has no outline.");
            assertThat(zoomShown()).isEqualTo(before);
        });
    }

    @Test
    void aHighlightShowsThatItHasACommentWithoutBeingPointedAt() throws Exception {
        String highlight =
                "<</Subtype/Highlight/Rect[100 %1$d 300 %2$d]/QuadPoints[100 %2$d 300 %2$d 100 %1$d 300 %1$d]%3$s>>";
        open(RawPdf.withPages(
                        "",
                        "/Annots[" + highlight.formatted(700, 715, "/Contents(Why?)")
                                + highlight.formatted(650, 665, "") + "]")
                .save(folder.resolve("a.pdf")));
        Point2D corner = pointOn("1", 300, 715);

        onScreen(() -> assertThat(highlights("comment-signs"))
                .singleElement()
                .matches(sign -> sign.getHeight() < 15 && sign.contains(corner)));
    }

    @Test
    void aSecondNoticeFoldsTheFirstAwayUntilItIsAskedFor() throws Exception {
        open(RawPdf.withPages(
                        "/AcroForm<</Fields[<</FT/Tx/T(a)>>]>>",
                        "/Annots[<</Subtype/Widget/FT/Tx/T(b)/Rect[50 50 200 70]>>]",
                        "/Annots[<</Subtype/Redact/Rect[50 700 200 720]>>]")
                .save(folder.resolve("a.pdf")));
        onScreen(() -> assertThat(texts()).contains("This file has a form."));

        robot.push(KeyCode.N);

        onScreen(() ->
                assertThat(texts()).anyMatch(text -> text.contains("redact")).doesNotContain("This file has a form."));
        pressNamed(".status-area", "Show 1 notice");
        onScreen(() -> assertThat(texts()).contains("This file has a form."));
    }

    @Test
    void theStartPageHasCoversAndSaysWhatBecameOfAFile() throws Exception {
        Path gone = open(new TestPdf().coloured(1));
        open(new TestPdf().filled(TestPdf.RED).coloured(2));
        goTo("2");
        awaitRest();
        Fx.run(() -> List.copyOf(window.tabs().all()).forEach(window.tabs()::close));
        Files.delete(gone);

        restart();

        onScreen(() -> {
            assertThat(texts()).contains("Page 2 of 3", "Moved, deleted or unreadable");
            assertThat(colourAt(find(".cover .image-view"), 0.5, 0.5)).isEqualTo(TestPdf.RED);
        });
        eventually(() -> assertThat(Engines.alive()).isEmpty());
    }

    @Test
    void bookmarksOutlastAShorterVersionOfTheFile() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        Fx.run(() -> document()
                .bookmarks()
                .restore(List.of(new ReadersBookmark(2, 0, "a"), new ReadersBookmark(4, 0, "b"))));
        for (int pages : List.of(1, 6)) {
            new TestPdf().coloured(pages).save(file);
            onScreen(() -> assertThat(document().pages().count()).isEqualTo(pages));
        }
        onScreen(() -> assertThat(document().bookmarks().all())
                .map(ReadersBookmark::position)
                .containsExactly(2, 4));
    }
}
