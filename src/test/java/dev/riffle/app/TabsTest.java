package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.actions.Action;
import dev.riffle.app.compare.CompareActions;
import dev.riffle.document.Document;
import dev.riffle.jobs.EngineStartup;
import dev.riffle.model.layout.Anchor;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class TabsTest extends WindowFixture {
    @Test
    void onlyTheTabInFrontHasEngines() throws Exception {
        List<Path> files = new ArrayList<>();
        for (int colour : List.of(TestPdf.RED, TestPdf.GREEN, TestPdf.BLUE)) {
            files.add(new TestPdf().filled(colour).save(folder.resolve(colour + ".pdf")));
        }
        Fx.run(() -> window.open(files));
        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(TestPdf.RED));
        List<ProcessHandle> firstTabs = Engines.alive();
        assertThat(Engines.privateCopies()).hasSize(1);

        robot.push(KeyCode.CONTROL, KeyCode.TAB);

        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(TestPdf.GREEN));
        eventually(() -> assertThat(firstTabs).noneMatch(ProcessHandle::isAlive));
    }

    @Test
    void onlyTheFirstAndTheLastOfSeveralQuickStepsStartAnything() throws Exception {
        List<Path> files = new ArrayList<>();
        for (int index = 0; index < 6; index++) {
            files.add(new TestPdf().filled(TestPdf.colourOf(index)).save(folder.resolve(index + ".pdf")));
        }
        Fx.run(() -> window.open(files));
        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(0)));

        Fx.run(() -> IntStream.range(0, 5).forEach(step -> window.tabs().step(1)));

        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(5)));
        assertThat(Fx.get(() -> window.tabs().all().subList(2, 5).stream()
                        .map(pane -> pane.document().report().started())
                        .toList()))
                .containsOnly(0L);
    }

    @Test
    void aboutSaysHowEnginesAreConfined() {
        String confinement = EngineStartup.describeConfinement();

        robot.push(KeyCode.SHIFT, KeyCode.F1);

        onScreen(() -> assertThat(texts()).anyMatch(text -> text.endsWith(confinement)));
    }

    @Test
    void aFileReopensWhereItWasLeftUntilTheRecentFilesAreCleared() throws Exception {
        Path file = open(new TestPdf().coloured(20));
        goTo("12");
        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT1)
                .push(KeyCode.DOWN)
                .push(KeyCode.DOWN)
                .push(KeyCode.DOWN);
        Anchor place = Fx.get(() -> pageView().navigator().place().orElseThrow());

        robot.push(KeyCode.SHORTCUT, KeyCode.W);
        press(file.getFileName().toString());

        onScreen(() -> assertThat(window.tabs()
                        .current()
                        .flatMap(pane -> pane.pageView().navigator().place()))
                .hasValue(place));
        onScreen(() -> assertThat(zoomShown()).isEqualTo("100%"));
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DELETE);
        press("Clear");
        robot.push(KeyCode.SHORTCUT, KeyCode.W);
        onScreen(() -> assertThat(texts())
                .contains("Open a PDF")
                .doesNotContain(file.getFileName().toString()));
    }

    @Test
    void everyActionHasAKeyAMenuItemAndALineUnderF1() throws Exception {
        open(new TestPdf().coloured(1));
        robot.push(KeyCode.SHORTCUT, KeyCode.F).push(KeyCode.F1);

        onScreen(() -> assertThat(Action.values())
                .allSatisfy(action -> assertThat(texts()).contains(action.title.replace("…", ""), action.keyText())));
        assertThat(Arrays.stream(Action.values()).map(Action::keyText))
                .doesNotHaveDuplicates()
                .doesNotContain("");
        Fx.run(() -> assertThat(Stream.of(".button", ".toggle-button", ".text-field")
                        .flatMap(kind -> stage.getScene().getRoot().lookupAll(kind).stream()))
                .isNotEmpty()
                .allMatch(control -> control.getAccessibleText() != null));

        robot.push(KeyCode.ESCAPE).push(KeyCode.F10);
        onScreen(() -> assertThat(Window.getWindows().stream()
                        .filter(ContextMenu.class::isInstance)
                        .flatMap(menu -> ((ContextMenu) menu).getItems().stream())
                        .flatMap(TabsTest::leavesOf)
                        .map(MenuItem::getText))
                .containsAll(Arrays.stream(Action.values())
                        .filter(action -> action != Action.MENU)
                        .map(action -> action.title)
                        .toList()));
    }

    private static Stream<MenuItem> leavesOf(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(TabsTest::leavesOf) : Stream.of(item);
    }

    @Test
    void nothingKeepsATabThatHasBeenUsedAndClosed() throws Exception {
        Path kept = open(new TestPdf().coloured(1));
        open(new TestPdf().text("some words").coloured(3));
        WeakReference<Document> closed = Fx.get(() -> new WeakReference<>(document()));
        for (Action action : List.of(
                Action.SELECT_ALL,
                Action.FIND,
                Action.OUTLINE,
                Action.COMMENTS,
                Action.PEN,
                Action.MEASURE_LENGTH,
                Action.SPLIT,
                Action.OTHER_PANE,
                Action.OVERVIEW)) {
            Fx.run(() -> window.context().commands().run(action));
            Fx.nextFrame(stage.getScene());
        }
        Fx.run(() -> new CompareActions(window.context()).compare(pane(), kept));
        onScreen(() -> assertThat(document().changes().comparison().isEmpty()).isFalse());

        Fx.run(() -> window.context().commands().run(Action.CLOSE_TAB));

        eventually(() -> {
            Fx.run(() -> stage.getScene().snapshot(null));
            System.gc();
            assertThat(closed.get()).isNull();
        });
    }
}
