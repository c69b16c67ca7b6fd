package dev.riffle.control;

import dev.riffle.async.Registration;
import dev.riffle.model.Pages;
import dev.riffle.model.layout.Zoom;
import dev.riffle.pipeline.DocumentState;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.view.Appearance;
import dev.riffle.view.FxLoop;
import dev.riffle.view.PageView;
import dev.riffle.view.ThumbnailStrip;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** One file in a {@link PdfView}: its document, its nodes, and their ties to the view's properties. */
final class Showing implements AutoCloseable {
    /** It is never closed, since the program ends when its owner says. Engines then end by themselves. */
    private static final FxLoop LOOP = new FxLoop();

    static {
        Platform.runLater(LOOP::start);
    }

    private final PdfView view;
    private final OpenDocument document;
    private final PageView pageView;
    private final BorderPane node = new BorderPane();
    private final ThumbnailStrip strip;
    private final Registration listening;
    private final javafx.util.Subscription ties;
    private @Nullable DocumentState shown;

    /** Whether the view's properties are being told of the pages, and so must not tell them back. */
    private boolean reporting;

    Showing(PdfView view, Path file, Runnable onChange) {
        this.view = view;
        document = OpenDocument.open(file, LOOP);
        pageView = new PageView(new Appearance(document));
        strip = new ThumbnailStrip(pageView);
        pageView.setOnAddress(address -> Optional.ofNullable(view.getOnLink()).ifPresent(open -> open.accept(address)));
        node.setOnKeyPressed(new Keys(document, pageView)::handle);
        ties = javafx.util.Subscription.combine(
                view.darkPagesProperty().subscribe(pageView.appearance().darkProperty()::set),
                view.thumbnailsShownProperty().subscribe(wanted -> placeStrip()),
                view.sceneProperty().subscribe(scene -> document.setHidden(scene == null)),
                view.pageProperty().subscribe(number -> obey(this::goToPage)),
                view.fitProperty().subscribe(fit -> obey(this::applyFit)),
                view.zoomProperty().subscribe((before, now) -> obey(this::applyZoom)),
                pageView.navigator().positionProperty().subscribe((before, now) -> report()),
                pageView.factorProperty().subscribe((before, now) -> report()),
                pageView.zoomProperty().subscribe((before, now) -> report()));
        listening = document.addListener(() -> {
            showState();
            report();
            onChange.run();
        });
    }

    OpenDocument document() {
        return document;
    }

    Node node() {
        return node;
    }

    void focus() {
        Objects.requireNonNullElse(node.getCenter(), node).requestFocus();
    }

    @Override
    public void close() {
        ties.unsubscribe();
        listening.close();
        document.close();
    }

    private void showState() {
        DocumentState now = document.state();
        boolean ready = now.pages().count() > 0;
        if (ready ? !pageView.equals(node.getCenter()) : !now.equals(shown)) {
            boolean hadKeyboard = view.hasKeyboard();
            node.setCenter(ready ? pageView : new Placeholder(document));
            placeStrip();
            if (hadKeyboard) {
                focus();
            }
        }
        shown = now;
    }

    private void placeStrip() {
        node.setLeft(view.isThumbnailsShown() && pageView.equals(node.getCenter()) ? strip : null);
    }

    private void obey(Runnable order) {
        if (!reporting) {
            quietly(order);
            // Later, since a property must not be corrected while it tells its listeners.
            document.workbench().post(() -> {});
        }
    }

    private void goToPage() {
        pageView.navigator().goTo(Pages.positionOfNumber(Math.max(1, view.getPage())));
    }

    private void applyFit() {
        switch (view.getFit()) {
            case WIDTH -> pageView.setZoom(Zoom.Fit.WIDTH);
            case PAGE -> pageView.setZoom(Zoom.Fit.PAGE);
            case NONE -> applyZoom();
        }
    }

    private void applyZoom() {
        if (!Double.isNaN(view.getZoom())) {
            pageView.setZoom(new Zoom.Fixed(view.getZoom()));
        }
    }

    /** A property that is bound has an owner, who decides. */
    private void report() {
        if (reporting || !pageView.navigator().hasArrived()) {
            return;
        }
        Zoom zoom = pageView.zoomProperty().get();
        quietly(() -> {
            setUnlessBound(
                    view.fitProperty(),
                    zoom instanceof Zoom.Fit fit ? PdfView.Fit.valueOf(fit.name()) : PdfView.Fit.NONE);
            setUnlessBound(view.zoomProperty(), pageView.factorProperty().get());
            setUnlessBound(
                    view.pageProperty(), Pages.numberAt(pageView.navigator().position()));
        });
    }

    private void quietly(Runnable change) {
        reporting = true;
        try {
            change.run();
        } finally {
            reporting = false;
        }
    }

    private static <T> void setUnlessBound(Property<T> property, T value) {
        if (!property.isBound()) {
            property.setValue(value);
        }
    }
}
