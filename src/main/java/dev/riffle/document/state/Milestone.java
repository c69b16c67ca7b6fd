package dev.riffle.document.state;

/** What can be waited for while a document opens. Each is reached once, and stays reached through reloads. */
public enum Milestone {
    /** The first attempt to open the file has ended, in whatever way. */
    TRIED,
    /** It has its pages. */
    OPENED,
    /** Some page has been drawn, or that is taking long. */
    FIRST_PAGE_DRAWN,
    /** Every page's size and label is known. Until then, the later pages of a long file are taken to be like the earlier. */
    SIZED
}
