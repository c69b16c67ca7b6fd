package dev.riffle.model;

/**
 * One page as it is shown. The size is that after the rotation. The label is the name that its file gives it, such as
 * "iv", or empty.
 */
public record Page(PageId id, PageSize size, String label, Rotation rotation) {
    public Page(PageId id, PageSize size, String label) {
        this(id, size, label, Rotation.NONE);
    }

    public Page named(String name) {
        return new Page(id, size, name, rotation);
    }

    public Page turned(Rotation by) {
        return by == Rotation.NONE ? this : new Page(id, by.turn(size), label, rotation.plus(by));
    }
}
