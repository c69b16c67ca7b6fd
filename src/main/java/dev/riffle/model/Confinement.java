package dev.riffle.model;

/** What holds an engine in, should a PDF take it over. */
public enum Confinement {
    FULL("confined by Landlock and seccomp"),
    /** It can do nothing but read, and tell its owner. */
    PARTIAL("confined by seccomp, but able to read your files, since this system offers no Landlock"),
    NONE("not confined, since this system offers no means that Riffle can use");

    private final String description;

    Confinement(String description) {
        this.description = description;
    }

    /** Completes "The engines are …". */
    public String description() {
        return description;
    }
}
