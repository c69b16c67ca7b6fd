package dev.riffle.view.thumbnail;

import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.facts.ReadersBookmarks;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.text.Search;
import dev.riffle.model.compare.Comparison;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PageCell;
import dev.riffle.view.flow.PageLayer;
import dev.riffle.view.flow.PageNode;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A small page with its name beneath, and what the search and a comparison say of it. Strip and overview both use it. */
public final class ThumbnailCell extends PageCell {
    /** What a cell needs to know from the view that it is in. */
    public interface Owner {
        /** The cell's page in the document. Empty for a page that only another version has. */
        OptionalInt positionOf(int cell);

        boolean isCurrent(int cell);

        default boolean isSelected(int cell) {
            return false;
        }
    }

    /** The events that can change its badges. */
    public static final List<Class<? extends DocumentEvent>> EVENTS = List.of(
            Search.Changed.class, Changes.Compared.class, Changes.Changed.class, ReadersBookmarks.Changed.class);

    /** The room for the name, in layout pixels. */
    public static final int CAPTION = 28;

    private static final int OVERHANG = 6;
    private static final int ROOM_FOR_A_WORD = 70;
    private static final int RIBBON_WIDTH = 11;
    private static final int RIBBON_HEIGHT = 18;
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final Document document;
    private final Owner owner;
    private final PageNode node;
    private final Label name = label("caption");
    private @Nullable Label hits;
    private @Nullable Label mark;
    private @Nullable Region ribbon;

    public ThumbnailCell(Appearance appearance, Owner owner, List<PageLayer> layers) {
        this.document = appearance.document();
        this.owner = owner;
        this.node = new PageNode(appearance, layers);
        node.setManaged(false);
        getChildren().add(0, node);
        getStyleClass().add("thumbnail");
        setAccessibleRole(AccessibleRole.LIST_ITEM);
    }

    @Override
    public void show(Place place) {
        int cell = place.position();
        pseudoClassStateChanged(CURRENT, owner.isCurrent(cell));
        pseudoClassStateChanged(SELECTED, owner.isSelected(cell));
        node.resize(getWidth(), getHeight());
        node.show(place);

        name.setText(place.name());
        double width = snapSizeX(Math.min(name.prefWidth(-1), Math.max(getWidth(), 40) + 2 * OVERHANG));
        double height = snapSizeY(name.prefHeight(-1));
        name.resizeRelocate(
                snapPositionX((getWidth() - width) / 2),
                snapPositionY(getHeight() + CAPTION - height - 3),
                width,
                height);

        showHits(owner.positionOf(cell).stream()
                .map(document.search().results()::hitsOn)
                .sum());
        showRibbon(document.bookmarks().has(place.raster().page()));
        showMark(document.changes().markOf(place.raster().page()).orElse(null));
    }

    @Override
    public void clear() {
        node.clear();
    }

    private void showRibbon(boolean isBookmarked) {
        if (isBookmarked && ribbon == null) {
            ribbon = new Region();
            ribbon.getStyleClass().add("ribbon");
            ribbon.setManaged(false);
            ribbon.resizeRelocate(OVERHANG, -2, RIBBON_WIDTH, RIBBON_HEIGHT);
            getChildren().add(ribbon);
            ribbon.applyCss();
        } else if (!isBookmarked && ribbon != null) {
            getChildren().remove(ribbon);
            ribbon = null;
        }
    }

    private void showHits(int count) {
        hits = badge(hits, count == 0 ? "" : Integer.toString(count), "hit-count");
        if (hits != null) {
            hits.relocate(snapPositionX(getWidth() - hits.getWidth() + OVERHANG), -OVERHANG);
        }
    }

    private void showMark(Comparison.@Nullable Mark kind) {
        String word = kind == null ? "" : kind.name().toLowerCase(Locale.ROOT);
        String sign = kind == null
                ? ""
                : switch (kind) {
                    case CHANGED -> "≠";
                    case SHIFTED -> "→";
                    case ADDED -> "+";
                    case REMOVED -> "−";
                };
        for (Comparison.Mark each : Comparison.Mark.values()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(each.name().toLowerCase(Locale.ROOT)), each == kind);
        }
        mark = badge(mark, getWidth() < ROOM_FOR_A_WORD ? sign : word, "change-mark");
        if (mark != null) {
            mark.relocate(-OVERHANG, snapPositionY(getHeight() - mark.getHeight() - OVERHANG));
        }
    }

    /** Most cells never have a badge, so it is a node only while it has something to say. */
    private @Nullable Label badge(@Nullable Label present, String text, String styleClass) {
        if (text.isEmpty()) {
            getChildren().remove(present);
            return null;
        }
        Label badge = present == null ? label(styleClass) : present;
        badge.setText(text);
        if (present == null) {
            badge.applyCss();
        }
        badge.autosize();
        return badge;
    }

    private Label label(String styleClass) {
        Label label = new Label();
        label.getStyleClass().add(styleClass);
        label.setManaged(false);
        getChildren().add(label);
        return label;
    }
}
