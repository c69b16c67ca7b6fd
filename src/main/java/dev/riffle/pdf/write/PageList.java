package dev.riffle.pdf.write;

import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.protocol.Assemble;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;

/** Gives a catalog its new pages: their tree, how they are cropped and turned, and their labels. */
final class PageList {
    private PageList() {}

    /** It comes after the edits, whose places are fractions of the page as it was. */
    static void crop(Assembly assembly) {
        for (int position = 0; position < assembly.pages().size(); position++) {
            COSDictionary page = assembly.pages().get(position);
            Area crop = assembly.request().slots().get(position).crop();
            if (!crop.isWhole()) {
                Rectangle2D box = new PageFrame(page).toPage(crop);
                page.setItem(COSName.CROP_BOX, Cos.arrayOf(box));
                page.removeItem(COSName.THUMB);
                // PDF/X wants each of these within the crop box.
                for (COSName inner : List.of(COSName.BLEED_BOX, COSName.TRIM_BOX, COSName.ART_BOX)) {
                    Drawing.boxOf(page, inner)
                            .map(box::createIntersection)
                            .ifPresent(left -> page.setItem(inner, left.isEmpty() ? null : Cos.arrayOf(left)));
                }
            }
        }
    }

    static void replace(Assembly assembly) {
        List<COSDictionary> pages = assembly.pages();
        for (int position = 0; position < pages.size(); position++) {
            COSDictionary page = pages.get(position);
            page.setItem(COSName.TYPE, COSName.PAGE);
            int quarterTurns = page.getInt(COSName.ROTATE, 0) / 90
                    + assembly.request().slots().get(position).turn().quarterTurns();
            page.setInt(COSName.ROTATE, 90 * Rotation.of(quarterTurns).quarterTurns());
        }
        assembly.catalog().setItem(COSName.PAGES, treeOf(pages));
        boolean labelled = assembly.request().purpose() == Assemble.Purpose.PART
                || (!assembly.request().relabelled()
                        && assembly.files().stream().anyMatch(file -> !file.labels.isEmpty()));
        assembly.catalog().setItem(COSName.PAGE_LABELS, labelled ? labels(assembly.request(), assembly.files()) : null);
    }

    static COSDictionary treeOf(List<COSDictionary> pages) {
        return node(
                pages.size() <= Trees.MOST_KIDS
                        ? pages
                        : Trees.batches(pages).stream()
                                .map(batch -> node(batch, batch.size()))
                                .toList(),
                pages.size());
    }

    private static COSDictionary node(List<COSDictionary> kids, int pageCount) {
        COSDictionary node = new COSDictionary();
        node.setItem(COSName.TYPE, COSName.PAGES);
        node.setItem(COSName.KIDS, Cos.array(kids));
        node.setInt(COSName.COUNT, pageCount);
        kids.forEach(kid -> kid.setItem(COSName.PARENT, node));
        return node;
    }

    /** A new range starts wherever a page does not follow the one that it followed in its file. */
    private static COSDictionary labels(Assemble request, List<InputFile> files) {
        List<List<COSBase>> ranges = new ArrayList<>();
        Assemble.Slot before = null;
        for (int position = 0; position < request.slots().size(); position++) {
            Assemble.Slot slot = request.slots().get(position);
            Map.Entry<Integer, COSBase> range = files.get(slot.input()).labels.floorEntry(slot.index());
            boolean follows = before != null && before.input() == slot.input() && before.index() + 1 == slot.index();
            if (!follows || (range != null && range.getKey() == slot.index())) {
                COSDictionary style = new COSDictionary();
                if (range != null && range.getValue() instanceof COSDictionary own) {
                    style.addAll(own);
                    style.setInt(COSName.ST, own.getInt(COSName.ST, 1) + slot.index() - range.getKey());
                } else {
                    style.setItem(COSName.S, COSName.D);
                    style.setInt(
                            COSName.ST,
                            Pages.numberAt(request.purpose() == Assemble.Purpose.PART ? slot.index() : position));
                }
                ranges.add(List.of(COSInteger.get(position), style));
            }
            before = slot;
        }
        return Trees.tree(COSName.NUMS, ranges);
    }
}
