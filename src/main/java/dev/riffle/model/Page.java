package dev.riffle.model;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;

/**
 * One page as it is shown.
 *
 * @param edits those that an engine is to draw and read it with
 * @param layers how its file's layers are switched
 * @param size after the rotation
 * @param label the name that its file gives it, such as "iv", or empty
 */
public record Page(PageId id, PageEdits edits, LayerChoice layers, PageSize size, String label, Rotation rotation) {
    /** The key for what is read from a page, such as its text: that stays valid while this is equal. */
    public record Content(PageId id, PageEdits edits) {
        /** As its file has it. */
        public static Content of(PageId id) {
            return new Content(id, PageEdits.NONE);
        }
    }

    public Page(PageId id, PageSize size, String label) {
        this(id, PageEdits.NONE, LayerChoice.AS_IN_FILE, size, label, Rotation.NONE);
    }

    public Content content() {
        return new Content(id, edits);
    }

    /** Before the rotation. */
    public PageSize sizeInFile() {
        return rotation.turn(size);
    }

    public Page named(String name) {
        return new Page(id, edits, layers, size, name, rotation);
    }

    public Page with(PageEdits other) {
        return new Page(id, other, layers, size, label, rotation);
    }

    public Page with(LayerChoice choice) {
        return new Page(id, edits, choice, size, label, rotation);
    }

    public Page turned(Rotation by) {
        return by == Rotation.NONE ? this : new Page(id, edits, layers, by.turn(size), label, rotation.plus(by));
    }
}
