package dev.riffle.app;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.actions.Action;
import dev.riffle.app.settings.OpenTabs;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.state.Milestone;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.Forms;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.junit.jupiter.api.Test;

/** What the window does with input that comes while a file opens, or a long file's later pages are being sized. */
class LongOpeningTest extends WindowFixture {
    private static final int PAGES = 4500;
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    @Test
    void keysWaitAndThenRunInOrder() throws Exception {
        whileSizing(() -> send(shortcut(KeyCode.L), typed("4"), typed("2"), pressed(KeyCode.ENTER)));

        onScreen(() -> assertThat(position()).isEqualTo(41));
    }

    @Test
    void escDropsTheKeysThatWait() throws Exception {
        whileSizing(() -> send(
                shortcut(KeyCode.L), shortcut(KeyCode.F), typed("x"), pressed(KeyCode.ESCAPE), pressed(KeyCode.N)));

        onScreen(() -> assertThat(position()).isEqualTo(1));
        assertThat(Fx.get(() -> pane().tab().isFinding())).isFalse();
    }

    @Test
    void droppedKeysAreMentioned() throws Exception {
        CompletableFuture<List<String>> said = new CompletableFuture<>();

        whileSizing(() -> {
            send(shortcut(KeyCode.L), pressed(KeyCode.ESCAPE));
            stage.getScene().getRoot().applyCss();
            said.complete(List.copyOf(texts()));
        });

        assertThat(said.get(Conditions.PATIENCE.toSeconds(), SECONDS)).anyMatch(text -> text.endsWith("were ignored."));
    }

    @Test
    void theMouseCannotTakeWaitingKeysToAnotherPage() throws Exception {
        whileSizing(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            send(shortcut(KeyCode.L), pressed(KeyCode.ENTER), pressed(KeyCode.F8), pressed(KeyCode.DELETE));
            wheel(pageView(), 400, 300, 9000, false);
            pressLowInTheStrip();
        });

        onScreen(() -> assertThat(document().pages().count()).isEqualTo(PAGES - 1));
        assertThat(Fx.get(() -> document().pages().get(0).id().index())).isEqualTo(1);
    }

    @Test
    void theWheelAndTheThumbnailsWorkWhileNoKeyWaits() throws Exception {
        CompletableFuture<List<Integer>> reached = new CompletableFuture<>();

        whileSizing(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            pressLowInTheStrip();
            int clicked = position();
            wheel(pageView(), 400, 300, 9000, false);
            reached.complete(List.of(0, clicked, position()));
        });

        assertThat(reached.get(Conditions.PATIENCE.toSeconds(), SECONDS))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void keysBeforeTheFirstPageWaitAndActWhereTheFileWasLeft() throws Exception {
        Path file = open(new TestPdf().coloured(8));
        goTo("5");
        robot.push(KeyCode.SHORTCUT, KeyCode.W);
        onScreen(() -> assertThat(window.tabs().all()).isEmpty());

        Fx.run(() -> {
            window.open(List.of(file));
            Stream.of(pressed(KeyCode.N), shortcut(KeyCode.F), pressed(KeyCode.T), typed("t"))
                    .forEach(stage.getScene().getRoot()::fireEvent);
        });

        onScreen(() -> assertThat(document().search().results().query().typed()).isEqualTo("t"));
        assertThat(Fx.get(this::position)).isEqualTo(5);
    }

    @Test
    void closingTheTabDoesNotWaitBehindOtherKeys() throws Exception {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();

        whileSizing(() -> {
            send(shortcut(KeyCode.L), shortcut(KeyCode.W));
            closed.complete(window.tabs().all().isEmpty());
        });

        assertThat(closed).succeedsWithin(Conditions.PATIENCE).isEqualTo(true);
    }

    @Test
    void aDialogGetsItsOwnKeysAndNoOthers() throws Exception {
        whileSizing(() -> {
            send(shortcut(KeyCode.L), typed("4"));
            window.context().commands().run(Action.COMMANDS);
            send(typed("z"));
        });

        onScreen(() -> assertThat(document().hasReached(Milestone.SIZED)).isTrue());
        Fx.nextFrame(stage.getScene());
        assertThat(Fx.get(() -> ((TextField) stage.getScene().getFocusOwner()).getText()))
                .doesNotContain("4");
    }

    @Test
    void aFormTakesWhatWasTypedBeforeItsFieldsWereKnown() throws Exception {
        Path file = folder.resolve("form.pdf");
        try (PDDocument form = Loader.loadPDF(
                Forms.everyKind("", "").save(folder.resolve("short.pdf")).toFile())) {
            IntStream.range(0, PAGES).forEach(page -> form.addPage(new PDPage()));
            form.save(file.toFile());
        }

        whileSizing(file, () -> {
            pageView().requestFocus();

            send(pressed(KeyCode.TAB), typed("x"), pressed(KeyCode.TAB));
        });

        onScreen(() -> assertThat(document().hasUnsavedEdits()).isTrue());
    }

    @Test
    void onlyWhatNeedsAnUnreadSizeWaits() throws Exception {
        CompletableFuture<List<Boolean>> offered = new CompletableFuture<>();
        whileSizing(() -> offered.complete(
                Stream.of(Action.FIND, Action.OVERVIEW, Action.HIGHLIGHT, Action.PRINT, Action.GO_TO_PAGE)
                        .map(this::isOffered)
                        .toList()));
        assertThat(offered).succeedsWithin(Conditions.PATIENCE).isEqualTo(List.of(true, true, true, false, false));
        onScreen(() -> assertThat(isOffered(Action.PRINT)).isTrue());
    }

    @Test
    void aPageWhoseSizeIsGuessedTakesNoMark() throws Exception {
        CompletableFuture<List<Boolean>> marked = new CompletableFuture<>();
        whileSizing(() -> marked.complete(Stream.of(PAGES - 1, 0)
                .map(position -> {
                    pageView().navigator().goTo(position);
                    stage.getScene().getRoot().applyCss();
                    stage.getScene().getRoot().layout();
                    window.context().commands().run(Action.TICK);
                    Point2D at = pageView().localToScene(300, 300);
                    pageView().flow().fireEvent(primaryButton(MouseEvent.MOUSE_PRESSED, at, 1));
                    pageView().flow().fireEvent(primaryButton(MouseEvent.MOUSE_RELEASED, at, 1));
                    window.context().commands().run(Action.STAMP_DRAFT);
                    send(pressed(KeyCode.ENTER));
                    window.context().commands().run(Action.SELECT);
                    return document().hasUnsavedEdits();
                })
                .toList()));
        assertThat(marked).succeedsWithin(Conditions.PATIENCE).isEqualTo(List.of(false, true));
    }

    @Test
    void aStoredComparisonOutlastsTheWaitAndIsRestored() throws Exception {
        Path earlier = new TestPdf().coloured(1).save(folder.resolve("earlier.pdf"));
        open(new TestPdf().coloured(PAGES));
        Fx.run(() -> document().compareWith(Insertion.ofPdf(earlier, ""), () -> {}, failure -> {}));
        onScreen(() -> assertThat(document().changes().otherFile()).contains(earlier));
        CompletableFuture<OpenTabs> stored = new CompletableFuture<>();

        restart(() -> document().when(Milestone.OPENED, () -> {
            window.open(List.of(earlier));
            stored.complete(preferences.tabs());
        }));

        assertThat(stored).succeedsWithin(Conditions.PATIENCE).satisfies(tabs -> {
            assertThat(tabs.paths()).hasSize(2);
            assertThat(tabs.comparisons()).containsValue(earlier.toString());
        });
        onScreen(
                () -> assertThat(window.tabs().all().get(0).document().changes().otherFile())
                        .contains(earlier));
    }

    private void send(KeyEvent... keys) {
        Stream.of(keys).forEach(pageView()::fireEvent);
    }

    private void pressLowInTheStrip() {
        Node flow = ((Parent) strip()).getChildrenUnmodifiable().get(0);
        flow.fireEvent(primaryButton(MouseEvent.MOUSE_PRESSED, flow.localToScene(80, 330), 1));
    }

    private static KeyEvent shortcut(KeyCode key) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, !MAC, false, MAC);
    }

    private static KeyEvent pressed(KeyCode key) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false);
    }

    private static KeyEvent typed(String letter) {
        return new KeyEvent(KeyEvent.KEY_TYPED, letter, "", KeyCode.UNDEFINED, false, false, false, false);
    }

    private void whileSizing(Runnable input) throws IOException {
        whileSizing(new TestPdf().coloured(PAGES).save(folder.resolve("long.pdf")), input);
    }

    private void whileSizing(Path file, Runnable input) {
        Fx.run(() -> {
            window.open(List.of(file));
            document().when(Milestone.OPENED, () -> {
                assertThat(document().hasReached(Milestone.SIZED)).isFalse();
                input.run();
            });
        });
    }
}
