package dev.riffle.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ongres.saslprep.SASLprep;
import java.text.Normalizer;

/**
 * What a save does about the file's password.
 *
 * @param password the new one. It is empty after a recovery, since no journal holds it.
 */
public record Protection(Change change, String password) {
    public enum Change {
        NONE,
        SET,
        REMOVE
    }

    public static final Protection AS_IT_IS = new Protection(Change.NONE, "");
    public static final Protection REMOVED = new Protection(Change.REMOVE, "");

    /** Readers ignore the rest of a longer password. */
    public static final int MOST_BYTES = 127;

    /** Throws {@link IllegalArgumentException}, with a reason for people. */
    public static Protection by(String password) {
        if (password.isEmpty()) {
            throw new IllegalArgumentException("the password is empty");
        }
        if (Math.max(
                        password.getBytes(UTF_8).length,
                        Normalizer.normalize(password, Normalizer.Form.NFKC).getBytes(UTF_8).length)
                > MOST_BYTES) {
            throw new IllegalArgumentException("a PDF's password has at most " + MOST_BYTES
                    + " bytes, and a letter outside ASCII takes two or more");
        }
        try {
            var unused = new SASLprep().prepareQuery(password);
        } catch (IllegalArgumentException forbidden) {
            throw new IllegalArgumentException(
                    "a PDF's password cannot have control characters, or mix writing from the right with writing from the left",
                    forbidden);
        }
        return new Protection(Change.SET, password);
    }

    /** The password that opens the saved file, if this one opens the present file. */
    public String after(String present) {
        return change == Change.NONE ? present : password;
    }

    public boolean isForgotten() {
        return change == Change.SET && password.isEmpty();
    }

    @Override
    public String toString() {
        return change.toString();
    }
}
