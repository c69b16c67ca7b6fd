package dev.riffle.model.layout;

/** How many pages lie side by side. */
public enum Spread {
    ONE,
    TWO,
    /** As in a book: the first page lies alone. */
    TWO_WITH_COVER;

    public int columns() {
        return this == ONE ? 1 : 2;
    }

    boolean startsPair(int position) {
        return position % 2 == (this == TWO_WITH_COVER ? 1 : 0);
    }
}
