package dev.riffle.pdf.signature;

import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.model.signature.Verdict;

/** A signature that does not hold, or cannot be checked. The message is a clause for people. */
final class Unsound extends Exception {
    private static final long serialVersionUID = 1;

    private final Verdict verdict;

    private Unsound(Verdict verdict, String problem) {
        super(problem);
        this.verdict = verdict;
    }

    static Unsound invalid(String problem) {
        return new Unsound(Verdict.INVALID, problem);
    }

    static Unsound unchecked(String problem) {
        return new Unsound(Verdict.UNCHECKED, problem);
    }

    SignatureCheck.Finding finding() {
        return new SignatureCheck.Finding(verdict, String.valueOf(getMessage()));
    }
}
