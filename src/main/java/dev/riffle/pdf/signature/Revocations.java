package dev.riffle.pdf.signature;

import dev.riffle.pdf.objects.Cos;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1TaggedObject;
import org.bouncycastle.cert.X509CRLHolder;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509CertificateHolder;
import org.bouncycastle.cert.ocsp.BasicOCSPResp;
import org.bouncycastle.cert.ocsp.OCSPException;
import org.bouncycastle.cert.ocsp.OCSPResp;
import org.bouncycastle.cert.ocsp.RevokedStatus;
import org.bouncycastle.cert.ocsp.SingleResp;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.bouncycastle.operator.jcajce.JcaDigestCalculatorProviderBuilder;

/** The revocation lists and OCSP responses that a file carries. Only what a certificate's issuer has signed, or has had signed, counts. */
final class Revocations {
    /** What one list or response says of a certificate, and when. */
    record Status(Instant asOf, Optional<Instant> revoked) {}

    /** Adobe's attribute for what a signer has gathered: lists under the tag 0, and responses under 1. */
    private static final ASN1ObjectIdentifier ARCHIVED = new ASN1ObjectIdentifier("1.2.840.113583.1.1.8");

    private static final String OCSP_SIGNING = "1.3.6.1.5.5.7.3.9";

    private final List<byte[]> lists = new ArrayList<>();
    private final List<byte[]> responses = new ArrayList<>();

    /** Takes those of the document security store. */
    Revocations(COSDictionary store) {
        lists.addAll(streamsIn(store, "CRLs"));
        responses.addAll(streamsIn(store, "OCSPs"));
    }

    static List<byte[]> streamsIn(COSDictionary store, String key) {
        return Cos.items(store, COSName.getPDFName(key)).stream()
                .filter(COSStream.class::isInstance)
                .map(stream -> Cos.readable((COSStream) stream))
                .toList();
    }

    void addThoseOf(Container container) {
        try {
            for (X509CRLHolder list : container.data().getCRLs().getMatches(null)) {
                lists.add(list.getEncoded());
            }
            for (ASN1Encodable part : container
                    .signedAttribute(ARCHIVED)
                    .map(ASN1Sequence::getInstance)
                    .map(ASN1Sequence::toArray)
                    .orElse(new ASN1Encodable[0])) {
                ASN1TaggedObject tagged = ASN1TaggedObject.getInstance(part);
                for (ASN1Encodable item : ASN1Sequence.getInstance(tagged, true)) {
                    (tagged.getTagNo() == 0 ? lists : responses)
                            .add(item.toASN1Primitive().getEncoded());
                }
            }
        } catch (IOException | RuntimeException damaged) {
            // What cannot be read says nothing, and the report then says that there is no data.
        }
    }

    /** A revocation, if anything tells of one, and otherwise the latest news. */
    Optional<Status> of(X509Certificate certificate, X509Certificate issuer) {
        return Stream.concat(
                        lists.stream().flatMap(list -> inList(list, certificate, issuer).stream()),
                        responses.stream().flatMap(response -> inResponse(response, certificate, issuer).stream()))
                .max(Comparator.<Status, Boolean>comparing(
                                status -> status.revoked().isPresent())
                        .thenComparing(Status::asOf));
    }

    private static Optional<Status> inList(byte[] encoded, X509Certificate certificate, X509Certificate issuer) {
        try {
            X509CRL list =
                    (X509CRL) CertificateFactory.getInstance("X.509").generateCRL(new ByteArrayInputStream(encoded));
            list.verify(issuer.getPublicKey());
            return Optional.of(new Status(
                            list.getThisUpdate().toInstant(),
                            Optional.ofNullable(list.getRevokedCertificate(certificate))
                                    .map(entry -> entry.getRevocationDate().toInstant())))
                    .filter(any -> list.getIssuerX500Principal().equals(certificate.getIssuerX500Principal()));
        } catch (GeneralSecurityException | RuntimeException anothers) {
            return Optional.empty();
        }
    }

    private static Optional<Status> inResponse(byte[] encoded, X509Certificate certificate, X509Certificate issuer) {
        try {
            BasicOCSPResp response = (BasicOCSPResp) new OCSPResp(encoded).getResponseObject();
            for (SingleResp answer : response.getResponses()) {
                if (answer.getCertID().getSerialNumber().equals(certificate.getSerialNumber())
                        && answer.getCertID()
                                .matchesIssuer(
                                        new JcaX509CertificateHolder(issuer),
                                        new JcaDigestCalculatorProviderBuilder().build())
                        && (answer.getCertStatus() == null || answer.getCertStatus() instanceof RevokedStatus)
                        && isSignedFor(response, issuer)) {
                    return Optional.of(new Status(
                            answer.getThisUpdate().toInstant(),
                            answer.getCertStatus() instanceof RevokedStatus revoked
                                    ? Optional.of(revoked.getRevocationTime().toInstant())
                                    : Optional.empty()));
                }
            }
            return Optional.empty();
        } catch (IOException
                | OCSPException
                | OperatorCreationException
                | GeneralSecurityException
                | RuntimeException anothers) {
            return Optional.empty();
        }
    }

    private static boolean isSignedFor(BasicOCSPResp response, X509Certificate issuer) throws GeneralSecurityException {
        List<X509Certificate> responders = new ArrayList<>(List.of(issuer));
        for (X509CertificateHolder holder : response.getCerts()) {
            responders.add(new JcaX509CertificateConverter().getCertificate(holder));
        }
        for (X509Certificate responder : responders) {
            try {
                if (!responder.equals(issuer)) {
                    responder.verify(issuer.getPublicKey());
                }
                if ((responder.equals(issuer)
                                || Objects.requireNonNullElse(responder.getExtendedKeyUsage(), List.of())
                                        .contains(OCSP_SIGNING))
                        && response.isSignatureValid(
                                new JcaContentVerifierProviderBuilder().build(responder.getPublicKey()))) {
                    return true;
                }
            } catch (GeneralSecurityException | OCSPException | OperatorCreationException | RuntimeException anothers) {
                // The next one may have signed it.
            }
        }
        return false;
    }
}
