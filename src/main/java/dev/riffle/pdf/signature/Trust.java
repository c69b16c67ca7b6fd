package dev.riffle.pdf.signature;

import dev.riffle.model.signature.Certificate;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.model.signature.SignatureCheck.Finding;
import dev.riffle.model.signature.Verdict;
import dev.riffle.protocol.CheckSignatures;
import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.cert.CertPathBuilder;
import java.security.cert.CertStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.CertificateParsingException;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXBuilderParameters;
import java.security.cert.PKIXCertPathBuilderResult;
import java.security.cert.TrustAnchor;
import java.security.cert.X509CertSelector;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;

/** Judges certificates by those that the user trusts, and by what the file carries. */
final class Trust {
    /** The revocation is a sentence. */
    record Judgement(Finding finding, String revocation) {}

    private static final String TIMESTAMPING = "1.3.6.1.5.5.7.3.8";
    private static final String NO_DATA = "The file has no data on this, and nothing was looked up.";

    private final List<X509Certificate> authorities;
    private final List<X509Certificate> signers;
    private final List<X509Certificate> carried;
    private final Revocations revocations;

    Trust(CheckSignatures request, COSDictionary store) {
        authorities = certificatesIn(request.authorities());
        signers = certificatesIn(request.signers());
        carried = new ArrayList<>(certificatesIn(Revocations.streamsIn(store, "Certs")));
        revocations = new Revocations(store);
    }

    /**
     * Judges the certificate of a signature or a timestamp.
     *
     * @param proven a time at which the signature is known to have existed. Without one, the certificate must be good now, since a
     *     signer can claim any time.
     */
    Judgement of(Container container, boolean isTimestamp, Optional<Instant> proven) {
        carried.addAll(container.certificates());
        revocations.addThoseOf(container);
        X509Certificate certificate = container.certificate();
        Instant time = proven.orElseGet(Instant::now);
        Instant from = certificate.getNotBefore().toInstant();
        Instant until = certificate.getNotAfter().toInstant();
        Optional<List<X509Certificate>> chain =
                chainOf(certificate, time.isAfter(until) ? until : time.isBefore(from) ? from : time);
        List<Optional<Revocations.Status>> statuses =
                chain.map(this::statusesOf).orElse(List.of());
        Optional<Instant> revoked = statuses.stream()
                .flatMap(Optional::stream)
                .flatMap(status -> status.revoked().stream())
                .min(Comparator.naturalOrder());
        String revocation =
                chain.isEmpty() ? "Not checked, since the issuer is not trusted." : describe(statuses, revoked, proven);
        if (revoked.filter(when -> !when.isAfter(time)).isPresent()) {
            return new Judgement(
                    new Finding(
                            Verdict.INVALID, "its certificate was revoked on " + SignatureCheck.dayOf(revoked.get())),
                    revocation);
        }
        String problem;
        if (chain.isEmpty()) {
            problem = "no authority that you trust has issued the certificate";
        } else if (!isFor(certificate, isTimestamp)) {
            problem = "the certificate is not meant for " + (isTimestamp ? "timestamps" : "signing documents");
        } else if (time.isAfter(until)) {
            problem = "the certificate expired on " + SignatureCheck.dayOf(until)
                    + ", and no trusted timestamp shows that it was used before";
        } else {
            problem = time.isBefore(from) ? "the certificate was not yet valid" : "";
        }
        return new Judgement(problem.isEmpty() ? Finding.GOOD : new Finding(Verdict.UNTRUSTED, problem), revocation);
    }

    private static String describe(
            List<Optional<Revocations.Status>> statuses, Optional<Instant> revoked, Optional<Instant> proven) {
        if (revoked.isPresent()) {
            return "Revoked on " + SignatureCheck.dayOf(revoked.get())
                    + (proven.filter(revoked.get()::isAfter).isPresent() ? ", after the timestamp." : ".");
        }
        return statuses.stream()
                .findFirst()
                .flatMap(own -> own)
                .map(own -> "Not revoked as of " + SignatureCheck.dayOf(own.asOf()) + ", by the data in the file."
                        + (statuses.contains(Optional.empty()) ? " There is none on its issuer." : ""))
                .orElse(NO_DATA);
    }

    /** One for each certificate but the last, which is trusted as it is. */
    private List<Optional<Revocations.Status>> statusesOf(List<X509Certificate> chain) {
        return IntStream.range(1, chain.size())
                .mapToObj(at -> revocations.of(chain.get(at - 1), chain.get(at)))
                .toList();
    }

    /** From the certificate up to one that is trusted. A chain is preferred, since only that can show a revocation. */
    @SuppressWarnings("JavaUtilDate") // PKIX takes no other time.
    private Optional<List<X509Certificate>> chainOf(X509Certificate certificate, Instant time) {
        try {
            X509CertSelector target = new X509CertSelector();
            target.setCertificate(certificate);
            PKIXBuilderParameters terms = new PKIXBuilderParameters(
                    authorities.stream()
                            .filter(each -> !each.equals(certificate)
                                    && (each.getBasicConstraints() >= 0 || each.getVersion() == 1))
                            .map(each -> new TrustAnchor(each, null))
                            .collect(Collectors.toSet()),
                    target);
            terms.addCertStore(CertStore.getInstance("Collection", new CollectionCertStoreParameters(carried)));
            terms.setDate(Date.from(time));
            terms.setRevocationEnabled(false);
            // Qualified certificates have policies with notices, which Java would otherwise refuse.
            terms.setPolicyQualifiersRejected(false);
            PKIXCertPathBuilderResult built = (PKIXCertPathBuilderResult)
                    CertPathBuilder.getInstance("PKIX").build(terms);
            return Optional.of(Stream.concat(
                            built.getCertPath().getCertificates().stream().map(X509Certificate.class::cast),
                            Stream.of(built.getTrustAnchor().getTrustedCert()))
                    .toList());
        } catch (GeneralSecurityException noChain) {
            return Optional.of(List.of(certificate))
                    .filter(alone -> signers.contains(certificate) || authorities.contains(certificate));
        }
    }

    private static boolean isFor(X509Certificate certificate, boolean timestamps) {
        try {
            return timestamps
                    ? Objects.requireNonNullElse(certificate.getExtendedKeyUsage(), List.of())
                            .contains(TIMESTAMPING)
                    : Certificate.allowsSigning(certificate);
        } catch (CertificateParsingException damaged) {
            return false;
        }
    }

    private static List<X509Certificate> certificatesIn(List<byte[]> files) {
        List<X509Certificate> all = new ArrayList<>();
        for (byte[] file : files) {
            try {
                CertificateFactory.getInstance("X.509")
                        .generateCertificates(new ByteArrayInputStream(file))
                        .forEach(each -> all.add((X509Certificate) each));
            } catch (CertificateException damaged) {
                // It then vouches for nobody.
            }
        }
        return all;
    }
}
