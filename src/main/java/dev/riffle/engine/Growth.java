package dev.riffle.engine;

import java.time.Duration;

/** A PDFium document keeps all that it has parsed, the bytes of every image too. This says when to start afresh. */
final class Growth {
    enum Remedy {
        NONE,
        /** The process keeps the memory, and uses it again for the pages that follow. */
        REOPEN_FILE,
        REPLACE_PROCESS
    }

    private static final long REPLACING_BYTES = 192L << 20;
    private static final long REOPENING_BYTES = 16L << 20;

    /** Over this many pages, opening the file again costs little. */
    private static final int MANY_PAGES = 16;

    /** If this many pages add less than {@link #REOPENING_BYTES}, reopening is not worth its time. */
    private static final int LIGHT_PAGES = 600;

    /** After reopening, PDFium must find the earlier pages again. It finds at most this many for each page drawn. */
    private static final int FOUND_PER_DRAWN = 8;

    /** The most time that reopening may add to a page, on average. */
    private static final Duration OPENING_PER_PAGE = Duration.ofNanos(100_000);

    /** Pages that add {@link #REOPENING_BYTES} take several times as long as this to draw, so they can afford it however few they are. */
    private static final Duration AFFORDABLE_OPENING = Duration.ofMillis(50);

    /** What the first pages load, such as fonts or PDFBox, is no reason to reopen: it would only be loaded again. */
    private static final int FIRST_PAGES = 5;

    /** What a new process would take to open the file and find its pages. */
    private long neededBytes;

    private long afterFirstPagesBytes;

    /** Since the file was last opened, or its pages last proved light. */
    private int pages;

    /** How many pages first added {@link #REOPENING_BYTES}, or 0. From then on pages are counted, since the size no longer tells. */
    private int pagesPerOpening;

    Growth(long openedBytes) {
        this.neededBytes = openedBytes;
    }

    /** Finding pages is no growth, since a new process would take as much for it. */
    void foundPages(long bytes) {
        neededBytes += bytes;
        afterFirstPagesBytes += bytes;
    }

    void reopenedIn(Duration time) {
        pagesPerOpening =
                (int) Math.max(pagesPerOpening, time.minus(AFFORDABLE_OPENING).dividedBy(OPENING_PER_PAGE));
    }

    /**
     * Counts a page. The more it would take just to find the pages again, the more the process may grow. Otherwise the
     * time for a long file would grow with the square of its length.
     */
    Remedy beforePage(int index, long bytes, long capBytes) {
        long allowed = Math.min(neededBytes, (capBytes - neededBytes) / 2);
        if (bytes - neededBytes > Math.max(REPLACING_BYTES, allowed)) {
            return Remedy.REPLACE_PROCESS;
        }
        pages++;
        if (pagesPerOpening == 0) {
            if (pages <= FIRST_PAGES || pages > LIGHT_PAGES) {
                afterFirstPagesBytes = bytes;
                pages = Math.min(pages, FIRST_PAGES);
            } else if (bytes - afterFirstPagesBytes > REOPENING_BYTES) {
                pagesPerOpening = Math.max(pages, MANY_PAGES);
            }
        }
        if (pagesPerOpening > 0 && pages >= Math.max(pagesPerOpening, index / FOUND_PER_DRAWN)) {
            pages = 0;
            return Remedy.REOPEN_FILE;
        }
        return Remedy.NONE;
    }
}
