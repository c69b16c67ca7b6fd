package dev.riffle.model.signature;

import dev.riffle.model.Sentences;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that was found of one signature. A problem is a clause for people.
 *
 * @param field the name of its field
 * @param signer empty if its certificate could not be read
 * @param reason what the signer gave as one, which may be empty
 * @param revocation what the file's own revocation data says, as a sentence
 */
public record SignatureCheck(
        String field,
        Kind kind,
        Optional<Certificate> signer,
        String reason,
        Finding integrity,
        Finding trust,
        Time time,
        String revocation,
        Coverage coverage) {
    public static final int MOST = 100;

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMMM yyyy, HH:mm z", Locale.ENGLISH);

    public enum Kind {
        APPROVAL,
        /** Its signer has said which changes are allowed. */
        CERTIFICATION,
        /** It shows only that the file existed at a time. */
        TIMESTAMP
    }

    /** The problem is empty if the verdict is {@link Verdict#VALID}. */
    public record Finding(Verdict verdict, String problem) {
        public static final Finding GOOD = new Finding(Verdict.VALID, "");
    }

    /**
     * When it was made, and whose word that is.
     *
     * @param witness the name of the timestamp's authority, or empty if the time is only the signer's word */
    public record Time(Optional<Instant> instant, String witness, boolean isTrusted) {
        public static final Time UNKNOWN = new Time(Optional.empty(), "", false);
    }

    /**
     * What the signature covers, and what came after.
     *
     * @param signedBytes the length of the revision that was signed, or 0 if there is no such revision
     * @param isExplicit whether a signer has said what is allowed. Otherwise it is what viewers usually allow.
     */
    public record Coverage(long signedBytes, Set<LaterChange> changes, Allowed allowed, boolean isExplicit) {
        public static final Coverage NONE = new Coverage(0, Set.of(), Allowed.NOTHING, false);
    }

    /** The worst of a file's signatures. Of equals, the last. */
    public static Optional<SignatureCheck> worstOf(List<SignatureCheck> all) {
        return all.stream()
                .reduce((one, other) -> one.verdict().compareTo(other.verdict()) < 0
                                || (one.verdict() == other.verdict() && other.kind == Kind.TIMESTAMP)
                        ? one
                        : other);
    }

    /** One sentence or two for a whole file, which has at least one signature. */
    public static String summaryOf(List<SignatureCheck> all) {
        SignatureCheck worst = worstOf(all).orElseThrow();
        List<SignatureCheck> signed =
                all.stream().filter(each -> each.kind != Kind.TIMESTAMP).toList();
        if (worst.verdict() == Verdict.VALID && signed.size() > 1) {
            return "Signed by "
                    + Sentences.some(
                            signed.stream().map(SignatureCheck::name).distinct().toList(), 3, "signer")
                    + ". The signatures are valid"
                    + (worst.hasEarlierRevision()
                            ? worst.addition()
                            : ", and the document is unchanged since the last of them")
                    + ".";
        }
        return worst.summary()
                + (all.size() > 1 && worst.verdict() != Verdict.VALID
                        ? " The file has " + all.size() + " signatures."
                        : "");
    }

    /** Whether somebody has signed the file, and nothing speaks against any of its signatures. */
    public static boolean areValid(List<SignatureCheck> all) {
        return all.stream().anyMatch(each -> each.kind != Kind.TIMESTAMP)
                && all.stream().allMatch(each -> each.verdict() == Verdict.VALID);
    }

    public Verdict verdict() {
        return worstFinding().verdict();
    }

    public String name() {
        return signer.map(Certificate::name).orElse("an unknown signer");
    }

    /** Whether the file now shows anything but what was signed, which can be shown beside it. */
    public boolean hasEarlierRevision() {
        return integrity.verdict() == Verdict.VALID
                && coverage.changes().stream().anyMatch(change -> change != LaterChange.EVIDENCE);
    }

    public String summary() {
        String noun = kind == Kind.TIMESTAMP ? "timestamp" : "signature";
        String signed = switch (kind) {
            case APPROVAL -> "Signed by ";
            case CERTIFICATION -> "Certified by ";
            case TIMESTAMP -> "Timestamped by ";
        };
        String problem = worstFinding().problem();
        return switch (verdict()) {
            case INVALID -> "The " + noun + " of " + name() + " is not valid: " + problem + ".";
            case UNCHECKED -> "The " + noun + " of " + name() + " could not be checked: " + problem + ".";
            case UNTRUSTED ->
                signed + name() + ", whose identity is not confirmed: " + problem + "."
                        + (hasEarlierRevision() ? " After signing, " + changes(coverage.changes().stream()) + "." : "");
            case CHANGED -> signed + name() + ", but " + problem + ".";
            case VALID -> signed + name() + ". The " + noun + " is valid" + addition() + ".";
        };
    }

    /** Names and values for people, in order. */
    public Map<String, String> describe() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "Signed content",
                integrity.verdict() == Verdict.VALID
                        ? "Intact"
                        : (integrity.verdict() == Verdict.INVALID ? "Not valid: " : "Not checked: ")
                                + integrity.problem());
        if (integrity.verdict() == Verdict.VALID) {
            facts.put(
                    "Since then",
                    coverage.changes().isEmpty()
                            ? "No changes"
                            : Sentences.of(changes(coverage.changes().stream()))
                                    + (forbidden().findAny().isEmpty()
                                            ? " That is allowed."
                                            : " That is not allowed."));
            facts.put(
                    "Allowed",
                    coverage.allowed().text + (coverage.isExplicit() ? "" : ", since no signer has set a limit"));
        }
        signer.ifPresent(known -> {
            facts.put(
                    "Certificate",
                    (trust.verdict() == Verdict.VALID ? "Trusted" : "Not trusted: " + trust.problem()) + ". Issued by "
                            + known.issuer() + ".");
            facts.put("Revocation", revocation);
        });
        facts.put(
                "Time",
                time.instant()
                        .map(when -> TIME.format(when.atZone(ZoneId.systemDefault())) + ", according to "
                                + (time.witness().isEmpty()
                                        ? "the signer"
                                        : time.witness() + (time.isTrusted() ? "" : ", which is not trusted")))
                        .orElse("Not given"));
        if (!reason.isBlank()) {
            facts.put("Reason", reason);
        }
        return facts;
    }

    public static String dayOf(Instant time) {
        return DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.ENGLISH).format(time.atZone(ZoneId.systemDefault()));
    }

    /** Of equally bad ones, the first. */
    private Finding worstFinding() {
        return Stream.of(integrity, laterFinding(), trust)
                .reduce((one, other) -> other.verdict().compareTo(one.verdict()) < 0 ? other : one)
                .orElseThrow();
    }

    /** A comment can cover anything. So can a field's new value, which therefore needs the signer's express leave. */
    private Finding laterFinding() {
        if (forbidden().findAny().isPresent()) {
            return new Finding(
                    Verdict.INVALID, "after signing, " + changes(forbidden()) + ", which the signer did not allow");
        }
        List<LaterChange> covering = coverage.changes().stream()
                .filter(change -> change == LaterChange.MARKED
                        || change == LaterChange.COVERED
                        || (change == LaterChange.REFILLED && !coverage.isExplicit()))
                .toList();
        return covering.isEmpty()
                ? Finding.GOOD
                : new Finding(
                        Verdict.CHANGED,
                        changes(covering.stream()) + " afterwards"
                                + (covering.contains(LaterChange.COVERED)
                                        ? ""
                                        : ". That is allowed, but can hide what was signed"));
    }

    private Stream<LaterChange> forbidden() {
        return coverage.changes().stream().filter(change -> !change.isWithin(coverage.allowed()));
    }

    private String addition() {
        return hasEarlierRevision()
                ? ". Afterwards "
                        + changes(coverage.changes().stream().filter(change -> change != LaterChange.EVIDENCE))
                        + ". That is allowed, but is no part of what was signed"
                : ", and the document is unchanged";
    }

    private static String changes(Stream<LaterChange> changes) {
        return changes.sorted().map(change -> change.text).collect(Collectors.joining(", and "));
    }
}
