package dev.riffle.engine;

/** Says when an engine's process has grown so much that it is worth replacing. A PDFium document never shrinks. */
final class Growth {
    private static final long MARK_BYTES = 192L << 20;

    /** Over many pages a restart costs little, so an engine that nobody is waiting for gets a lower mark. */
    private static final long BACKGROUND_MARK_BYTES = 64L << 20;

    private static final int MANY_PAGES = 200;

    /** What the first pages load, such as PDFBox, is not held against the lower mark: a new process would load it too. */
    private static final int FIRST_PAGES = 5;

    private final boolean background;

    /** What a new process would take to open the file and find its pages. */
    private long neededBytes;

    private long afterFirstPagesBytes;
    private int pages;

    Growth(boolean background, long openedBytes) {
        this.background = background;
        this.neededBytes = openedBytes;
    }

    /** Finding pages is no growth, since a new process would take as much for it. */
    void foundPages(long bytes) {
        neededBytes += bytes;
        afterFirstPagesBytes += bytes;
    }

    /**
     * Counts a page, and says whether to replace the process first. The more a new process would take just to find the
     * pages, the more this one may grow. Otherwise the time for a long file would grow with the square of its length.
     */
    boolean isTooMuchBeforePage(long bytes, long capBytes) {
        if (++pages <= FIRST_PAGES) {
            afterFirstPagesBytes = bytes;
        }
        long allowed = Math.min(neededBytes, (capBytes - neededBytes) / 2);
        return bytes - neededBytes > Math.max(MARK_BYTES, allowed)
                || (background
                        && pages > MANY_PAGES
                        && bytes - afterFirstPagesBytes > Math.max(BACKGROUND_MARK_BYTES, allowed));
    }
}
