package dev.riffle.model.edit;

import dev.riffle.model.ContentEdits;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageKey;
import dev.riffle.model.Sentences;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.scan.Posture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One step from a draft to the next. It is a plain value, so it can be written down and carried out again. */
public sealed interface Edit {
    /** Throws {@link IllegalArgumentException}, with a reason for people, if it cannot be done. */
    Draft applyTo(Draft draft);

    /** One edit that does what the two would. */
    default Edit then(Edit later) {
        return new All(List.of(this, later));
    }

    private static <V> Map<PageKey, V> joined(Map<PageKey, V> earlier, Map<PageKey, V> later) {
        Map<PageKey, V> both = new HashMap<>(earlier);
        both.putAll(later);
        return both;
    }

    /** Itself, unless it is several. */
    default Stream<Edit> parts() {
        return Stream.of(this);
    }

    record Delete(Positions pages) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(draft.plan().keeping(position -> !pages.contains(position)));
        }
    }

    record Turn(Positions pages, Rotation by) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(draft.plan()
                    .turned((position, page) ->
                            pages.contains(position) ? page.turn().plus(by) : page.turn()));
        }
    }

    /** Gathers pages, in their present order, into the gap before a position. */
    record Move(Positions pages, int gap) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(draft.plan().moved(pages, gap));
        }
    }

    /** The pages swap places, the first with the last. */
    record Reverse(Positions pages) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            int last = pages.count() - 1;
            return draft.with(draft.plan().reordered(pages, place -> last - place));
        }
    }

    /**
     * The first half of the pages are the fronts of some sheets, and the rest are their backs. Each back goes behind its front.
     * If the pages are odd in number, the last sheet has no back.
     *
     * @param lastBackFirst as a scanner gives them when the stack is turned over
     */
    record Interleave(Positions pages, boolean lastBackFirst) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            int count = pages.count();
            int fronts = (count + 1) / 2;
            return draft.with(draft.plan()
                    .reordered(
                            pages,
                            place -> place % 2 == 0
                                    ? place / 2
                                    : lastBackFirst ? count - 1 - place / 2 : fronts + place / 2));
        }
    }

    /** Gives each page the part that is to be shown of it, in place of any earlier crop. */
    record Crop(Map<PageKey, Area> pages) implements Edit {
        /** Of a page's width or height. */
        public static final double SMALLEST = 0.02;

        public Crop {
            pages = Map.copyOf(pages);
            if (!pages.values().stream()
                    .allMatch(crop -> Area.WHOLE.contains(crop) && Math.min(crop.width(), crop.height()) >= SMALLEST)) {
                throw new IllegalArgumentException("that would leave almost nothing of a page");
            }
        }

        @Override
        public Edit then(Edit later) {
            return later instanceof Crop more ? new Crop(joined(pages, more.pages)) : Edit.super.then(later);
        }

        @Override
        public Draft applyTo(Draft draft) {
            return draft.cropped(pages);
        }
    }

    /** Turns each page as given, whatever its turn was, and straightens it. */
    record SetUpright(Map<PageKey, Posture> pages) implements Edit {
        public SetUpright {
            pages = Map.copyOf(pages);
        }

        @Override
        public Edit then(Edit later) {
            return later instanceof SetUpright more
                    ? new SetUpright(joined(pages, more.pages))
                    : Edit.super.then(later);
        }

        @Override
        public Draft applyTo(Draft draft) {
            Map<PageKey, PageEdits> tilts = new HashMap<>();
            pages.forEach((page, posture) -> tilts.put(page, PageEdits.of(ContentEdits.tilting(posture.tilt()))));
            return draft.with(tilts)
                    .with(draft.plan()
                            .turned((position, page) -> pages.containsKey(page.firstPage())
                                    ? pages.get(page.firstPage()).turn()
                                    : page.turn()));
        }
    }

    /** Several edits, one after the other, as a single step. */
    record All(List<Edit> edits) implements Edit {
        public All {
            edits = edits.stream().flatMap(Edit::parts).toList();
        }

        @Override
        public Stream<Edit> parts() {
            return edits.stream();
        }

        @Override
        public Draft applyTo(Draft draft) {
            Draft result = draft;
            for (Edit edit : edits) {
                result = edit.applyTo(result);
            }
            return result;
        }
    }

    /** Puts all pages of another file into the gap before a position. Unless the title is empty, they get a bookmark. {@link PagePlan.Run} explains the rest. */
    record Insert(int file, int pageCount, String labelPrefix, String title, int gap) implements Edit {
        /** The step that takes these pages as the backs of a document's own, in place of inserting them at its end. */
        public Edit asBacks(boolean lastBackFirst) {
            if (pageCount != gap && pageCount != gap - 1) {
                throw new IllegalArgumentException(
                        "it has " + Sentences.count(pageCount, "back") + " for " + Sentences.count(gap, "front"));
            }
            return new All(List.of(
                    new Insert(file, pageCount, "", "", gap),
                    new Interleave(Positions.all(gap + pageCount), lastBackFirst)));
        }

        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(draft.plan().with(PagePlan.Run.whole(file, pageCount, labelPrefix), gap))
                    .with(draft.bookmarks().with(file, title));
        }
    }

    /** Replaces a stretch of the draft's bookmarks, which from then on stand for the outlines of these files. */
    record ChangeBookmarks(Set<Integer> files, int from, int removed, List<Bookmark> inserted) implements Edit {
        public ChangeBookmarks {
            files = Set.copyOf(files);
            inserted = List.copyOf(inserted);
        }

        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(draft.bookmarks().after(this));
        }
    }

    /** Makes an index of the first pages of a blank file that has been inserted. It stays where the first of them is. */
    record SetIndex(int file, List<IndexSheet> sheets) implements Edit {
        public SetIndex {
            sheets = List.copyOf(sheets);
        }

        @Override
        public Draft applyTo(Draft draft) {
            Map<PageKey, PageEdits> pages = new HashMap<>();
            sheets.forEach(
                    sheet -> pages.put(new PageKey(file, pages.size()), PageEdits.of(ContentEdits.listing(sheet))));
            return IndexMarks.movedTo(sheets, file, draft)
                    .with(pages)
                    .with(draft.plan().withFirstPagesOf(file, sheets.size()));
        }
    }

    record ChangeProperties(FileProperties properties) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(properties);
        }
    }

    record Renumber(Numbering numbering) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(numbering);
        }
    }

    /** Adds, changes and removes marks, fills in fields, and makes recognised words part of their pages. A value goes to every page that shows its field. */
    record Annotate(Map<PageKey, PageEdits> pages) implements Edit {
        public Annotate {
            pages = Map.copyOf(pages);
        }

        @Override
        public Edit then(Edit later) {
            return later instanceof Annotate more ? and(more) : Edit.super.then(later);
        }

        public Annotate and(Annotate later) {
            Map<PageKey, PageEdits> both = new HashMap<>(pages);
            later.pages.forEach((page, more) -> both.merge(page, more, PageEdits::then));
            return new Annotate(both);
        }

        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(pages);
        }
    }
}
