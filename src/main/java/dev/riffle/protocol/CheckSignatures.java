package dev.riffle.protocol;

import dev.riffle.model.signature.Allowed;
import dev.riffle.model.signature.Certificate;
import dev.riffle.model.signature.LaterChange;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.model.signature.SignatureLook;
import dev.riffle.model.signature.Verdict;
import java.io.IOException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;

/**
 * Checks all of a file's signatures, and answers with the earliest first.
 *
 * @param authorities files of certificates, in PEM or DER, that may vouch for others
 * @param signers the same, for those that vouch only for themselves
 */
public record CheckSignatures(Open file, List<byte[]> authorities, List<byte[]> signers)
        implements Request<List<SignatureCheck>> {
    public static final int LARGEST_FILE_BYTES = 8 << 20;
    public static final int MOST_FILES = 5000;

    private static final Codec<List<byte[]>> FILES =
            Codec.blob(LARGEST_FILE_BYTES).list(MOST_FILES);
    private static final Codec<String> TEXT = Codec.line(SignatureLook.LONGEST_REASON);
    private static final Codec<String> NAME = Codec.line(Certificate.LONGEST_NAME);

    public static final Codec<CheckSignatures> CODEC = Codec.record(f -> new CheckSignatures(
            f.get(Open.CODEC, CheckSignatures::file),
            f.get(FILES, CheckSignatures::authorities),
            f.get(FILES, CheckSignatures::signers)));

    private static final Codec<Certificate> CERTIFICATE = Codec.record(f -> new Certificate(
            f.get(NAME, Certificate::name),
            f.get(NAME, Certificate::issuer),
            Base64.getEncoder().encodeToString(f.get(Codec.blob(LARGEST_FILE_BYTES), Certificate::bytes))));

    private static final Codec<SignatureCheck.Finding> FINDING = Codec.record(f -> new SignatureCheck.Finding(
            f.get(Codec.choice(Verdict.values()), SignatureCheck.Finding::verdict),
            f.get(TEXT, SignatureCheck.Finding::problem)));

    static final Codec<Instant> INSTANT = Codec.BITS.as(Instant::ofEpochMilli, Instant::toEpochMilli);

    private static final Codec<SignatureCheck.Time> TIME = Codec.record(f -> new SignatureCheck.Time(
            f.get(INSTANT.optional(), SignatureCheck.Time::instant),
            f.get(NAME, SignatureCheck.Time::witness),
            f.get(Codec.FLAG, SignatureCheck.Time::isTrusted)));

    private static final Codec<SignatureCheck.Coverage> COVERAGE = Codec.record(f -> new SignatureCheck.Coverage(
            f.get(Codec.BITS, SignatureCheck.Coverage::signedBytes),
            f.get(Codec.choices(LaterChange.values()), SignatureCheck.Coverage::changes),
            f.get(Codec.choice(Allowed.values()), SignatureCheck.Coverage::allowed),
            f.get(Codec.FLAG, SignatureCheck.Coverage::isExplicit)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<List<SignatureCheck>> answer() {
        return Codec.<SignatureCheck>record(f -> new SignatureCheck(
                        f.get(TEXT, SignatureCheck::field),
                        f.get(Codec.choice(SignatureCheck.Kind.values()), SignatureCheck::kind),
                        f.get(CERTIFICATE.optional(), SignatureCheck::signer),
                        f.get(TEXT, SignatureCheck::reason),
                        f.get(FINDING, SignatureCheck::integrity),
                        f.get(FINDING, SignatureCheck::trust),
                        f.get(TIME, SignatureCheck::time),
                        f.get(TEXT, SignatureCheck::revocation),
                        f.get(COVERAGE, SignatureCheck::coverage)))
                .list(SignatureCheck.MOST);
    }
}
