package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.app.settings.Preferences;
import dev.riffle.app.settings.SettingsFile;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.document.Document;
import dev.riffle.document.recovery.Journals;
import dev.riffle.jobs.Job;
import dev.riffle.model.layout.Zoom;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Robot;
import dev.riffle.testing.TestPdf;
import dev.riffle.view.FxLoop;
import dev.riffle.view.page.PageView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;

/** A real window, headless, on real engines. */
abstract class WindowFixture {
    @TempDir
    Path folder;

    final FxRobot robot = new Robot();

    FxLoop loop;
    Stage stage;
    ViewerWindow window;
    Preferences preferences;

    @BeforeEach
    void showWindow() throws Exception {
        loop = Fx.newLoop();
        makeWindow(() -> window.show());
    }

    /** Closes the window, and starts another as Riffle does without a file. */
    void restart() throws Exception {
        restart(() -> {});
    }

    /** {@code atOnce} runs on the JavaFX thread, before any document has opened. */
    void restart(Runnable atOnce) throws Exception {
        closeWindow();
        makeWindow(() -> {
            preferences
                    .tabs()
                    .inFront()
                    .ifPresentOrElse(
                            file -> window.show(Document.open(file, journals(), loop), preferences.tabs()),
                            window::show);
            atOnce.run();
        });
    }

    private void closeWindow() throws Exception {
        Fx.get(window::close).get(Conditions.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        Fx.run(stage::close);
        Fx.run(preferences::write);
        preferences.finish(Conditions.PATIENCE);
    }

    private void makeWindow(Runnable show) {
        SettingsFile settings = new SettingsFile(folder.resolve("settings"));
        preferences = new Preferences(settings, settings.read(), loop);
        Fx.run(() -> {
            stage = new Stage();
            window = new ViewerWindow(stage, loop, preferences, journals(), () -> folder);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1200);
            stage.setHeight(860);
            show.run();
            window.rememberTabs();
            stage.requestFocus();
        });
    }

    @AfterEach
    void closingEndsEveryEngineAndRemovesEveryCopy() throws Throwable {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        closeWindow();
        loop.close();
        assertThat(Engines.alive()).isEmpty();
        assertThat(Engines.privateCopies()).isEmpty();
        Fx.rethrowUncaught();
    }

    /** Opens a file, and waits until its pages are laid out. */
    @CanIgnoreReturnValue
    Path open(TestPdf pdf) throws IOException {
        Path file = pdf.save(Files.createTempFile(folder, "test", ".pdf"));
        open(file);
        return file;
    }

    void open(Path file) {
        startOpening(file);
        onScreen(() -> {
            assertThat(sheets(pageView())).isNotEmpty();
            assertThat(document().state().isReady()).isTrue();
        });
    }

    void startOpening(Path file) {
        Fx.run(() -> window.open(List.of(file)));
    }

    /** Waits until an assertion about the window holds. It runs on the JavaFX thread, as must all that follows here. */
    void onScreen(Runnable assertion) {
        eventually(() -> Fx.run(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            assertion.run();
        }));
    }

    void awaitRest() {
        Fx.nextFrame(stage.getScene());
        onScreen(() -> {
            assertThat(sheets(stage.getScene().getRoot())).isNotEmpty().noneMatch(is("waiting"));
            assertThat(document().report().workers())
                    .allMatch(worker -> worker.job().isEmpty());
            assertThat(document().report().queued().values()).containsOnly(0);
            // A job that has ended is counted only once its reply has run.
            assertThat(document().context().jobs().all()).noneMatch(job -> job.phase() == Job.Phase.ENDED);
        });
    }

    void goTo(String page) {
        robot.push(KeyCode.SHORTCUT, KeyCode.L);
        onScreen(() -> assertThat(((TextField) find(".page-field .text-field")).getSelectedText())
                .isNotEmpty());
        robot.write(page, 0).push(KeyCode.ENTER);
    }

    /** Clicks a button or a link, once it is there. */
    void press(String text) {
        onScreen(() -> assertThat(texts()).contains(text));
        Fx.nextFrame(stage.getScene());
        robot.clickOn(text);
    }

    /** Clicks a button that has only an icon, by the name that it is read out with. */
    void pressNamed(String within, String name) {
        Callable<List<Node>> buttons = () -> find(within).lookupAll("*").stream()
                .filter(node -> node instanceof ButtonBase
                        && isShown(node)
                        && String.valueOf(node.getAccessibleText()).startsWith(name))
                .toList();
        eventually(() -> assertThat(Fx.get(buttons)).isNotEmpty());
        Fx.nextFrame(stage.getScene());
        robot.clickOn(Fx.get(buttons).get(0));
    }

    /** From the context menu at a point of the screen. The headless platform's right button opens none. */
    void chooseAt(Point2D point, String item) {
        chooseOn(Fx.get(this::pageView), point, item);
    }

    void chooseOn(Node node, Point2D point, String item) {
        Fx.run(() -> node.fireEvent(new ContextMenuEvent(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                point.getX(),
                point.getY(),
                point.getX(),
                point.getY(),
                false,
                null)));
        chooseInMenu(item);
    }

    /** In the print dialog. A test never uses the printer of whoever runs it. */
    void printToAFile() {
        onScreen(() -> assertThat(find(".form").lookupAll(".choice-box")).isNotEmpty());
        Fx.run(() -> find(".form").lookupAll(".choice-box").stream()
                .map(box -> (ChoiceBox<?>) box)
                .filter(box -> box.getItems().contains("PDF file"))
                .findAny()
                .orElseThrow()
                .getSelectionModel()
                .selectLast());
    }

    /** Until the drawing's lines have been read. */
    void hoverUntilItSnaps(Point2D point) {
        robot.moveTo(point);
        onScreen(() -> assertThat(find(".snap").isVisible()).isTrue());
        awaitRest();
    }

    /** From the menu that is open. */
    void chooseInMenu(String item) {
        onScreen(() -> assertThat(Window.getWindows()).anyMatch(ContextMenu.class::isInstance));
        Fx.run(() -> {
            ContextMenu menu = (ContextMenu)
                    Window.getWindows().filtered(ContextMenu.class::isInstance).get(0);
            menu.hide();
            menu.getItems().filtered(each -> item.equals(each.getText())).get(0).fire();
        });
    }

    /** Where a point of an unturned A4 page is on screen. The point is in the page's own coordinates. */
    Point2D pointOn(String page, double x, double y) {
        return Fx.get(() -> {
            Node sheet = sheet(pageView(), page);
            double scale = pageView().zoom().factorProperty().get() * Zoom.LAYOUT_PIXELS_PER_POINT;
            return sheet.localToScreen(x * scale, (842 - y) * scale);
        });
    }

    /** The bounds in the scene of the highlights of a kind, if there are any. */
    List<Bounds> highlights(String kind) {
        return pageView().lookupAll("." + kind).stream()
                .filter(node -> isShown(node)
                        && !((javafx.scene.shape.Path) node).getElements().isEmpty())
                .map(WindowFixture::inScene)
                .toList();
    }

    /** Whether the main menu would offer an action now. */
    boolean isOffered(Action action) {
        return window.context().commands().isAvailable(action);
    }

    Journals journals() {
        return Journals.in(folder.resolve("recovery"));
    }

    DocumentPane pane() {
        return window.tabs().current().orElseThrow();
    }

    Document document() {
        return window.tabs().current().orElseThrow().document();
    }

    PageView pageView() {
        return window.tabs().current().orElseThrow().pageView();
    }

    String zoomShown() {
        return ((TextField) find(".zoom-field .text-field")).getText();
    }

    int position() {
        return pageView().navigator().position();
    }

    Node strip() {
        return find(".thumbnail-strip");
    }

    Node find(String selector) {
        Node node = stage.getScene().lookup(selector);
        assertThat(node).as(selector).isNotNull();
        return node;
    }

    /** The pages on show in a view, from the top. */
    static List<Node> sheets(Node view) {
        return view.lookupAll(".sheet").stream()
                .filter(WindowFixture::isShown)
                .sorted(Comparator.comparingDouble(sheet -> inScene(sheet).getMinY()))
                .toList();
    }

    static Node sheet(Node view, String name) {
        List<Node> named = sheets(view).stream()
                .filter(sheet -> sheet.getAccessibleText().equals("Page " + name))
                .toList();
        assertThat(named).as("page " + name).hasSize(1);
        return named.get(0);
    }

    /** All the text that can be read in the window. */
    List<String> texts() {
        return stage.getScene().getRoot().lookupAll("*").stream()
                .filter(node -> node instanceof Labeled && isShown(node))
                .map(node -> ((Labeled) node).getText())
                .filter(Objects::nonNull)
                .toList();
    }

    /** The colour on screen at a point of a node, given as fractions of its size. */
    int colourAt(Node node, double across, double down) {
        Bounds bounds = inScene(node);
        return colourAt(bounds.getMinX() + across * bounds.getWidth(), bounds.getMinY() + down * bounds.getHeight());
    }

    int colourAt(double sceneX, double sceneY) {
        Scene scene = stage.getScene();
        assertThat(new Rectangle2D(0, 0, scene.getWidth(), scene.getHeight()).contains(sceneX, sceneY))
                .as("%s, %s is in the window", sceneX, sceneY)
                .isTrue();
        SnapshotParameters onePixel = new SnapshotParameters();
        onePixel.setViewport(new Rectangle2D((int) sceneX, (int) sceneY, 1, 1));
        onePixel.setFill(scene.getFill());
        return scene.getRoot().snapshot(onePixel, null).getPixelReader().getArgb(0, 0);
    }

    static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    static Predicate<Node> is(String state) {
        return node -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state));
    }

    /** Turns the wheel over a point of the scene. Distances are in layout pixels, positive downwards. */
    static void wheel(Node over, double x, double y, double distance, boolean zooming) {
        Node target = over.lookup(".scroll-bar").getParent();
        target.fireEvent(new ScrollEvent(
                ScrollEvent.SCROLL,
                x,
                y,
                x,
                y,
                false,
                zooming,
                false,
                zooming,
                false,
                false,
                0,
                -distance,
                0,
                -distance,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null));
    }

    /** A press or a release of the primary button, at a point of the scene. */
    static MouseEvent primaryButton(EventType<MouseEvent> type, Point2D at, int clicks) {
        return new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                at.getX(),
                at.getY(),
                MouseButton.PRIMARY,
                clicks,
                false,
                false,
                false,
                false,
                type == MouseEvent.MOUSE_PRESSED,
                false,
                false,
                false,
                false,
                true,
                null);
    }

    static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }
}
