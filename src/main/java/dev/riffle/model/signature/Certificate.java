package dev.riffle.model.signature;

import dev.riffle.model.Sentences;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.cert.CertificateEncodingException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.security.auth.x500.X500Principal;

/** An X.509 certificate as a value. */
public record Certificate(String name, String issuer, String encoded) {
    public static final int LONGEST_NAME = 200;

    /** Any purpose, mail, and the signing of documents as the standard, Microsoft and Adobe each name it. */
    private static final Set<String> PURPOSES = Set.of(
            "2.5.29.37.0",
            "1.3.6.1.5.5.7.3.4",
            "1.3.6.1.5.5.7.3.36",
            "1.3.6.1.4.1.311.10.3.12",
            "1.2.840.113583.1.1.5");

    private static final Pattern PART = Pattern.compile("(?:^|[,+])(CN|O)=((?:[^,+\\\\]|\\\\.)*+)");

    public static Certificate of(X509Certificate certificate) throws CertificateEncodingException {
        return new Certificate(
                nameOf(certificate.getSubjectX500Principal()),
                nameOf(certificate.getIssuerX500Principal()),
                Base64.getEncoder().encodeToString(certificate.getEncoded()));
    }

    /** A web server's certificate does not, although the system trusts its issuer. */
    public static boolean allowsSigning(X509Certificate certificate) throws CertificateParsingException {
        boolean[] usage = certificate.getKeyUsage();
        List<String> purposes = certificate.getExtendedKeyUsage();
        return (usage == null || usage[0] || usage[1])
                && (purposes == null || purposes.stream().anyMatch(PURPOSES::contains));
    }

    public byte[] bytes() {
        return Base64.getMimeDecoder().decode(encoded);
    }

    /** Its SHA-256, in hexadecimal. */
    public String fingerprint() {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes()));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("Every Java has SHA-256", impossible);
        }
    }

    /** Its common name, or else its organisation. Marks of direction go, since they could turn the words around the name. */
    private static String nameOf(X500Principal principal) {
        List<MatchResult> parts = PART.matcher(principal.getName()).results().toList();
        String name = parts.stream()
                .min(Comparator.comparing(part -> part.group(1)))
                .map(part -> part.group(2).replaceAll("\\\\(.)", "$1"))
                .orElse(principal.getName());
        return Sentences.start(Sentences.oneLine(name.replaceAll("\\p{Cf}", "")), LONGEST_NAME / 2);
    }
}
