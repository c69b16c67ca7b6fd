package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.desktop.FinderFiles;
import dev.riffle.app.desktop.OpenRequest;
import dev.riffle.app.tab.Sidebar;
import dev.riffle.app.tab.ViewOptions;
import dev.riffle.document.Document;
import dev.riffle.document.state.Milestone;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class DesktopTest extends WindowFixture {
    @Test
    void aWindowStartsWithoutControlsButWithRoomForThem() throws Exception {
        Path file = new TestPdf().coloured(9).save(folder.resolve("a.pdf"));

        reopenWith(() -> {
            window.show(Document.open(file, journals(), loop), new OpenRequest(List.of(file), OptionalInt.of(4)));
            assertThat(stage.getScene().getRoot().lookupAll("*")).noneMatch(Control.class::isInstance);
        });

        onScreen(() -> assertThat(texts()).contains("of 9"));
        awaitRest();
        Fx.run(() -> {
            assertThat(position()).isEqualTo(4);
            assertThat(List.of(
                            inScene(pageView()).getMinX(), inScene(pageView()).getMinY()))
                    .containsExactly(
                            Sidebar.room(new ViewOptions(preferences)).prefWidth(-1),
                            find(".bars").minHeight(-1));
        });
    }

    @Test
    void theControlsAreCalledForOnceThePageHasPixels() throws Exception {
        Path file = new TestPdf().coloured(1).save(folder.resolve("a.pdf"));
        CompletableFuture<Boolean> hadPixels = new CompletableFuture<>();

        Fx.run(() -> {
            window.open(List.of(file));
            new PageFirst(
                    stage.getScene(),
                    document(),
                    () -> hadPixels.complete(pageView().flow().hasPixels()),
                    javafx.util.Duration.hours(1));
        });

        assertThat(hadPixels.get()).isTrue();
    }

    @Test
    void keysThatComeBeforeTheControlsAreNotLost() throws Exception {
        Path file = new TestPdf().coloured(50).save(folder.resolve("a.pdf"));
        Document document = Fx.get(() -> Document.open(file, journals(), loop));
        Conditions.reaching(document, Milestone.TRIED).get();

        reopenWith(() -> {
            window.show(document, new OpenRequest(List.of(file), OptionalInt.empty()));
            boolean mac = System.getProperty("os.name").startsWith("Mac");
            Stream.of(
                            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.L, false, !mac, false, mac),
                            new KeyEvent(KeyEvent.KEY_TYPED, "4", "", KeyCode.UNDEFINED, false, false, false, false),
                            new KeyEvent(KeyEvent.KEY_TYPED, "2", "", KeyCode.UNDEFINED, false, false, false, false),
                            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false))
                    .forEach(key -> stage.getScene().getFocusOwner().fireEvent(key));
        });

        onScreen(() -> assertThat(position()).isEqualTo(41));
    }

    @Test
    void aRightClickBeforeTheControlsHasItsMenu() throws Exception {
        Path file = new TestPdf().coloured(3).save(folder.resolve("a.pdf"));
        Document document = Fx.get(() -> Document.open(file, journals(), loop));
        Conditions.reaching(document, Milestone.TRIED).get();

        reopenWith(() -> {
            window.show(document, new OpenRequest(List.of(file), OptionalInt.empty()));
            pageView()
                    .fireEvent(new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 5, 5, 5, 5, false, null));
        });
        chooseInMenu("Find…");

        onScreen(() -> assertThat(pane().tab().isFinding()).isTrue());
    }

    @Test
    void aFirstPageThatNeverEndsDoesNotKeepTheControlsAway() throws Exception {
        Path file = new TestPdf().endless().save(folder.resolve("a.pdf"));

        reopenWith(() -> window.show(
                Document.open(file, journals(), loop), new OpenRequest(List.of(file), OptionalInt.empty())));

        onScreen(() -> assertThat(texts()).contains("of 1", "Rendering page 1…"));
    }

    @Test
    void aLaterStartGivesATabAtItsPageOrGoesToTheTabThatHasTheFile() throws Exception {
        Path first = open(new TestPdf().coloured(9));
        Path second = new TestPdf().coloured(5).save(folder.resolve("second.pdf"));

        robot.push(KeyCode.SHORTCUT, KeyCode.E);
        onScreen(() -> assertThat(texts()).contains("Export"));
        assertThat(Fx.get(() -> window.receive(new OpenRequest(List.of(second), OptionalInt.of(2))))
                        .get())
                .isTrue();
        onScreen(() -> assertThat(texts()).doesNotContain("Export"));
        onScreen(() -> assertThat(List.of(document().file(), position())).containsExactly(second, 2));
        assertThat(Fx.get(() -> window.receive(new OpenRequest(List.of(first), OptionalInt.of(6))))
                        .get())
                .isTrue();

        onScreen(() -> assertThat(List.of(document().file(), position())).containsExactly(first, 6));
        Fx.run(() -> assertThat(window.tabs().all()).hasSize(2));
    }

    @Test
    void aWindowOpensWhereTheLastWasLeft() {
        Fx.run(() -> {
            stage.setX(40);
            stage.setY(30);
            stage.setWidth(900);
            stage.setHeight(500);
        });
        onScreen(() -> assertThat(stage.getScene().getWidth()).isEqualTo(900));

        reopenWith(() -> window.show());

        onScreen(() -> assertThat(bounds()).isEqualTo(new Rectangle2D(40, 30, 900, 500)));
    }

    @Test
    void aWindowThatWasOnAScreenThatIsGoneComesBackWhole() {
        Fx.run(stage::close);
        Fx.run(() -> preferences.set("window", "3000 -900 2500 700"));

        reopenWith(() -> window.show());

        onScreen(() -> assertThat(bounds()).isEqualTo(new Rectangle2D(0, 0, 1280, 700)));
    }

    @Test
    void aPipedDocumentIsNotRememberedAndItsExportsGoToTheWorkingFolder() throws Exception {
        Path file = new TestPdf().coloured(2).save(folder.resolve("a.pdf"));
        Path kept = KeptFiles.keep(new ByteArrayInputStream(Files.readAllBytes(file)), KeptFiles.STANDARD_INPUT);
        startOpening(kept);
        awaitRest();

        robot.push(KeyCode.SHORTCUT, KeyCode.E);

        onScreen(() -> assertThat(stage.getScene().getRoot().lookupAll(".form .text-field"))
                .extracting(field -> ((TextField) field).getText())
                .contains(Path.of("standard input pages").toAbsolutePath().toString()));
        Fx.run(() -> assertThat(stage.getTitle()).startsWith("standard input"));
        Fx.get(() -> window.tabs().closeAll()).get();
        Fx.run(() -> assertThat(preferences.recent()).isEmpty());
        assertThat(kept).doesNotExist();
    }

    private void reopenWith(Runnable show) {
        Fx.run(() -> {
            stage.close();
            stage = new Stage();
            window = new ViewerWindow(stage, loop, preferences, journals(), () -> folder);
            show.run();
        });
    }

    private Rectangle2D bounds() {
        return new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
    }

    @Test
    void filesThatComeAsTheFindersEventsOpen() throws Exception {
        Path file = new TestPdf().coloured(1).save(folder.resolve("from the finder.pdf"));

        Fx.run(() -> {
            com.sun.glass.ui.Application glass = com.sun.glass.ui.Application.GetApplication();
            com.sun.glass.ui.Application.EventHandler before = glass.getEventHandler();
            FinderFiles.deliverTo(window::open);
            glass.getEventHandler()
                    .handleOpenFilesAction(glass, 0, new String[] {"dev.riffle.cli.Main", file.toString()});
            glass.setEventHandler(before);
        });

        onScreen(() -> assertThat(window.tabs().all())
                .singleElement()
                .matches(pane -> pane.document().pages().count() == 1));
    }
}
