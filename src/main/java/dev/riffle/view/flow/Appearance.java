package dev.riffle.view.flow;

import dev.riffle.document.Document;
import dev.riffle.model.Look;
import dev.riffle.model.PageId;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Pages;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.mark.Mark;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** How a document is shown, which all of its views share. None of it changes the document. */
public final class Appearance {
    private final Document document;
    private final ObjectProperty<Rotation> rotation = new SimpleObjectProperty<>(this, "rotation", Rotation.NONE);
    private final ObjectProperty<Spread> spread = new SimpleObjectProperty<>(this, "spread", Spread.ONE);
    private final BooleanProperty continuous = new SimpleBooleanProperty(this, "continuous", true);
    private final BooleanProperty dark = new SimpleBooleanProperty(this, "dark");
    private final BooleanProperty trimmed = new SimpleBooleanProperty(this, "trimmed");
    private final BooleanProperty presenting = new SimpleBooleanProperty(this, "presenting");

    private final ObjectProperty<Optional<Discussion>> lifted =
            new SimpleObjectProperty<>(this, "lifted", Optional.empty());
    private final TurnedPages pages;
    private Supplier<Optional<Numbering.Stamps>> stamps;

    public Appearance(Document document) {
        this.document = document;
        stamps = () -> document.workingCopy().draft().numbering().stamps();
        pages = new TurnedPages(document::pages, rotation);
    }

    public ObjectProperty<Rotation> rotationProperty() {
        return rotation;
    }

    public ObjectProperty<Spread> spreadProperty() {
        return spread;
    }

    /** When false, one page or pair is shown at a time. */
    public BooleanProperty continuousProperty() {
        return continuous;
    }

    public BooleanProperty darkProperty() {
        return dark;
    }

    /** Whether the page view leaves out the margins. Thumbnails keep them. */
    public BooleanProperty trimmedProperty() {
        return trimmed;
    }

    public boolean isTrimmed() {
        return trimmed.get() && !presenting.get();
    }

    /** One page at a time, from edge to edge, whatever else is set. */
    public BooleanProperty presentingProperty() {
        return presenting;
    }

    /** The mark that is being dragged or typed in. Pages leave it out, since the tool shows it meanwhile. */
    public ObjectProperty<Optional<Discussion>> liftedProperty() {
        return lifted;
    }

    /** From now on the pages show these stamps in place of the document's own, as for a dialog's preview. */
    public void preview(Optional<Numbering.Stamps> other) {
        stamps = () -> other;
    }

    Optional<PageStamp> stampOf(PageId page) {
        Optional<Numbering.Stamps> now = stamps.get();
        OptionalInt position =
                now.isEmpty() ? OptionalInt.empty() : document.pages().positionOf(page);
        return position.isEmpty()
                ? Optional.empty()
                : Optional.of(now.get()
                        .at(
                                position.getAsInt(),
                                document.pages().get(position.getAsInt()).crop(),
                                document.pages().get(position.getAsInt()).rotation()));
    }

    boolean isLifted(PageId page, Mark mark) {
        return lifted.get()
                .filter(held -> held.mark().id() == mark.id() && held.page().equals(page))
                .isPresent();
    }

    /** The document's pages as they are shown. It is the same object until they change. */
    public Pages pages() {
        return pages.get();
    }

    public Document document() {
        return document;
    }

    public Look look() {
        return dark.get() && !presenting.get() ? Look.DARK : Look.NORMAL;
    }

    public Spread spread() {
        return presenting.get() ? Spread.ONE : spread.get();
    }

    public boolean isPresenting() {
        return presenting.get();
    }

    public boolean isPaged() {
        return presenting.get() || !continuous.get();
    }

    public void onChange(Runnable listener) {
        Stream.<ObservableValue<?>>of(rotation, spread, continuous, dark, trimmed, presenting)
                .forEach(property -> property.addListener((changed, before, now) -> listener.run()));
    }
}
