package dev.riffle.document.signature;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.model.PdfException;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.model.signature.SignatureLook;
import dev.riffle.model.signature.Verdict;
import dev.riffle.protocol.CheckSignatures;
import dev.riffle.protocol.PrepareSignature;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.cms.CMSSignedData;

/**
 * Appends a signature to a file that has just been written. An engine lays the update out. The owner finds the gap in it, hashes
 * the very bytes that it writes, and signs them. It runs on a worker.
 */
public record Signing(Unlocking unlocking, SignatureLook look, Optional<TimestampServer> server) {
    /** The key is unlocked only while it signs. */
    public interface Unlocking {
        SigningKey unlock() throws IOException;
    }

    /** {@code written} opens the file as it then is. A new engine must find the signature intact, and over all of the file. If the file
     * keeps signatures, none of those may be the worse for it. */
    public void appendTo(Path file, Reopening written, boolean keepsSignatures, Engine engine, Supervision terms)
            throws IOException, PdfException {
        try (SigningKey key = unlocking.unlock()) {
            appendTo(file, written, keepsSignatures, key, engine, terms);
        }
    }

    private void appendTo(
            Path file, Reopening written, boolean keepsSignatures, SigningKey key, Engine engine, Supervision terms)
            throws IOException, PdfException {
        int room = key.mostBytes() + (server.isPresent() ? TimestampServer.MOST_BYTES : 0);
        byte[] update;
        List<SignatureCheck> earlier;
        try (Source source = written.open(file)) {
            engine.close();
            earlier = keepsSignatures ? check(source, engine, terms) : List.of();
            update = engine.write(
                    List.of(source),
                    opened -> new PrepareSignature(opened.get(0), look, key.name(), Instant.now(), room),
                    Optional.empty(),
                    terms);
        }
        long start = Files.size(file);
        String blank = "<" + "0".repeat(2 * room) + ">";
        int gap = onlyPlaceOf(blank, update);
        int behind = gap + blank.length();
        String blankRange = String.join(" ", Collections.nCopies(3, Long.toString(PrepareSignature.BLANK_RANGE)));
        String range = (start + gap) + " " + (start + behind) + " " + (update.length - behind);
        put(range + " ".repeat(blankRange.length() - range.length()), update, onlyPlaceOf(blankRange, update));

        CMSSignedData signature = key.sign(digestOf(file, update, gap, behind));
        byte[] contents = (server.isPresent() ? server.get().stamp(signature, terms.token()) : signature)
                .getEncoded(ASN1Encoding.DER);
        if (contents.length > room) {
            throw new IOException("the signature is too large");
        }
        put(HexFormat.of().formatHex(contents), update, gap + 1);
        Files.write(file, update, StandardOpenOption.APPEND);
        try (Source source = written.open(file)) {
            requireSound(check(source, engine, terms), earlier, start + update.length);
        }
    }

    private static List<SignatureCheck> check(Source source, Engine engine, Supervision terms) throws PdfException {
        return engine.write(
                List.of(source),
                opened -> new CheckSignatures(opened.get(0), List.of(), List.of()),
                Optional.empty(),
                terms);
    }

    /** Opens a file with the document's password. */
    public interface Reopening {
        Source open(Path file) throws PdfException;
    }

    private void requireSound(List<SignatureCheck> checks, List<SignatureCheck> earlier, long size) throws IOException {
        for (SignatureCheck before : earlier) {
            if (before.verdict().compareTo(Verdict.UNCHECKED) > 0
                    && checks.stream()
                            .noneMatch(after -> after.field().equals(before.field())
                                    && after.verdict().compareTo(Verdict.UNCHECKED) > 0)) {
                throw new IOException("the signature of " + before.name() + " would no longer hold");
            }
        }
        SignatureCheck own = checks.stream()
                .filter(check -> check.coverage().signedBytes() == size)
                .findAny()
                .orElseThrow(() -> new IOException("the new signature does not read back as valid"));
        if (server.isPresent() && own.time().witness().isEmpty()) {
            throw new IOException("the server's timestamp is not sound");
        }
    }

    private static byte[] digestOf(Path file, byte[] update, int gap, int behind) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            digest.update(update, 0, gap);
            digest.update(update, behind, update.length - behind);
            return digest.digest();
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("Every Java has SHA-256", impossible);
        }
    }

    private static int onlyPlaceOf(String part, byte[] update) throws IOException {
        String text = new String(update, ISO_8859_1);
        int at = text.indexOf(part);
        if (at < 0 || text.indexOf(part, at + 1) >= 0) {
            throw new IOException("there is no one place for the signature");
        }
        return at;
    }

    private static void put(String text, byte[] update, int offset) {
        System.arraycopy(text.getBytes(ISO_8859_1), 0, update, offset, text.length());
    }
}
