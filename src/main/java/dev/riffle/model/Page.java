package dev.riffle.model;

/**
 * One page as it is shown.
 *
 * @param revision 0 while its content is its file's. An edit to the content gives it a number that it never had.
 * @param layers how its file's layers are switched
 * @param size after the rotation
 * @param label the name that its file gives it, such as "iv", or empty
 */
public record Page(PageId id, long revision, LayerChoice layers, PageSize size, String label, Rotation rotation) {
    /** What is read of a page holds for as long as this is the same. */
    public record Content(PageId id, long revision) {}

    public Page(PageId id, PageSize size, String label) {
        this(id, 0, LayerChoice.AS_IN_FILE, size, label, Rotation.NONE);
    }

    public Content content() {
        return new Content(id, revision);
    }

    public Page named(String name) {
        return new Page(id, revision, layers, size, name, rotation);
    }

    public Page with(LayerChoice choice) {
        return new Page(id, revision, choice, size, label, rotation);
    }

    public Page turned(Rotation by) {
        return by == Rotation.NONE ? this : new Page(id, revision, layers, by.turn(size), label, rotation.plus(by));
    }
}
