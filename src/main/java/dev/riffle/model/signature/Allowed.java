package dev.riffle.model.signature;

/** What a file's signers allow to be added. Each includes those before it. */
public enum Allowed {
    NOTHING("No changes"),
    VALUES("Filling in and signing"),
    MARKS("Filling in, signing and comments");

    final String text;

    Allowed(String text) {
        this.text = text;
    }
}
