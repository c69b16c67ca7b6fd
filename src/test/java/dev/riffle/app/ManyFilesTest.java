package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.app.actions.Action;
import dev.riffle.app.find.FilesPane;
import dev.riffle.document.text.Hit;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.junit.jupiter.api.Test;

class ManyFilesTest extends WindowFixture {
    @Test
    void allTabsAreSearchedAsTheyAreShownAndAHitOpensItsPage() throws Exception {
        Path first = open(new TestPdf().text("order 11").coloured(3).text("order 12", "order 13"));
        open(new TestPdf().text("order 14").text("nothing"));
        Fx.run(() -> document().edit(new Edit.Delete(Positions.of(0))));

        robot.push(KeyCode.SHORTCUT, KeyCode.F).push(KeyCode.ALT, KeyCode.E).write("order (1", 0);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.contains("missing closing )")));
        robot.write("[234])", 0);
        pressNamed(".find-bar", "Search options");
        chooseInMenu(Action.FIND_IN_FILES.title);
        onScreen(() -> assertThat(texts()).contains("2 files searched. 2 matches in 1 file."));
        Fx.nextFrame(stage.getScene());
        robot.clickOn(Fx.get(() -> Collections.max(
                find(".files-pane").lookupAll(".hit"),
                Comparator.comparing(hit -> inScene(hit).getMinY()))));

        onScreen(() -> {
            assertThat(document().file()).isEqualTo(first);
            assertThat(document().search().current()).hasValue(new Hit(4, 1));
            assertThat(highlights("current-hit")).isNotEmpty();
        });
    }

    @Test
    void aFolderIsSearchedPastALockedFileAndEscStopsIt() throws Exception {
        Path files = Files.createDirectory(folder.resolve("files"));
        new TestPdf().text("needle").locked("key").save(files.resolve("a.pdf"));
        Path found = new TestPdf().text("hay").text("a needle").save(files.resolve("b.pdf"));
        new TestPdf().slowToLoad().save(files.resolve("c.pdf"));

        robot.push(KeyCode.ALT, KeyCode.F).write("needle", 0);
        Fx.run(() -> ((FilesPane) find(".files-pane")).searchIn(Optional.of(files)));
        onScreen(() -> assertThat(texts())
                .contains("b.pdf", "a.pdf", "Skipped: it needs a password", "Searching file 3 of 3…"));
        robot.push(KeyCode.ESCAPE);
        eventually(() -> assertThat(Engines.alive()).isEmpty());
        robot.clickOn(Fx.get(() -> find(".files-pane .hit")));

        onScreen(() -> {
            assertThat(document().file()).isEqualTo(found);
            assertThat(position()).isOne();
        });
    }

    @Test
    void aRowOfHitsEndsBetweenTwoLines() throws Exception {
        open(new TestPdf().text("WWWWW ".repeat(6) + "needle" + " WWWWW".repeat(6)));
        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("needle", 0).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);

        onScreen(() -> {
            TextFlow row = (TextFlow) find(".list-cell .hit").getParent();
            assertThat(((Text) find(".list-cell .hit")).getFill())
                    .isNotEqualTo(((Text) find(".list-cell .context")).getFill());
            double line = find(".list-cell .hit").getLayoutBounds().getHeight();
            assertThat(row.getClip().getLayoutBounds().getHeight())
                    .isCloseTo(3 * line, within(1.0))
                    .isLessThan(((Region) row.getParent()).getHeight());
        });
    }
}
