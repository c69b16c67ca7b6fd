package dev.riffle.model;

/** How far an engine is sandboxed, in case a PDF takes it over. */
public enum Confinement {
    FULL("confined by Landlock and seccomp"),
    /** The engine can still read the user's files, but can only pass them to the process that started it. */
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
