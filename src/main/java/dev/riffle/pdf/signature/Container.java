package dev.riffle.pdf.signature;

import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.security.interfaces.RSAKey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1InputStream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.cms.Attribute;
import org.bouncycastle.asn1.cms.AttributeTable;
import org.bouncycastle.asn1.cms.ContentInfo;
import org.bouncycastle.asn1.ess.ESSCertIDv2;
import org.bouncycastle.asn1.ess.SigningCertificate;
import org.bouncycastle.asn1.ess.SigningCertificateV2;
import org.bouncycastle.asn1.oiw.OIWObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessable;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignerDigestMismatchException;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.tsp.TSPException;
import org.bouncycastle.tsp.TimeStampToken;
import org.jspecify.annotations.Nullable;

/** The CMS structure of a signature or a timestamp, with its one signer. */
record Container(
        CMSSignedData data, SignerInformation signer, X509Certificate certificate, List<X509Certificate> certificates) {
    static final String ALTERED = "the file was changed after it was signed";

    /** MD2, MD5 and SHA-1. Two files can be made to share any of these. */
    private static final Set<String> WEAK = Set.of("1.2.840.113549.2.2", "1.2.840.113549.2.5", "1.3.14.3.2.26");

    private static final int SHORTEST_RSA_BITS = 1024;

    /** A PDF pads it with zeros. */
    static Container of(byte[] padded) throws Unsound {
        try (ASN1InputStream in = new ASN1InputStream(padded)) {
            CMSSignedData data = new CMSSignedData(ContentInfo.getInstance(in.readObject()));
            if (data.getSignerInfos().size() != 1) {
                throw Unsound.invalid("it does not have exactly one signer");
            }
            SignerInformation signer = data.getSignerInfos().iterator().next();
            List<X509Certificate> all = new ArrayList<>();
            Optional<X509Certificate> own = Optional.empty();
            for (X509CertificateHolder holder : data.getCertificates().getMatches(null)) {
                all.add(new JcaX509CertificateConverter().getCertificate(holder));
                own = own.isEmpty() && signer.getSID().match(holder) ? Optional.of(all.get(all.size() - 1)) : own;
            }
            return new Container(
                    data,
                    signer,
                    own.orElseThrow(() -> Unsound.unchecked("the signer's certificate is not in it")),
                    all);
        } catch (IOException | CMSException | CertificateException | RuntimeException damaged) {
            throw Unsound.unchecked("it is damaged");
        }
    }

    /** Requires it to be a signature of just these bytes. */
    void requireSignatureOf(CMSProcessable content) throws Unsound {
        try {
            verify(new CMSSignedData(content, data.toASN1Structure())
                    .getSignerInfos()
                    .iterator()
                    .next());
        } catch (CMSException | RuntimeException damaged) {
            throw Unsound.unchecked("it is damaged");
        }
    }

    /** For the oldest kind, which signs a SHA-1 digest of the bytes. It is never good enough, but it can show that they have changed. */
    void requireDigestOf(CMSProcessable content) throws Unsound {
        if (data.getSignedContent() == null
                || !(data.getSignedContent().getContent() instanceof byte[] digest)
                || !Arrays.equals(digest, digestOf(content, OIWObjectIdentifiers.idSHA1))) {
            throw Unsound.invalid(ALTERED);
        }
        requireStrong(OIWObjectIdentifiers.idSHA1.getId());
    }

    /** Requires it to be a timestamp of just these bytes, and returns its time. */
    Instant requireTimestampOf(CMSProcessable content) throws Unsound {
        try {
            var stamped = new TimeStampToken(data).getTimeStampInfo();
            if (!Arrays.equals(
                    stamped.getMessageImprintDigest(), digestOf(content, stamped.getMessageImprintAlgOID()))) {
                throw Unsound.invalid(ALTERED);
            }
            verify(signer);
            requireStrong(stamped.getMessageImprintAlgOID().getId());
            return stamped.getGenTime().toInstant();
        } catch (IOException | TSPException | RuntimeException damaged) {
            throw Unsound.unchecked("it is damaged");
        }
    }

    /** The timestamp that was made of its signature, if it has one. */
    Optional<byte[]> timestamp() throws IOException {
        Optional<ASN1Encodable> token =
                attribute(signer.getUnsignedAttributes(), PKCSObjectIdentifiers.id_aa_signatureTimeStampToken);
        return token.isEmpty()
                ? Optional.empty()
                : Optional.of(token.get().toASN1Primitive().getEncoded());
    }

    Optional<ASN1Encodable> signedAttribute(ASN1ObjectIdentifier type) {
        return attribute(signer.getSignedAttributes(), type);
    }

    private static Optional<ASN1Encodable> attribute(@Nullable AttributeTable table, ASN1ObjectIdentifier type) {
        return Optional.ofNullable(table)
                .map(known -> known.get(type))
                .map(Attribute::getAttributeValues)
                .filter(values -> values.length > 0)
                .map(values -> values[0]);
    }

    /** By the key alone, since the certificate is judged apart. */
    private void verify(SignerInformation withContent) throws Unsound {
        try {
            if (!isMadeWithItsKey(withContent)) {
                throw Unsound.invalid(
                        withContent.getSignedAttributes() == null
                                ? ALTERED
                                : "it was not made with the key of its certificate");
            }
            requireNamedCertificate();
        } catch (CMSSignerDigestMismatchException altered) {
            throw Unsound.invalid(ALTERED);
        } catch (CMSException | OperatorCreationException | CertificateException | RuntimeException unknown) {
            throw Unsound.unchecked("it is damaged, or uses a method that Riffle does not know");
        }
        requireStrong(withContent.getDigestAlgOID());
        if (certificate.getPublicKey() instanceof RSAKey key && key.getModulus().bitLength() <= SHORTEST_RSA_BITS) {
            throw Unsound.unchecked("its key is short enough to be forged");
        }
    }

    /** Bouncy Castle's own provider is slow to start, so it gets only what Java's do not know, such as the Brainpool curves. */
    private boolean isMadeWithItsKey(SignerInformation withContent) throws CMSException, OperatorCreationException {
        try {
            return withContent.verify(new JcaSimpleSignerInfoVerifierBuilder().build(certificate.getPublicKey()));
        } catch (CMSSignerDigestMismatchException altered) {
            throw altered;
        } catch (CMSException | OperatorCreationException | RuntimeException unknown) {
            return withContent.verify(new JcaSimpleSignerInfoVerifierBuilder()
                    .setProvider(new BouncyCastleProvider())
                    .build(certificate.getPublicKey()));
        }
    }

    /** PAdES signs a digest of the certificate, so that it cannot be swapped for another with the same key. */
    private void requireNamedCertificate() throws Unsound, CertificateException {
        Optional<ESSCertIDv2> named = signedAttribute(PKCSObjectIdentifiers.id_aa_signingCertificateV2)
                .map(value -> SigningCertificateV2.getInstance(value).getCerts()[0])
                .or(() -> signedAttribute(PKCSObjectIdentifiers.id_aa_signingCertificate)
                        .map(value -> new ESSCertIDv2(
                                new AlgorithmIdentifier(OIWObjectIdentifiers.idSHA1),
                                SigningCertificate.getInstance(value)
                                        .getCerts()[0]
                                        .getCertHash())));
        if (named.isPresent()
                && !Arrays.equals(
                        named.get().getCertHash(),
                        digestOf(
                                new CMSProcessableByteArray(certificate.getEncoded()),
                                named.get().getHashAlgorithm().getAlgorithm()))) {
            throw Unsound.invalid("its certificate is not the one that was signed with");
        }
    }

    private static void requireStrong(String digest) throws Unsound {
        if (WEAK.contains(digest)) {
            throw Unsound.unchecked("it uses SHA-1 or MD5, which can be forged");
        }
    }

    private static byte[] digestOf(CMSProcessable content, ASN1ObjectIdentifier method) throws Unsound {
        try {
            MessageDigest digest = MessageDigest.getInstance(method.getId());
            content.write(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return digest.digest();
        } catch (NoSuchAlgorithmException | IOException | CMSException unknown) {
            throw Unsound.unchecked("it uses a method that Riffle does not know");
        }
    }
}
