package dev.riffle.control;

import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.document.recovery.Journals;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Milestone;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.document.text.Search;
import dev.riffle.document.text.TextCopy;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.Target;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.text.Query;
import dev.riffle.view.FxLoop;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.page.PageView;
import dev.riffle.view.thumbnail.ThumbnailStrip;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;

/** One file in a {@link PdfView}: its document, its nodes, and their ties to the view's properties. */
final class DocumentBinding implements AutoCloseable {
    /** It is never closed, since the program ends when its owner says. Engines then end by themselves. */
    private static final FxLoop LOOP = new FxLoop();

    static {
        Platform.runLater(LOOP::start);
    }

    private final PdfView view;
    private final Document document;
    private final PageView pageView;
    private final BorderPane node = new BorderPane();
    private final StackPane holder = new StackPane();
    private final ThumbnailStrip strip;
    private final Registration listening;
    private final javafx.util.Subscription ties;

    /** True while a change to one of the view's properties is applied. That property is calling its listeners, and must not be set. */
    private boolean obeying;

    private boolean closed;
    private final Set<Object> showing = new HashSet<>();
    private Registration own = Registration.NONE;

    DocumentBinding(PdfView view, Path file, Runnable onChange) {
        this.view = view;
        document = Document.open(file, Journals.NONE, LOOP);
        pageView = new PageView(new Appearance(document));
        pageView.flow().addScrollBars();
        strip = new ThumbnailStrip(pageView);
        pageView.setOnOtherLink(target -> {
            if (target instanceof Target.Web web) {
                Optional.ofNullable(view.getOnLink()).ifPresent(open -> open.accept(web.address()));
            }
        });
        node.setOnKeyPressed(new Keys(document, pageView)::handle);
        ties = javafx.util.Subscription.combine(
                view.darkPagesProperty().subscribe(pageView.appearance().darkProperty()::set),
                view.thumbnailsShownProperty().subscribe(wanted -> placeStrip()),
                isOnScreen(view).subscribe(this::setOnScreen),
                view.pageRotationProperty()
                        .subscribe(degrees -> pageView.appearance()
                                .rotationProperty()
                                .set(Rotation.of(Math.floorDiv(degrees.intValue(), 90)))),
                view.searchTextProperty().subscribe((before, now) -> search()),
                pageView.selectionProperty().subscribe((before, now) -> onChange.run()),
                view.pageProperty().subscribe(number -> obey(this::goToPage)),
                view.fitProperty().subscribe(fit -> obey(this::applyFit)),
                view.zoomProperty().subscribe((before, now) -> obey(this::applyZoom)),
                pageView.navigator().positionProperty().subscribe((before, now) -> report()),
                pageView.zoom().factorProperty().subscribe((before, now) -> report()),
                pageView.zoom().chosenProperty().subscribe((before, now) -> report()));
        document.when(Milestone.OPENED, this::search);
        listening = document.on(DocumentEvent.StateChanged.class, changed -> {
                    showState();
                    onChange.run();
                })
                .and(document.on(Search.Changed.class, changed -> onChange.run()))
                .and(document.on(DocumentOutline.Changed.class, changed -> onChange.run()))
                .and(document.on(DocumentEvent.PagesChanged.class, changed -> Platform.runLater(this::report)))
                .and(document.on(Renderer.ActivityChanged.class, changed -> {
                    report();
                    onChange.run();
                }));
    }

    static ObservableValue<Boolean> isOnScreen(Node control) {
        return control.sceneProperty()
                .flatMap(scene ->
                        scene.windowProperty().flatMap(Window::showingProperty).orElse(true))
                .orElse(false);
    }

    Document document() {
        return document;
    }

    Appearance appearance() {
        return pageView.appearance();
    }

    /** The document has engines for as long as any such registration is open. */
    Registration keepShown() {
        Object control = new Object();
        showing.add(control);
        document.setHidden(false);
        return () -> {
            showing.remove(control);
            document.setHidden(showing.isEmpty());
        };
    }

    void stepToMatch(int direction) {
        document.search().step(direction, pageView.navigator().position(), pageView.navigator()::isInView);
    }

    boolean hasSelection() {
        return !pageView.selectionProperty().get().isEmpty();
    }

    /** It is cancelled if the file is closed first. */
    @SuppressWarnings("FutureReturnValueIgnored") // Stopping cannot fail.
    CompletableFuture<String> selectedText() {
        if (!hasSelection()) {
            return CompletableFuture.completedFuture("");
        }
        CompletableFuture<String> text = new CompletableFuture<>();
        TextCopy copy = new TextCopy(
                document.context(),
                document.text(),
                pageView.selectionProperty().get(),
                copied -> text.complete(copied.text()),
                reason -> text.completeExceptionally(new IOException(Sentences.of(reason))));
        Registration ending = copy.onStop(() -> Platform.runLater(() -> text.cancel(false)));
        text.whenComplete((done, error) -> {
            ending.close();
            Platform.runLater(copy::stop);
        });
        copy.start();
        return text;
    }

    void selectAll() {
        pageView.selectAll();
    }

    private void search() {
        String text = Objects.requireNonNullElse(view.getSearchText(), "");
        if (document.pages().count() > 0
                && !(text.isEmpty() && document.search().results().query().isEmpty())) {
            document.search()
                    .find(
                            Query.ofTyped(text),
                            pageView.navigator().hasArrived()
                                    ? pageView.navigator().position()
                                    : document.pages().clamp(view.getPage() - 1));
        }
    }

    Node node() {
        return holder;
    }

    void focus() {
        Objects.requireNonNullElse(node.getCenter(), node).requestFocus();
    }

    @Override
    public void close() {
        closed = true;
        ties.unsubscribe();
        listening.close();
        document.close();
    }

    /** Out of the scene, the pages want nothing, and so whatever was being drawn is cancelled. */
    private void setOnScreen(boolean onScreen) {
        Registration before = own;
        own = onScreen ? keepShown() : Registration.NONE;
        before.close();
        document.setHidden(showing.isEmpty());
        holder.getChildren().setAll(onScreen ? List.of(node) : List.<Node>of());
        if (onScreen && view.hasKeyboard()) {
            focus();
        }
    }

    private void showState() {
        boolean ready = document.state().isReady();
        if (!ready || !pageView.equals(node.getCenter())) {
            boolean hadKeyboard = view.hasKeyboard();
            node.setCenter(ready ? pageView : new Placeholder(document));
            placeStrip();
            if (hadKeyboard) {
                focus();
            }
        }
    }

    private void placeStrip() {
        node.setLeft(view.isThumbnailsShown() && pageView.equals(node.getCenter()) ? strip : null);
    }

    /** Applies a change to a property. One that the pages already match does nothing, so {@link #report} cannot start a loop. */
    private void obey(Runnable order) {
        obeying = true;
        try {
            order.run();
        } finally {
            obeying = false;
        }
        Platform.runLater(this::report);
    }

    private void goToPage() {
        Navigator navigator = pageView.navigator();
        int wanted = Pages.positionOfNumber(Math.max(1, view.getPage()));
        if (!navigator.hasArrived() || navigator.position() != wanted) {
            navigator.goTo(wanted);
        }
    }

    private void applyFit() {
        if (view.getFit() != fitInUse()) {
            pageView.zoom()
                    .set(
                            switch (view.getFit()) {
                                case WIDTH -> Zoom.Fit.WIDTH;
                                case PAGE -> Zoom.Fit.PAGE;
                                case NONE -> fixedZoom();
                            });
        }
    }

    private void applyZoom() {
        if (!pageView.navigator().hasArrived()
                || view.getZoom() != pageView.zoom().factorProperty().get()) {
            pageView.zoom().set(fixedZoom());
        }
    }

    private Zoom fixedZoom() {
        return new Zoom.Fixed(Double.isNaN(view.getZoom()) ? 1 : view.getZoom());
    }

    private PdfView.Fit fitInUse() {
        return pageView.zoom().chosenProperty().get() instanceof Zoom.Fit fit
                ? PdfView.Fit.valueOf(fit.name())
                : PdfView.Fit.NONE;
    }

    private void report() {
        report(view.zoomProperty(), pageView.zoom().factorProperty().get());
        report(view.fitProperty(), fitInUse());
        report(view.pageProperty(), Pages.numberAt(pageView.navigator().position()));
    }

    /** Writes the pages' state into a property of the view, unless the program has bound that property. */
    private <T> void report(Property<T> property, T value) {
        if (!obeying && !closed && pageView.navigator().hasArrived() && !property.isBound()) {
            property.setValue(value);
        }
    }
}
