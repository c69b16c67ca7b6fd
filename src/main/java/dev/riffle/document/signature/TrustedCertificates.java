package dev.riffle.document.signature;

import dev.riffle.model.signature.Certificate;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.protocol.CheckSignatures;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.Request;
import dev.riffle.system.PrivateFiles;
import dev.riffle.system.WholeFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/**
 * The certificates that the system trusts, and those that the user has added. It does I/O.
 *
 * @param dataFolder holds the user's, in its folder {@code certificates}
 * @param more files of further authorities
 */
public record TrustedCertificates(Supplier<Path> dataFolder, List<Path> more) {
    /** Where Debian, Fedora and openSUSE keep all of the system's in one file. */
    private static final List<Path> BUNDLES = Stream.of(
                    "/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem")
            .map(Path::of)
            .toList();

    // The number is the format's version.
    private static final String AUTHORITY = "authority-1-";
    private static final String SIGNER = "signer-1-";

    /** The request to check a file against them, once it is known how the engine finds the file. */
    Function<List<Open>, Request<List<SignatureCheck>>> check() throws IOException {
        List<byte[]> authorities = new ArrayList<>(ofTheSystem());
        authorities.addAll(kept(AUTHORITY));
        for (Path file : more) {
            read(file).forEach(certificate -> authorities.add(certificate.bytes()));
        }
        List<byte[]> signers = kept(SIGNER);
        return opened -> new CheckSignatures(opened.get(0), authorities, signers);
    }

    /** Reads a file in PEM or DER. */
    public static List<Certificate> read(Path file) throws IOException {
        List<Certificate> all = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            for (var each : CertificateFactory.getInstance("X.509")
                    .generateCertificates(
                            new ByteArrayInputStream(in.readNBytes(CheckSignatures.LARGEST_FILE_BYTES)))) {
                all.add(Certificate.of((X509Certificate) each));
            }
        } catch (CertificateException other) {
            throw new IOException("it is not a certificate", other);
        }
        if (all.isEmpty()) {
            throw new IOException("it is not a certificate");
        }
        return all;
    }

    /** An authority vouches for all that it has issued, and a signer only for itself. */
    public void add(Certificate certificate, boolean asAuthority) throws IOException {
        PrivateFiles.createFolder(folder());
        WholeFiles.writeDurably(
                fileOf(certificate, asAuthority ? AUTHORITY : SIGNER), out -> out.write(certificate.bytes()));
    }

    public boolean hasSigner(Certificate certificate) {
        return Files.exists(fileOf(certificate, SIGNER));
    }

    public void removeSigner(Certificate certificate) throws IOException {
        Files.deleteIfExists(fileOf(certificate, SIGNER));
    }

    private List<byte[]> kept(String kind) throws IOException {
        List<byte[]> all = new ArrayList<>();
        if (Files.isDirectory(folder())) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder(), kind + "*.der")) {
                for (Path file : files) {
                    if (all.size() < CheckSignatures.MOST_FILES / 2
                            && Files.size(file) <= CheckSignatures.LARGEST_FILE_BYTES) {
                        all.add(Files.readAllBytes(file));
                    }
                }
            }
        }
        return all;
    }

    /** A packaged Java has only the list that it was built with, so that is the last resort. */
    private static List<byte[]> ofTheSystem() throws IOException {
        Optional<Path> bundle = BUNDLES.stream().filter(Files::isReadable).findFirst();
        if (bundle.isPresent()) {
            return List.of(Files.readAllBytes(bundle.get()));
        }
        try {
            TrustManagerFactory java = TrustManagerFactory.getInstance("PKIX");
            java.init((KeyStore) null);
            List<byte[]> all = new ArrayList<>();
            for (X509Certificate root : ((X509TrustManager) java.getTrustManagers()[0]).getAcceptedIssuers()) {
                all.add(root.getEncoded());
            }
            return all;
        } catch (GeneralSecurityException unreadable) {
            throw new IOException("the system's certificates cannot be read", unreadable);
        }
    }

    private Path fileOf(Certificate certificate, String kind) {
        return folder().resolve(kind + certificate.fingerprint() + ".der");
    }

    private Path folder() {
        return dataFolder.get().resolve("certificates");
    }
}
