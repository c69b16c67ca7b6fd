package dev.riffle.pdf.signature;

import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.signature.Certificate;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.model.signature.SignatureCheck.Finding;
import dev.riffle.model.signature.SignatureCheck.Kind;
import dev.riffle.model.signature.SignatureCheck.Time;
import dev.riffle.model.signature.Verdict;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.Signatures;
import dev.riffle.pdf.objects.Widgets;
import dev.riffle.protocol.CheckSignatures;
import java.io.IOException;
import java.nio.file.Path;
import java.security.cert.CertificateEncodingException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.bouncycastle.cms.CMSProcessable;
import org.bouncycastle.cms.CMSProcessableByteArray;

/** Answers {@link CheckSignatures}. */
public final class Verifier {
    private final CheckSignatures request;
    private final FileObjects file;
    private final Revisions revisions;
    private final Trust trust;

    /** The earliest trusted timestamp of the whole document, among those behind the signature that is being checked. */
    private Time laterStamp = Time.UNKNOWN;

    private Verifier(CheckSignatures request, FileObjects file, Revisions revisions) {
        this.request = request;
        this.file = file;
        this.revisions = revisions;
        trust = new Trust(request, Cos.dictionary(file.catalog, COSName.getPDFName("DSS")));
    }

    public static List<SignatureCheck> check(CheckSignatures request) throws PdfException {
        return FileObjects.explaining(() -> {
            try (FileObjects file = new FileObjects(request.file());
                    Revisions revisions = new Revisions(request.file())) {
                List<COSDictionary> fields = Signatures.signedFieldsOf(file).stream()
                        .sorted(Comparator.comparingLong(Revisions::endOf).reversed())
                        .toList();
                if (fields.size() > SignatureCheck.MOST) {
                    throw new IOException("it has more than " + SignatureCheck.MOST + " signatures");
                }
                List<SignatureCheck> checks = new ArrayList<>();
                if (!fields.isEmpty()) {
                    Verifier verifier = new Verifier(request, file, revisions);
                    for (COSDictionary field : fields) {
                        checks.add(0, verifier.check(field));
                    }
                }
                return checks;
            } catch (InvalidPasswordException locked) {
                throw new PdfException(
                        Fault.PASSWORD,
                        request.file().password().isEmpty() ? PdfException.NEEDS_PASSWORD : PdfException.WRONG_PASSWORD,
                        locked);
            }
        });
    }

    private SignatureCheck check(COSDictionary field) throws IOException {
        COSDictionary signature = Cos.dictionary(field, COSName.V);
        Kind kind = Signatures.isTimestamp(signature)
                ? Kind.TIMESTAMP
                : Signatures.certifies(signature) ? Kind.CERTIFICATION : Kind.APPROVAL;
        Optional<Container> container = Optional.empty();
        Time time = new Time(Optional.ofNullable(signature.getDate(COSName.M)).map(Calendar::toInstant), "", false);
        SignatureCheck.Coverage coverage = SignatureCheck.Coverage.NONE;
        Finding integrity = Finding.GOOD;
        try {
            try {
                container = Optional.of(Container.of(SignedBytes.contentsOf(signature)));
            } catch (Unsound unreadable) {
                // A wrong range says more than that.
                SignedBytes.of(signature, Path.of(request.file().path()));
                throw isKnown(signature) ? unreadable : unknownKind();
            }
            SignedBytes bytes = SignedBytes.of(signature, Path.of(request.file().path()));
            if (kind == Kind.TIMESTAMP) {
                time = timeOf(container.get(), bytes);
            } else {
                verify(signature, container.get(), bytes);
                time = provenTimeOf(container.get()).orElse(time);
            }
            coverage = revisions.coverageOf(bytes, file.catalog);
        } catch (Unsound unsound) {
            integrity = unsound.finding();
        }
        Optional<Instant> proven = time.isTrusted() ? time.instant() : Optional.empty();
        Trust.Judgement judgement = container
                .map(known -> trust.of(known, kind == Kind.TIMESTAMP, proven))
                .orElse(new Trust.Judgement(new Finding(Verdict.UNTRUSTED, "it has no certificate"), ""));
        if (kind == Kind.TIMESTAMP && time.isTrusted() && integrity.equals(Finding.GOOD)) {
            laterStamp = time;
        }
        return new SignatureCheck(
                Widgets.nameOf(field),
                kind,
                container.isEmpty() ? Optional.empty() : Optional.of(certificateOf(container.get())),
                signature.getString(COSName.REASON, ""),
                integrity,
                judgement.finding(),
                time,
                judgement.revocation(),
                coverage);
    }

    private static void verify(COSDictionary signature, Container container, SignedBytes bytes) throws Unsound {
        if (!isKnown(signature)) {
            throw unknownKind();
        }
        if (COSName.ADBE_PKCS7_SHA1.equals(signature.getCOSName(COSName.SUB_FILTER))) {
            container.requireDigestOf(bytes);
        }
        container.requireSignatureOf(bytes);
    }

    /** By its own timestamp or by a later one of the document, and by a trusted one if there is any. One that is not sound says nothing. */
    private Optional<Time> provenTimeOf(Container container) throws IOException {
        Optional<Time> own = Optional.empty();
        try {
            Optional<byte[]> token = container.timestamp();
            if (token.isPresent()) {
                own = Optional.of(timeOf(
                        Container.of(token.get()),
                        new CMSProcessableByteArray(container.signer().getSignature())));
            }
        } catch (Unsound unsound) {
            // The time is then the signer's word.
        }
        return Stream.concat(own.stream(), Stream.of(laterStamp).filter(Time::isTrusted))
                .max(Comparator.comparing(Time::isTrusted));
    }

    private Time timeOf(Container token, CMSProcessable stamped) throws Unsound, IOException {
        Optional<Instant> time = Optional.of(token.requireTimestampOf(stamped));
        return new Time(
                time,
                certificateOf(token).name(),
                trust.of(token, true, time).finding().equals(Finding.GOOD));
    }

    private static Certificate certificateOf(Container container) throws IOException {
        try {
            return Certificate.of(container.certificate());
        } catch (CertificateEncodingException damaged) {
            throw new IOException("a signer's certificate is damaged", damaged);
        }
    }

    private static boolean isKnown(COSDictionary signature) {
        return Signatures.isTimestamp(signature)
                || Set.of("adbe.pkcs7.detached", "adbe.pkcs7.sha1", "ETSI.CAdES.detached")
                        .contains(signature.getNameAsString(COSName.SUB_FILTER, ""));
    }

    private static Unsound unknownKind() {
        return Unsound.unchecked("it is of a kind that Riffle does not know");
    }
}
