package dev.riffle.model;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;

/**
 * One page as it is shown.
 *
 * @param edits those that an engine is to draw and read it with
 * @param layers how its file's layers are switched
 * @param sizeInFile before the crop and the rotation
 * @param label the name that its file gives it, such as "iv", or empty
 * @param crop the part that is shown, before the rotation. Places on the page are still fractions of all of it.
 */
public record Page(
        PageId id,
        PageEdits edits,
        LayerChoice layers,
        PageSize sizeInFile,
        String label,
        Area crop,
        Rotation rotation) {
    /** The key for what is read from a page, such as its text: that stays valid while this is equal. */
    public record Content(PageId id, PageEdits edits) {
        /** As its file has it. */
        public static Content of(PageId id) {
            return new Content(id, PageEdits.NONE);
        }
    }

    public Page(PageId id, PageSize size, String label) {
        this(id, PageEdits.NONE, LayerChoice.AS_IN_FILE, size, label, Area.WHOLE, Rotation.NONE);
    }

    public Content content() {
        return new Content(id, edits);
    }

    /** As it is shown. */
    public PageSize size() {
        return rotation.turn(sizeInFile.cropped(crop));
    }

    public Page cropped(Area other) {
        return other.equals(crop) ? this : new Page(id, edits, layers, sizeInFile, label, other, rotation);
    }

    public Page named(String name) {
        return new Page(id, edits, layers, sizeInFile, name, crop, rotation);
    }

    public Page with(PageEdits other) {
        return new Page(id, other, layers, sizeInFile, label, crop, rotation);
    }

    public Page with(LayerChoice choice) {
        return new Page(id, edits, choice, sizeInFile, label, crop, rotation);
    }

    public Page turned(Rotation by) {
        return by == Rotation.NONE ? this : new Page(id, edits, layers, sizeInFile, label, crop, rotation.plus(by));
    }

    /** Uncropped, unturned and without new marks. */
    public Page bare() {
        return cropped(Area.WHOLE).turned(rotation.inverse()).with(edits.beneathNewMarks());
    }
}
