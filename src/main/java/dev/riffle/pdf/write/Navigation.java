package dev.riffle.pdf.write;

import dev.riffle.model.geometry.Point;
import dev.riffle.pdf.objects.Actions;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.protocol.Assemble;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.jspecify.annotations.Nullable;

/** Mends a file's outline, links and named destinations once it is known which pages are gone. */
final class Navigation {
    /** An outline entry that stays, with those beneath it. */
    private record Bookmark(COSDictionary item, List<Bookmark> children) {}

    private final InputFile file;
    private final Set<COSBase> gone;
    private final boolean resolvesNames;
    private final NavigableMap<String, COSBase> named;
    private final Set<COSDictionary> visited = Cos.identitySet();

    /**
     * If it resolves names, links get explicit destinations in place of named ones. A guest needs that, since its names
     * mean nothing in the new file, and so does a redacted file, whose names may be removed.
     */
    private Navigation(InputFile file, Set<COSBase> gone, boolean resolvesNames) {
        this.file = file;
        this.gone = gone;
        this.resolvesNames = resolvesNames;
        this.named = Trees.names(Trees.ofCatalog(file.catalog, COSName.DESTS));
    }

    static void mendAll(Assembly assembly) {
        List<List<COSDictionary>> items = new ArrayList<>();
        List<Bookmark> left = new ArrayList<>();
        for (InputFile file : assembly.files()) {
            items.add(Actions.bookmarks(file.objects));
            left.addAll(new Navigation(
                            file,
                            assembly.gone(),
                            !file.equals(assembly.base()) || assembly.request().purpose() == Assemble.Purpose.REDACTED)
                    .mend());
        }
        List<Bookmark> outline = assembly.request()
                .outline()
                .map(headings -> treeOf(headings, items, assembly))
                .orElse(left);
        COSDictionary root = new COSDictionary();
        root.setInt(COSName.COUNT, link(root, outline));
        assembly.catalog().setItem(COSName.OUTLINES, outline.isEmpty() ? null : root);
    }

    static void addIndexLinks(Assembly assembly) {
        for (Assemble.Link link : assembly.request().links()) {
            COSDictionary page = assembly.pages().get(link.from());
            COSDictionary annotation = new COSDictionary();
            annotation.setItem(COSName.TYPE, COSName.ANNOT);
            annotation.setItem(COSName.SUBTYPE, COSName.LINK);
            annotation.setItem(COSName.RECT, Cos.arrayOf(new PageFrame(page).toPage(link.area())));
            annotation.setItem(COSName.BORDER, Cos.arrayOf(0, 0, 0));
            annotation.setItem(
                    COSName.DEST,
                    destinationOf(assembly.pages().get(link.to()), OptionalDouble.empty(), OptionalDouble.empty()));
            Cos.append(page, COSName.ANNOTS, List.of(annotation));
        }
    }

    /** The items are each input's own, in reading order. */
    private static List<Bookmark> treeOf(
            List<Assemble.Heading> headings, List<List<COSDictionary>> items, Assembly assembly) {
        List<List<Bookmark>> levels = new ArrayList<>(List.of(new ArrayList<>()));
        for (Assemble.Heading heading : headings) {
            List<COSDictionary> own = items.get(heading.input());
            boolean isOwn = heading.ordinal() >= 0 && heading.ordinal() < own.size();
            COSDictionary item = isOwn ? own.get(heading.ordinal()) : new COSDictionary();
            assembly.gone().remove(item);
            heading.title().ifPresent(title -> item.setString(COSName.TITLE, title));
            heading.place()
                    .filter(place -> !isOwn)
                    .ifPresent(place -> item.setItem(
                            COSName.DEST,
                            destinationOf(
                                    assembly.files()
                                            .get(heading.input())
                                            .pages
                                            .get(place.page().index()),
                                    place.x(),
                                    place.y())));
            item.setInt(COSName.COUNT, heading.open() ? 1 : -1);
            levels.subList(Math.min(heading.depth() + 1, levels.size()), levels.size())
                    .clear();
            Bookmark bookmark = new Bookmark(item, new ArrayList<>());
            levels.get(levels.size() - 1).add(bookmark);
            levels.add(bookmark.children());
        }
        return levels.get(0);
    }

    /**
     * The destination leaves the zoom as it is. A missing coordinate would leave the scroll position too, so the page's
     * top left corner stands in for it.
     */
    private static COSArray destinationOf(COSDictionary page, OptionalDouble x, OptionalDouble y) {
        Point2D corner = new PageFrame(page).toPage(new Point(0, 0));
        return Cos.array(List.of(
                page,
                COSName.getPDFName("XYZ"),
                new COSFloat((float) x.orElse(corner.getX())),
                new COSFloat((float) y.orElse(corner.getY())),
                COSNull.NULL));
    }

    /** Returns what is left of the outline. */
    private List<Bookmark> mend() {
        file.pages.stream()
                .filter(page -> !gone.contains(page) && page.containsKey(COSName.ANNOTS))
                .forEach(this::mendLinks);
        List<Bookmark> outline = bookmarksUnder(Cos.dictionary(file.catalog, COSName.OUTLINES));
        COSBase opening = file.catalog.getDictionaryObject(COSName.OPEN_ACTION);
        if (isDead(opening)) {
            file.catalog.removeItem(COSName.OPEN_ACTION);
        }
        COSDictionary oldStyle = Cos.dictionary(file.catalog, COSName.DESTS);
        List.copyOf(oldStyle.keySet()).stream().filter(this::isDead).forEach(oldStyle::removeItem);
        if (named.values().removeIf(this::isDead)) {
            Cos.ensure(file.catalog, COSName.NAMES).setItem(COSName.DESTS, Trees.nameTree(named));
        }
        return outline;
    }

    /** Links entries under a parent, and returns how many show when it is open. */
    private static int link(COSDictionary parent, List<Bookmark> children) {
        int shown = children.size();
        for (int at = 0; at < children.size(); at++) {
            COSDictionary item = children.get(at).item();
            boolean open = item.getInt(COSName.COUNT, 0) > 0;
            item.setItem(COSName.PARENT, parent);
            item.setItem(COSName.PREV, at == 0 ? null : children.get(at - 1).item());
            item.setItem(
                    COSName.NEXT,
                    at + 1 == children.size() ? null : children.get(at + 1).item());
            int beneath = link(item, children.get(at).children());
            item.setItem(COSName.COUNT, beneath == 0 ? null : COSInteger.get(open ? beneath : -beneath));
            shown += open ? beneath : 0;
        }
        parent.setItem(
                COSName.FIRST, children.isEmpty() ? null : children.get(0).item());
        parent.setItem(
                COSName.LAST,
                children.isEmpty() ? null : children.get(children.size() - 1).item());
        return shown;
    }

    private void mendLinks(COSDictionary page) {
        List<COSDictionary> left = new ArrayList<>();
        for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
            if (mendTarget(annotation) || !COSName.LINK.equals(annotation.getCOSName(COSName.SUBTYPE))) {
                left.add(annotation);
            }
        }
        page.setItem(COSName.ANNOTS, Cos.array(left));
    }

    private static boolean hasTarget(COSDictionary item) {
        return item.containsKey(COSName.DEST) || item.containsKey(COSName.A);
    }

    /** An entry whose own page is gone stays only for the sake of those beneath it, and leads where the first with a target does. */
    private List<Bookmark> bookmarksUnder(COSDictionary parent) {
        List<Bookmark> left = new ArrayList<>();
        for (COSDictionary item = parent.getCOSDictionary(COSName.FIRST);
                item != null && visited.add(item);
                item = item.getCOSDictionary(COSName.NEXT)) {
            List<Bookmark> children = bookmarksUnder(item);
            boolean mereHeading = !hasTarget(item) && item.containsKey(COSName.FIRST);
            boolean alive = mendTarget(item) && !mereHeading;
            if (!alive && !mereHeading && !children.isEmpty()) {
                Bookmark first = children.get(0);
                while (!hasTarget(first.item()) && !first.children().isEmpty()) {
                    first = first.children().get(0);
                }
                item.setItem(COSName.DEST, first.item().getItem(COSName.DEST));
                item.setItem(COSName.A, first.item().getItem(COSName.A));
            }
            if (alive || !children.isEmpty()) {
                left.add(new Bookmark(item, children));
            } else {
                gone.add(item);
            }
        }
        return left;
    }

    /** Returns false, having removed the target, if it is a page that is gone. */
    private boolean mendTarget(COSDictionary holder) {
        boolean direct = holder.containsKey(COSName.DEST);
        COSArray place = placeOf(holder.getDictionaryObject(direct ? COSName.DEST : COSName.A));
        if (place != null && gone.contains(place.getObject(0))) {
            holder.removeItem(COSName.DEST);
            holder.removeItem(COSName.A);
            return false;
        }
        if (place != null && resolvesNames) {
            (direct ? holder : Cos.dictionary(holder, COSName.A)).setItem(direct ? COSName.DEST : COSName.D, place);
        }
        return true;
    }

    private boolean isDead(@Nullable COSBase target) {
        COSArray place = placeOf(target);
        return place != null && gone.contains(place.getObject(0));
    }

    /** Some files give a page's index for the page. */
    private @Nullable COSArray placeOf(@Nullable COSBase target) {
        COSArray place = Actions.placeOf(target, file.catalog, named::get);
        if (place != null
                && place.getObject(0) instanceof COSInteger index
                && index.intValue() >= 0
                && index.intValue() < file.pages.size()) {
            place.set(0, file.pages.get(index.intValue()));
        }
        return place;
    }
}
