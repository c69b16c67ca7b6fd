package dev.riffle.document.signature;

import dev.riffle.model.signature.Certificate;
import dev.riffle.model.signature.SignatureCheck;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.AuthProvider;
import java.security.GeneralSecurityException;
import java.security.InvalidParameterException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import java.security.UnrecoverableKeyException;
import java.security.cert.CertificateEncodingException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.security.auth.login.LoginException;
import org.bouncycastle.asn1.ASN1EncodableVector;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.cms.Attribute;
import org.bouncycastle.asn1.cms.AttributeTable;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.ess.ESSCertIDv2;
import org.bouncycastle.asn1.ess.SigningCertificateV2;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cms.CMSAbsentContent;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.SimpleAttributeTableGenerator;
import org.bouncycastle.cms.jcajce.JcaSignerInfoGeneratorBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.RuntimeOperatorException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaDigestCalculatorProviderBuilder;

/** The user's private key with its certificates, from a PKCS #12 file or a PKCS #11 token. Opening one does I/O. */
public final class SigningKey implements AutoCloseable {
    private static final int LARGEST_FILE_BYTES = 1 << 20;
    private static final int MOST_SLOTS = 16;

    /** By the names that providers give to kinds of key. */
    private static final Map<String, String> METHODS = Map.of(
            "RSA",
            "SHA256withRSA",
            "RSASSA-PSS",
            "SHA256withRSAandMGF1",
            "EC",
            "SHA256withECDSA",
            "ECDSA",
            "SHA256withECDSA");

    private static final List<String> DRIVER_FOLDERS = List.of(
            "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu", "/usr/lib64", "/usr/lib", "/usr/local/lib");

    /** For the signature itself, and its attributes. */
    private static final int SPARE_BYTES = 4096;

    private final PrivateKey key;
    private final List<X509Certificate> chain;
    private final Certificate certificate;
    private final Optional<Provider> token;

    private SigningKey(KeyStore store, String label, char[] password, Optional<Provider> token)
            throws IOException, GeneralSecurityException {
        String alias = aliasIn(store, label);
        key = (PrivateKey) store.getKey(alias, password);
        chain = Stream.of(store.getCertificateChain(alias))
                .map(X509Certificate.class::cast)
                .toList();
        certificate = Certificate.of(chain.get(0));
        this.token = token;
        if (!Certificate.allowsSigning(chain.get(0))) {
            throw new IOException("its certificate is not meant for signing documents");
        }
        if (chain.get(0).getNotAfter().toInstant().isBefore(Instant.now())) {
            throw new IOException("its certificate expired on "
                    + SignatureCheck.dayOf(chain.get(0).getNotAfter().toInstant()));
        }
        if (!METHODS.containsKey(key.getAlgorithm())) {
            throw new IOException("its key is neither RSA nor ECDSA");
        }
    }

    /** The label picks one of several keys, and may be empty. */
    public static SigningKey inFile(Path file, char[] password, String label) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(LARGEST_FILE_BYTES);
        }
        try {
            // Java's own provider takes only passwords in ASCII.
            KeyStore store = CharBuffer.wrap(password).chars().allMatch(unit -> unit <= '~')
                    ? KeyStore.getInstance("PKCS12")
                    : KeyStore.getInstance("PKCS12", new BouncyCastleProvider());
            try {
                store.load(new ByteArrayInputStream(bytes), password);
            } catch (IOException | IllegalArgumentException refused) {
                throw new IOException(
                        String.valueOf(refused.getMessage()).contains("password")
                                ? (password.length == 0 ? "the key needs its password" : "the password is wrong")
                                : "it is not a PKCS #12 file",
                        refused);
            }
            return new SigningKey(store, label, password, Optional.empty());
        } catch (GeneralSecurityException unreadable) {
            throw new IOException("its key cannot be read (" + unreadable.getMessage() + ")", unreadable);
        }
    }

    /**
     * The PIN is tried on one token only, since a few wrong ones lock a token.
     *
     * @param library the token's driver. If there is no such file, one of its name is looked for among the system's libraries.
     * @param slot its place among the driver's slots, from 0. Without one, the first that holds a token.
     */
    public static SigningKey onToken(Path library, OptionalInt slot, char[] pin, String label) throws IOException {
        Provider token = tokenOf(library, slot);
        try {
            KeyStore store = KeyStore.getInstance("PKCS11", token);
            try {
                store.load(null, pin);
            } catch (IOException refused) {
                throw new IOException(
                        refused.getCause() instanceof UnrecoverableKeyException
                                ? "the PIN is wrong"
                                : "the token refused (" + innermost(refused) + ")",
                        refused);
            }
            return new SigningKey(store, label, pin, Optional.of(token));
        } catch (GeneralSecurityException | ProviderException unreadable) {
            logOut(token);
            throw new IOException("the token's key cannot be used (" + innermost(unreadable) + ")", unreadable);
        } catch (IOException refused) {
            logOut(token);
            throw refused;
        }
    }

    public String name() {
        return certificate.name();
    }

    /** The most that a signature of it takes, without a timestamp. */
    int mostBytes() throws IOException {
        try {
            int bytes = SPARE_BYTES;
            for (X509Certificate each : chain) {
                bytes += each.getEncoded().length;
            }
            return bytes;
        } catch (CertificateEncodingException damaged) {
            throw new IOException("its certificate is damaged", damaged);
        }
    }

    /** A detached CAdES signature of what has this SHA-256. PAdES keeps the time out of it. */
    CMSSignedData sign(byte[] digest) throws IOException {
        try {
            ASN1EncodableVector attributes = new ASN1EncodableVector();
            attributes.add(new Attribute(CMSAttributes.contentType, new DERSet(PKCSObjectIdentifiers.data)));
            attributes.add(new Attribute(CMSAttributes.messageDigest, new DERSet(new DEROctetString(digest))));
            attributes.add(new Attribute(
                    PKCSObjectIdentifiers.id_aa_signingCertificateV2,
                    new DERSet(new SigningCertificateV2(
                            new ESSCertIDv2(HexFormat.of().parseHex(certificate.fingerprint()))))));
            JcaContentSignerBuilder signer = new JcaContentSignerBuilder(METHODS.get(key.getAlgorithm()));
            // Java knows only three curves, and PSS by another name.
            token.or(() -> key.getAlgorithm().equals("RSA")
                            ? Optional.empty()
                            : Optional.of(new BouncyCastleProvider()))
                    .ifPresent(signer::setProvider);
            CMSSignedDataGenerator generator = new CMSSignedDataGenerator();
            generator.addSignerInfoGenerator(new JcaSignerInfoGeneratorBuilder(
                            new JcaDigestCalculatorProviderBuilder().build())
                    .setSignedAttributeGenerator(new SimpleAttributeTableGenerator(new AttributeTable(attributes)))
                    .build(signer.build(key), chain.get(0)));
            generator.addCertificates(new JcaCertStore(chain));
            return generator.generate(new CMSAbsentContent());
        } catch (GeneralSecurityException
                | OperatorCreationException
                | CMSException
                | RuntimeOperatorException
                | ProviderException refused) {
            throw new IOException("the key would not sign (" + innermost(refused) + ")", refused);
        }
    }

    /** Logs out of a token. */
    @Override
    public void close() {
        token.ifPresent(SigningKey::logOut);
    }

    /** Of several keys, the only one that is meant for signing. A card often has another for logging in. */
    private static String aliasIn(KeyStore store, String label) throws IOException, GeneralSecurityException {
        List<String> all = new ArrayList<>();
        List<String> binding = new ArrayList<>();
        for (String alias : Collections.list(store.aliases())) {
            if (store.isKeyEntry(alias)
                    && store.getCertificate(alias) instanceof X509Certificate own
                    && (label.isEmpty() || alias.equalsIgnoreCase(label))) {
                all.add(alias);
                if (own.getKeyUsage() != null && own.getKeyUsage()[1]) {
                    binding.add(alias);
                }
            }
        }
        if (all.size() == 1 || binding.size() == 1) {
            return (all.size() == 1 ? all : binding).get(0);
        }
        throw new IOException(
                all.isEmpty()
                        ? "it has no key with a certificate" + (label.isEmpty() ? "" : " that is labelled " + label)
                        : "it has several keys, so give the label of one: " + String.join(", ", all));
    }

    private static Provider tokenOf(Path library, OptionalInt slot) throws IOException {
        Provider unconfigured = Security.getProvider("SunPKCS11");
        if (unconfigured == null) {
            throw new IOException("this Java has no support for tokens");
        }
        String path = installed(library).toRealPath().toString().replace("\\", "\\\\");
        for (int index : slot.isPresent()
                ? slot.stream().toArray()
                : IntStream.range(0, MOST_SLOTS).toArray()) {
            try {
                Provider token =
                        unconfigured.configure("--name=Riffle\nlibrary=\"" + path + "\"\nslotListIndex=" + index);
                if (token.getService("KeyStore", "PKCS11") != null) {
                    return token;
                }
            } catch (ProviderException | InvalidParameterException noSuchSlot) {
                if (index == 0 && !innermost(noSuchSlot).contains("slot")) {
                    throw new IOException(
                            "it is not a token's driver, or has no token (" + innermost(noSuchSlot) + ")", noSuchSlot);
                }
            }
        }
        throw new IOException("no token is plugged in");
    }

    private static Path installed(Path library) {
        return Stream.concat(
                        Stream.of(library),
                        DRIVER_FOLDERS.stream()
                                .flatMap(folder -> Stream.of("", "pkcs11", "softhsm")
                                        .map(beneath ->
                                                Path.of(folder, beneath, String.valueOf(library.getFileName())))))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(library);
    }

    private static void logOut(Provider token) {
        try {
            ((AuthProvider) token).logout();
        } catch (LoginException | ProviderException gone) {
            // It has been unplugged, which logs out too.
        }
    }

    private static String innermost(Throwable failure) {
        return failure.getCause() == null ? String.valueOf(failure.getMessage()) : innermost(failure.getCause());
    }
}
