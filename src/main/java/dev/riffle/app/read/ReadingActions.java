package dev.riffle.app.read;

import dev.riffle.app.actions.Action;
import dev.riffle.app.export.Exporter;
import dev.riffle.app.print.PrintAction;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.text.Query;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.page.PageView;
import dev.riffle.view.thumbnail.Overview;
import dev.riffle.view.thumbnail.PageGrid;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;

/** What the actions on a document do. Each applies to the tab in front, and only once that has pages. */
public record ReadingActions(WindowContext window, Consumer<DocumentPane> copyPages) {
    private static final double CELL_STEP = 1.25;

    public void defineAll() {
        Exporter exporter = new Exporter(window);
        PrintAction printing = new PrintAction(window.dialogs(), window.preferences(), window.ui());
        window.on(Action.EXPORT, pane -> pane.tab().afterTyping(() -> exporter.ask(pane)));
        window.on(Action.PRINT, pane -> pane.tab().afterTyping(() -> printing.ask(pane)));
        window.on(
                Action.PROPERTIES,
                pane -> window.dialogs()
                        .show("Properties", new PropertiesPane(pane.document(), window.dialogs()::close)));
        window.commands()
                .on(
                        Action.RESUME,
                        () -> window.tabs()
                                .current()
                                .ifPresent(pane -> pane.document().resumeAll()));
        defineMoving();
        defineEditing();
        defineLooks();
    }

    private void defineMoving() {
        turn(Action.NEXT_PAGE, 1);
        turn(Action.PREVIOUS_PAGE, -1);
        inEither(
                Action.FIRST_PAGE,
                overview -> overview.goTo(0),
                view -> view.navigator().leapTo(0));
        inEither(
                Action.LAST_PAGE,
                overview -> overview.goTo(Integer.MAX_VALUE),
                view -> view.navigator().leapTo(Integer.MAX_VALUE));
        inEither(Action.NEXT_LINK, overview -> {}, view -> view.stepToLink(1));
        inEither(Action.PREVIOUS_LINK, overview -> {}, view -> view.stepToLink(-1));
        onNavigator(Action.BACK, Navigator::back);
        onNavigator(Action.FORWARD, Navigator::forward);
    }

    private void defineEditing() {
        Copier copier = new Copier();
        window.on(
                Action.COPY,
                pane -> (pane.grid().isPresent() ? copyPages : (Consumer<DocumentPane>) copier::copyText).accept(pane));
        window.on(Action.COPY_REGION, copier::copyRegion);
        window.on(Action.SELECT_RECTANGLE, Copier::selectRectangle);
        window.on(
                Action.SELECT_ALL,
                pane -> pane.grid().ifPresentOrElse(PageGrid::selectAll, pane.pageView()::selectAll));
        for (Query.Option option : Query.Option.values()) {
            window.on(Action.binding(option), pane -> pane.findBar().toggle(option));
            window.check(
                    Action.binding(option),
                    pane -> pane.tab().isFinding() && pane.findBar().isOn(option));
        }
        window.on(Action.FIND, pane -> pane.findBar().open());
        window.on(Action.FIND_NEXT, pane -> pane.findBar().step(1));
        window.on(Action.FIND_PREVIOUS, pane -> pane.findBar().step(-1));
    }

    private void defineLooks() {
        inEither(
                Action.ZOOM_IN,
                overview -> overview.scaleCells(CELL_STEP),
                view -> view.zoom().zoomIn());
        inEither(
                Action.ZOOM_OUT,
                overview -> overview.scaleCells(1 / CELL_STEP),
                view -> view.zoom().zoomOut());
        onPages(Action.ACTUAL_SIZE, view -> view.zoom().set(new Zoom.Fixed(1)));
        window.on(Action.ZOOM_TO_AREA, pane -> {
            pane.showOverview(false);
            pane.pageView().pickRegion(pane.pageView().zoom()::zoomTo);
        });
        fit(Action.FIT_PAGE, Zoom.Fit.PAGE);
        fit(Action.FIT_WIDTH, Zoom.Fit.WIDTH);
        rotate(Action.ROTATE_LEFT, Rotation.LEFT);
        rotate(Action.ROTATE_RIGHT, Rotation.RIGHT);
        spread(Action.ONE_PAGE, Spread.ONE);
        spread(Action.TWO_PAGES, Spread.TWO);
        spread(Action.TWO_PAGES_WITH_COVER, Spread.TWO_WITH_COVER);
        onPages(Action.CONTINUOUS, view -> toggle(view.appearance().continuousProperty()));
        window.check(
                Action.CONTINUOUS,
                pane -> pane.pageView().appearance().continuousProperty().get());
        onPages(Action.TRIM_MARGINS, view -> toggle(window.options().trimMargins));
        window.commands().check(Action.TRIM_MARGINS, window.options().trimMargins::get);
        onPages(Action.DARK_PAGES, view -> toggle(window.options().darkPages));
        window.commands().check(Action.DARK_PAGES, window.options().darkPages::get);
        window.on(Action.SIDEBAR, pane -> {
            toggle(window.options().sidebarShown);
            pane.focus();
        });
        for (Action panel : Action.THUMBNAILS.group()) {
            window.on(panel, pane -> pane.showPanel(panel).requestFocus());
        }
    }

    private void turn(Action action, int by) {
        inEither(action, overview -> overview.step(by), view -> view.navigator().turnPages(by));
    }

    private void fit(Action action, Zoom.Fit fit) {
        onPages(action, view -> view.zoom().set(fit));
        window.check(action, pane -> pane.pageView().zoom().chosenProperty().get() == fit);
    }

    /** Among thumbnails it edits the selected pages. While reading, it only turns the view. */
    private void rotate(Action action, Rotation by) {
        window.on(action, pane -> {
            ObjectProperty<Rotation> view = pane.pageView().appearance().rotationProperty();
            pane.grid()
                    .ifPresentOrElse(
                            grid -> pane.document().edit(new Edit.Turn(Positions.of(grid.selection()), by)),
                            () -> view.set(view.get().plus(by)));
        });
    }

    private void inEither(Action action, Consumer<Overview> inOverview, Consumer<PageView> onPages) {
        window.on(action, pane -> pane.overview().ifPresentOrElse(inOverview, () -> onPages.accept(pane.pageView())));
    }

    private void spread(Action action, Spread spread) {
        onPages(action, view -> view.appearance().spreadProperty().set(spread));
        window.check(
                action, pane -> pane.pageView().appearance().spreadProperty().get() == spread);
    }

    private void onPages(Action action, Consumer<PageView> run) {
        window.on(action, pane -> run.accept(pane.pageView()));
    }

    private void onNavigator(Action action, Consumer<Navigator> run) {
        inEither(action, overview -> {}, view -> run.accept(view.navigator()));
    }

    private static void toggle(BooleanProperty flag) {
        flag.set(!flag.get());
    }
}
