package dev.riffle.model.edit;

import dev.riffle.model.PageEdits;
import dev.riffle.model.geometry.Rotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One step from a draft to the next. It is a plain value, so it can be written down and carried out again. */
public sealed interface Edit {
    /** Throws {@link IllegalArgumentException}, with a reason for people, if it cannot be done. */
    Draft applyTo(Draft draft);

    record Delete(Positions pages) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(draft.plan().keeping(position -> !pages.contains(position)));
        }
    }

    record Turn(Positions pages, Rotation by) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(draft.plan().turned(pages, by));
        }
    }

    /** Gathers pages, in their present order, into the gap before a position. */
    record Move(Positions pages, int gap) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return draft.with(draft.plan().moved(pages, gap));
        }
    }

    /** Puts all pages of another file into the gap before a position. Unless the title is empty, they get a bookmark. {@link PagePlan.Run} explains the rest. */
    record Insert(int file, int pageCount, String labelPrefix, String title, int gap) implements Edit {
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

        /** One edit that does what the two would. */
        public Annotate then(Annotate later) {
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
