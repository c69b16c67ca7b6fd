package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.save.SaveActions;
import dev.riffle.jobs.Rank;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Scans;
import dev.riffle.testing.TestPdf;
import dev.riffle.view.TextClipboard;
import dev.riffle.view.thumbnail.Overview;
import java.nio.file.Path;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(Scans.CAN_BE_READ)
class ScansTest extends WindowFixture {
    @Test
    void aDragRecognisesThatPageAloneAndSelectsItsWordsWithoutAnEdit() throws Exception {
        open(new TestPdf().scanOf(Rotation.NONE, "", Scans.statement()).scanOf(Rotation.NONE, "", "Unasked"));
        awaitRest();
        Fx.run(() -> TextClipboard.put(""));

        robot.drag(pointOn("1", 60, 764)).dropTo(pointOn("1", 152, 764));

        onScreen(() -> assertThat(highlights("selected-text")).isNotEmpty());
        robot.push(KeyCode.SHORTCUT, KeyCode.C);
        onScreen(() ->
                assertThat(Clipboard.getSystemClipboard().getString()).isEqualToIgnoringWhitespace("The statement"));
        awaitRest();
        assertThat(Fx.get(() ->
                        document().text().wordsOn(document().pages().get(1).id())))
                .isEmpty();
        assertThat(Fx.get(() -> document().hasUnsavedEdits())).isFalse();
    }

    @Test
    void scrollingAwayOrEscGivesUpAPageThatNeverEnds() throws Exception {
        open(new TestPdf().endless().coloured(9));
        onScreen(() -> assertThat(document().renderer().pagesInView()).isNotEmpty());
        Fx.run(() -> document().recognition().pointAt(document().pages().get(0).id()));
        onScreen(() -> assertThat(recognising()).isOne());
        robot.push(KeyCode.END);
        onScreen(() -> assertThat(recognising()).isZero());

        robot.push(KeyCode.HOME).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.U);
        onScreen(() -> assertThat(recognising()).isPositive());
        robot.push(KeyCode.ESCAPE);
        onScreen(() -> assertThat(texts()).contains("Not all text was recognised: it was stopped."));
        onScreen(() -> assertThat(recognising()).isZero());
    }

    @Test
    void markingHitsRecognisesTheScans() throws Exception {
        open(new TestPdf().text("Quillfeather typed").scanOf(Rotation.NONE, "", Scans.statement()));
        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("quillfeather", 0);
        onScreen(() -> assertThat(texts()).contains("1 of 1", "1 page without text"));
        pressNamed(".find-bar", "Search options");
        chooseInMenu("Mark all matches for redaction");
        onScreen(() -> assertThat(texts()).contains("Marked 2 hits on the pages."));
        press("Review");
        onScreen(() -> assertThat(texts()).contains("2 annotations", "Quillfeather"));
        Path out = folder.resolve("out.pdf");
        Fx.run(() -> new SaveActions(window.context()).redact(pane(), false, out));

        onScreen(() -> assertThat(document().file()).isEqualTo(out));
        assertThat(Programs.say("pdftotext", out, "-"))
                .contains("typed", "taken in March")
                .doesNotContain("Quill");
    }

    private long recognising() {
        return document().context().jobs().all().stream()
                .filter(job -> job.rank() == Rank.RECOGNITION)
                .count();
    }

    @Test
    void blankPagesAreShownToBeDeletedAndThenAllAreShownAgain() throws Exception {
        open(new TestPdf().text("one").text().text("three").text());
        press("Edit pages");
        press("More");
        chooseInMenu("Blank pages");
        onScreen(() -> assertThat(sheets(pane().overview().orElseThrow())).hasSize(2));
        awaitRest();

        press("Select all");
        pressNamed(".overview-bar", "Delete pages");

        onScreen(() -> {
            assertThat(document().pages().stream())
                    .map(page -> page.id().index())
                    .containsExactly(0, 2);
            assertThat(pane().overview().orElseThrow().filterProperty().get()).isEqualTo(Overview.Filter.ALL);
        });
    }
}
