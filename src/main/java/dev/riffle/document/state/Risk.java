package dev.riffle.document.state;

import dev.riffle.engine.FileStamp;

/** Something that a save would do, and that the user must agree to first. Agreeing to one is no consent to another. */
public sealed interface Risk {
    /** The target is no longer what it was known to be, and is this instead. */
    record Overwrites(FileStamp found) implements Risk {}

    /** Pages of an encrypted file, by its number in the draft, would go where its password does not protect them. */
    record RemovesProtection(int file, String name) implements Risk {}

    /** The same, but the password of the saved file will protect them instead. */
    record ChangesPassword(int file, String name) implements Risk {}

    /** The target is a damaged file, of which another program, or the rest of a download, might yet make more. */
    record ReplacesDamaged() implements Risk {}

    record BreaksSignature(int file, String name) implements Risk {}
}
