package dev.riffle.model.edit;

import dev.riffle.model.ContentEdits;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Area;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/**
 * A document as it has been edited: what views show, and what a save writes. Only an {@link Edit} gives another.
 *
 * @param edits of the pages that have any, deleted ones included
 * @param crops of the pages that have one, in fractions of each as its file shows it
 */
public record Draft(
        PagePlan plan,
        Map<PageKey, PageEdits> edits,
        Map<PageKey, Area> crops,
        Bookmarks bookmarks,
        Numbering numbering,
        FileProperties properties) {
    public Draft {
        edits = Map.copyOf(edits);
        crops = Map.copyOf(crops);
    }

    /** A file that nothing has been done to. */
    public static Draft of(int pageCount) {
        return new Draft(
                new PagePlan(List.of(PagePlan.Run.whole(0, pageCount, ""))),
                Map.of(),
                Map.of(),
                Bookmarks.NONE,
                Numbering.NONE,
                FileProperties.AS_THEY_ARE);
    }

    /** The draft for an extract of some pages. They keep the stamped numbers that they have here. A password stays until its removal is saved. */
    public Draft only(Positions positions) {
        Draft extract = stamped().with(plan.keeping(positions::contains));
        return properties.protection().equals(Protection.REMOVED)
                ? extract.with(properties.with(Protection.AS_IT_IS))
                : extract;
    }

    /** With each page's stamp among its edits, for an engine to draw. */
    public Draft stamped() {
        return numbering
                .stamps()
                .map(stamps -> {
                    List<PagePlan.Run> pages = plan.singles();
                    Map<PageKey, PageEdits> all = new HashMap<>();
                    for (int at = 0; at < pages.size(); at++) {
                        PageKey page = pages.get(at).firstPage();
                        all.put(
                                page,
                                PageEdits.of(ContentEdits.stamping(stamps.at(
                                        at, cropOf(page), pages.get(at).turn()))));
                    }
                    return with(all).with(new Numbering(numbering.relabelled(), Optional.empty()));
                })
                .orElse(this);
    }

    /** Whether it differs from the document's own file only by marks and field values. */
    public boolean onlyAnnotates(int pageCount) {
        return keepsThePages(pageCount)
                && bookmarks.listed().isEmpty()
                && numbering.equals(Numbering.NONE)
                && properties.equals(FileProperties.AS_THEY_ARE)
                && edits.values().stream().noneMatch(PageEdits::changesContent);
    }

    public PageEdits editsOf(PageKey page) {
        return edits.getOrDefault(page, PageEdits.NONE);
    }

    /** The first sheet of the index that follows its bookmarks, if it has one. */
    public Optional<IndexSheet> index() {
        return indexFile().stream()
                .mapToObj(
                        file -> editsOf(new PageKey(file, 0)).content().index().orElseThrow())
                .findAny();
    }

    /** The file whose pages are its index, if it has one that follows its bookmarks. */
    public OptionalInt indexFile() {
        return plan.runs().stream()
                .filter(run -> editsOf(run.firstPage()).content().index().isPresent())
                .mapToInt(PagePlan.Run::file)
                .findFirst();
    }

    public Area cropOf(PageKey page) {
        return crops.getOrDefault(page, Area.WHOLE);
    }

    /** Whether it has just the pages of the document's own file, in their order, unturned and uncropped. */
    public boolean keepsThePages(int pageCount) {
        return crops.isEmpty() && plan.equals(of(pageCount).plan);
    }

    /** What engines draw for the screen: see {@link PageEdits#beneathNewMarks}. */
    public Draft beneathNewMarks() {
        Map<PageKey, PageEdits> beneath = new HashMap<>();
        edits.forEach((page, all) -> {
            if (!all.onlyAddsMarks()) {
                beneath.put(page, all.beneathNewMarks());
            }
        });
        return new Draft(
                plan,
                beneath,
                crops,
                Bookmarks.NONE,
                numbering.relabelled() ? new Numbering(true, Optional.empty()) : Numbering.NONE,
                FileProperties.AS_THEY_ARE);
    }

    /** The one place where a draft's pages meet their sizes and labels. It is given the pages of each file, by its number. */
    public Pages pages(IntFunction<Pages> files) {
        if (edits.isEmpty()
                && !numbering.relabelled()
                && keepsThePages(files.apply(0).count())) {
            return files.apply(0);
        }
        return new Pages(plan.singles().stream()
                .map(run -> {
                    Page page = files.apply(run.file())
                            .get(run.from())
                            .turned(run.turn())
                            .cropped(cropOf(run.firstPage()))
                            .with(editsOf(run.firstPage()));
                    return numbering.relabelled()
                            ? page.named("")
                            : run.labelPrefix().isEmpty()
                                    ? page
                                    : page.named(run.labelPrefix() + Pages.numberAt(run.from()));
                })
                .toList());
    }

    Draft with(PagePlan other) {
        return new Draft(other, edits, crops, bookmarks, numbering, properties);
    }

    Draft with(Bookmarks other) {
        return new Draft(plan, edits, crops, other, numbering, properties);
    }

    Draft with(FileProperties other) {
        return new Draft(plan, edits, crops, bookmarks, numbering, other);
    }

    Draft with(Numbering other) {
        return new Draft(plan, edits, crops, bookmarks, other, properties);
    }

    Draft with(Map<PageKey, PageEdits> later) {
        Map<PageKey, PageEdits> all = new HashMap<>(edits);
        later.forEach((page, more) -> all.put(page, editsOf(page).then(more).withoutRemovedNewMarks()));
        all.values().removeIf(PageEdits::isEmpty);
        return new Draft(plan, all, crops, bookmarks, numbering, properties);
    }

    Draft cropped(Map<PageKey, Area> later) {
        Map<PageKey, Area> all = new HashMap<>(crops);
        all.putAll(later);
        all.values().removeIf(Area::isWhole);
        return new Draft(plan, edits, all, bookmarks, numbering, properties);
    }
}
