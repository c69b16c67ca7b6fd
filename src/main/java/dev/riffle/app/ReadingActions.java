package dev.riffle.app;

import dev.riffle.async.UiLoop;
import dev.riffle.model.Rotation;
import dev.riffle.model.Spread;
import dev.riffle.model.Zoom;
import dev.riffle.model.text.Selection;
import dev.riffle.pipeline.work.Errands;
import dev.riffle.view.Navigator;
import dev.riffle.view.PageView;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;

/** What the actions on a document do. Each applies to the tab in front, and only once that has pages. */
final class ReadingActions {
    private final Commands commands;
    private final Tabs tabs;

    ReadingActions(Commands commands, Tabs tabs) {
        this.commands = commands;
        this.tabs = tabs;
    }

    void defineAll(ViewOptions options, Dialogs dialogs, Errands errands, UiLoop ui) {
        onTab(Action.EXPORT, new Exporter(dialogs)::ask);
        onTab(Action.PRINT, new PrintAction(dialogs, errands, ui)::ask);
        onTab(Action.PROPERTIES, tab -> dialogs.show("Properties", new PropertiesPane(tab)));
        onTab(Action.RESUME, tab -> tab.document().resumeAll());
        defineMoving();
        defineEditing();
        defineLooks(options);
    }

    void onTab(Action action, Consumer<DocumentTab> run) {
        commands.on(action, tabs.reading(), () -> tabs.current().ifPresent(run));
    }

    private void defineMoving() {
        onNavigator(Action.NEXT_PAGE, navigator -> navigator.turnPages(1));
        onNavigator(Action.PREVIOUS_PAGE, navigator -> navigator.turnPages(-1));
        onNavigator(Action.FIRST_PAGE, navigator -> navigator.leapTo(0));
        onNavigator(Action.LAST_PAGE, navigator -> navigator.leapTo(Integer.MAX_VALUE));
        onNavigator(Action.BACK, Navigator::back);
        onNavigator(Action.FORWARD, Navigator::forward);
    }

    private void defineEditing() {
        onTab(Action.COPY, Copier::copyText);
        onTab(Action.COPY_REGION, Copier::copyRegion);
        onPages(
                Action.SELECT_ALL,
                view -> view.selectionProperty()
                        .set(Selection.all(view.appearance().pages())));
        onTab(Action.FIND, tab -> tab.findBar().open());
        onTab(Action.FIND_NEXT, tab -> tab.findBar().step(1));
        onTab(Action.FIND_PREVIOUS, tab -> tab.findBar().step(-1));
    }

    private void defineLooks(ViewOptions options) {
        onPages(Action.ZOOM_IN, PageView::zoomIn);
        onPages(Action.ZOOM_OUT, PageView::zoomOut);
        onPages(Action.ACTUAL_SIZE, view -> view.setZoom(new Zoom.Fixed(1)));
        fit(Action.FIT_PAGE, Zoom.Fit.PAGE);
        fit(Action.FIT_WIDTH, Zoom.Fit.WIDTH);
        rotate(Action.ROTATE_LEFT, Rotation.LEFT);
        rotate(Action.ROTATE_RIGHT, Rotation.RIGHT);
        spread(Action.ONE_PAGE, Spread.ONE);
        spread(Action.TWO_PAGES, Spread.TWO);
        spread(Action.TWO_PAGES_WITH_COVER, Spread.TWO_WITH_COVER);
        onPages(Action.CONTINUOUS, view -> toggle(view.appearance().continuousProperty()));
        commands.check(Action.CONTINUOUS, ofPages(view -> view.appearance().continuousProperty()));
        onPages(Action.DARK_PAGES, view -> toggle(options.darkPages));
        commands.check(Action.DARK_PAGES, options.darkPages);
        onTab(Action.SIDEBAR, tab -> {
            toggle(options.sidebarShown);
            tab.focus();
        });
        for (Action panel : List.of(Action.THUMBNAILS, Action.OUTLINE, Action.HITS)) {
            onTab(panel, tab -> tab.showPanel(panel).requestFocus());
        }
    }

    private void fit(Action action, Zoom.Fit fit) {
        onPages(action, view -> view.setZoom(fit));
        commands.check(action, ofPages(PageView::zoomProperty).map(fit::equals));
    }

    private void rotate(Action action, Rotation by) {
        onPages(
                action,
                view -> view.appearance()
                        .rotationProperty()
                        .set(view.appearance().rotationProperty().get().plus(by)));
    }

    private void spread(Action action, Spread spread) {
        onPages(action, view -> view.appearance().spreadProperty().set(spread));
        commands.check(
                action, ofPages(view -> view.appearance().spreadProperty()).map(spread::equals));
    }

    private void onPages(Action action, Consumer<PageView> run) {
        onTab(action, tab -> run.accept(tab.pageView()));
    }

    private void onNavigator(Action action, Consumer<Navigator> run) {
        onPages(action, view -> run.accept(view.navigator()));
    }

    private <T> ObservableValue<T> ofPages(Function<PageView, ObservableValue<T>> property) {
        return tabs.currentProperty().flatMap(tab -> property.apply(tab.pageView()));
    }

    private static void toggle(BooleanProperty flag) {
        flag.set(!flag.get());
    }
}
