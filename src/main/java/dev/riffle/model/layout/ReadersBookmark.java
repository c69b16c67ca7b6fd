package dev.riffle.model.layout;

/**
 * A place that the reader has marked for themselves, which is no part of the file.
 *
 * @param down how far down its page, as a fraction
 * @param title empty unless the reader has given it one
 */
public record ReadersBookmark(int position, double down, String title) {
    public static final int MOST = 1000;
    public static final int LONGEST_TITLE = 200;

    public ReadersBookmark at(int other) {
        return new ReadersBookmark(other, down, title);
    }
}
