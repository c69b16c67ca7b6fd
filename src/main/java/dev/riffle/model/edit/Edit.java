package dev.riffle.model.edit;

import dev.riffle.model.Rotation;

/** One step from a draft to the next. It is a plain value, so it can be written down and carried out again. */
public sealed interface Edit {
    /** Throws {@link IllegalArgumentException}, with a reason for people, if it cannot be done. */
    Draft applyTo(Draft draft);

    record Delete(Positions pages) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return new Draft(draft.plan().keeping(position -> !pages.contains(position)));
        }
    }

    record Turn(Positions pages, Rotation by) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return new Draft(draft.plan().turned(pages, by));
        }
    }

    /** Gathers pages, in their present order, into the gap before a position. */
    record Move(Positions pages, int gap) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return new Draft(draft.plan().moved(pages, gap));
        }
    }

    /** Puts all pages of another file into the gap before a position. {@link PagePlan.Run} explains the rest. */
    record Insert(int file, int pageCount, String labelPrefix, int gap) implements Edit {
        @Override
        public Draft applyTo(Draft draft) {
            return new Draft(draft.plan().with(PagePlan.Run.whole(file, pageCount, labelPrefix), gap));
        }
    }
}
