package dev.riffle.document.recovery;

/** None of the passwords given so far opens a file. */
public final class PasswordNeeded extends Exception {
    private static final long serialVersionUID = 1;

    private final String name;

    PasswordNeeded(String name) {
        super(name + " needs a password");
        this.name = name;
    }

    public String name() {
        return name;
    }
}
