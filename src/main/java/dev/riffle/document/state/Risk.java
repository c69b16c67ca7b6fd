package dev.riffle.document.state;

import dev.riffle.system.FileStamp;

/** Something that a save would do, and that the user must agree to first. Agreeing to one is no consent to another. */
public sealed interface Risk {
    /** The target has changed since it was last read, saved or chosen. The stamp is what it is now. */
    record Overwrites(FileStamp found) implements Risk {}

    /** Pages of an encrypted file, by its number in the draft, would go where its password does not protect them. */
    record RemovesProtection(int file, String name) implements Risk {}

    /** Pages of an encrypted file would be protected by the saved file's password, instead of their own. */
    record ChangesPassword(int file, String name) implements Risk {}

    /** The target is a damaged file. Another program, or the rest of a download, might yet recover more of it. */
    record ReplacesDamaged() implements Risk {}

    /** The outline is written afresh, without the entries of a file that are too deep or too many to be listed. */
    record CutsOutline(int file, String name) implements Risk {}

    /** A form that joins another has scripts that cannot be read, and so cannot be kept to their own fields. */
    record LosesScripts(int file, String name) implements Risk {}

    record BreaksSignature(int file, String name) implements Risk {}
}
