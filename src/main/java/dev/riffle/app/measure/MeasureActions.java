package dev.riffle.app.measure;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.measure.Measurement;
import dev.riffle.model.text.Selection;
import dev.riffle.view.measure.MeasureTool;
import dev.riffle.view.page.HandTool;
import dev.riffle.view.page.PageTool;
import dev.riffle.view.page.PageView;
import dev.riffle.view.page.RegionTool;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** What the actions for drawings do. Each applies to the tab in front, and a tool closes its overview first. */
public record MeasureActions(WindowContext window) {

    /** Returns the place for the bar, which is there while one of its tools is in use. */
    public Node defineAll() {
        toggle(Action.HAND, HandTool.class::isInstance, view -> new HandTool(view.flow()));
        toggle(
                Action.MEASURE_LENGTH,
                tool -> tool instanceof MeasureTool measuring && !measuring.isForAreas(),
                view -> new MeasureTool(view, false, window.options()::measureUnit, made -> {}));
        toggle(
                Action.MEASURE_AREA,
                tool -> tool instanceof MeasureTool measuring && measuring.isForAreas(),
                view -> new MeasureTool(view, true, window.options()::measureUnit, made -> {}));
        window.on(Action.SET_SCALE, this::askForScale);
        StackPane place = new StackPane();
        place.managedProperty().bind(place.visibleProperty());
        window.tabs()
                .currentProperty()
                .flatMap(pane -> pane.inOverviewProperty()
                        .flatMap(overview ->
                                overview ? null : pane.pageView().tools().inUseProperty()))
                .subscribe(tool -> {
                    // The bar stays while a rectangle is dragged, or the pages would jump under the pointer.
                    if (!(tool instanceof RegionTool)) {
                        place.setVisible(tool instanceof MeasureTool || tool instanceof HandTool);
                        place.getChildren()
                                .setAll(
                                        place.isVisible()
                                                ? List.of(new MeasureBar(
                                                        window,
                                                        window.tabs().current().orElseThrow(),
                                                        tool))
                                                : List.<Node>of());
                    }
                });
        return place;
    }

    private void toggle(Action action, Predicate<PageTool> isIt, Function<PageView, PageTool> make) {
        Predicate<DocumentPane> inUse =
                pane -> isIt.test(pane.pageView().tools().inUseProperty().get());
        window.on(
                action,
                pane -> use(
                        pane,
                        inUse.test(pane) && pane.overview().isEmpty()
                                ? pane.pageView().tools().usual()
                                : make.apply(pane.pageView())));
        window.check(action, inUse);
    }

    private void askForScale(DocumentPane pane) {
        PageView view = pane.pageView();
        Optional<MeasureTool> tool = Optional.of(view.tools().inUseProperty().get())
                .filter(MeasureTool.class::isInstance)
                .map(MeasureTool.class::cast);
        Optional<Measurement> line = tool.flatMap(MeasureTool::result).filter(made -> !made.closed());
        Pages pages = pane.document().pages();
        Page page = line.flatMap(any -> pages.withId(tool.orElseThrow().page()))
                .orElse(pages.get(pages.clamp(pane.position())));
        Runnable draw = () -> {
            Deque<Runnable> once = new ArrayDeque<>(List.of(() -> askForScale(pane)));
            window.dialogs().close();
            use(
                    pane,
                    new MeasureTool(
                            view,
                            false,
                            window.options()::measureUnit,
                            made -> Optional.ofNullable(once.poll()).ifPresent(Runnable::run)));
            pane.status().mention("Drag along a known length.");
        };
        window.dialogs()
                .show("Set scale", ScaleForm.create(pane.document(), page, line, draw, window.dialogs()::close));
    }

    private static void use(DocumentPane pane, PageTool tool) {
        pane.showOverview(false);
        pane.pageView().selectionProperty().set(Selection.NONE);
        pane.pageView().tools().use(tool);
        pane.focus();
    }
}
