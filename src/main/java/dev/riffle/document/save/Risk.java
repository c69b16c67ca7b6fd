package dev.riffle.document.save;

/** Something that a save would do, and that the user must agree to first. */
public enum Risk {
    /** The file on disk is no longer the one that was opened. */
    OVERWRITES_CHANGES,
    /** Pages of an encrypted file would go into one that is not. */
    REMOVES_PROTECTION,
    BREAKS_SIGNATURE
}
