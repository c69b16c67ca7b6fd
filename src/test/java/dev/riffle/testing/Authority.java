package dev.riffle.testing;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A certificate authority of the tests' own, run by OpenSSL. Each holder has a file with its key and its certificate. */
public final class Authority {
    public static final String EC = "ec:P-256";
    public static final String RSA = "rsa:2048";
    public static final String FOR_SIGNING = "keyUsage=digitalSignature,nonRepudiation";
    public static final String PASSWORD = "sésame";

    private final Path folder;

    public Authority(Path folder) throws Exception {
        this.folder = folder;
        selfSign("Test Authority", file("root.key"), certificate());
        Files.writeString(file("index"), "");
        Files.writeString(file("serial"), "01\n");
        Files.writeString(file("stamps"), "01\n");
        Files.writeString(file("config"), """
                [ca]
                default_ca = own
                [own]
                database = %1$s/index
                serial = %1$s/serial
                new_certs_dir = %1$s
                certificate = %1$s/root.crt
                private_key = %1$s/root.key
                default_md = sha256
                default_crl_days = 1
                copy_extensions = copyall
                unique_subject = no
                policy = any
                [any]
                commonName = supplied
                [tsa]
                default_tsa = clock
                [clock]
                serial = %1$s/stamps
                signer_digest = sha256
                default_policy = 1.2.3.4
                digests = sha256
                """.formatted(folder));
    }

    public Path certificate() {
        return file("root.crt");
    }

    /** The extension is as OpenSSL writes it. The options go to {@code openssl ca}. */
    public Path issue(String name, String keyKind, String extension, String... options) throws Exception {
        Path key = file(name + ".key");
        String[] kind = keyKind.split(":", -1);
        Programs.run(
                "openssl",
                "req",
                "-new",
                "-newkey",
                kind[0],
                "-pkeyopt",
                (keyKind.equals(RSA) ? "rsa_keygen_bits:" : "ec_paramgen_curve:") + kind[1],
                "-nodes",
                "-subj",
                "/CN=" + name,
                "-addext",
                extension,
                "-keyout",
                key,
                "-out",
                file("request"));
        Programs.run(
                "openssl",
                Stream.concat(
                                Stream.of(
                                        "ca",
                                        "-batch",
                                        "-notext",
                                        "-config",
                                        file("config"),
                                        "-days",
                                        "2",
                                        "-in",
                                        file("request"),
                                        "-out",
                                        file(name + ".crt")),
                                Stream.of(options))
                        .toArray());
        return Files.writeString(file(name + ".pem"), Files.readString(key) + Files.readString(file(name + ".crt")));
    }

    public Path asPkcs12(Path holder, String password) throws Exception {
        Path bundle = Path.of(holder + ".p12");
        Programs.run(
                "openssl",
                "pkcs12",
                "-export",
                "-in",
                holder,
                "-certfile",
                certificate(),
                "-name",
                "key",
                "-passout",
                "pass:" + password,
                "-out",
                bundle);
        return bundle;
    }

    public void revoke(Path holder) throws Exception {
        Programs.run("openssl", "ca", "-config", file("config"), "-revoke", holder);
    }

    public byte[] revocationList() throws Exception {
        Programs.run("openssl", "ca", "-config", file("config"), "-gencrl", "-out", file("list.pem"));
        Programs.run("openssl", "crl", "-in", file("list.pem"), "-outform", "DER", "-out", file("list"));
        return Files.readAllBytes(file("list"));
    }

    public byte[] ocspResponse(Path holder) throws Exception {
        Programs.run(
                "openssl",
                "ocsp",
                "-index",
                file("index"),
                "-CA",
                certificate(),
                "-rsigner",
                certificate(),
                "-rkey",
                file("root.key"),
                "-issuer",
                certificate(),
                "-cert",
                holder,
                "-noverify",
                "-respout",
                file("response"));
        return Files.readAllBytes(file("response"));
    }

    /** The options go to {@code openssl cms}. */
    public byte[] sign(byte[] content, Path holder, String... options) throws Exception {
        Programs.run(
                "openssl",
                Stream.concat(
                                Stream.of(
                                        "cms",
                                        "-sign",
                                        "-binary",
                                        "-signer",
                                        holder,
                                        "-outform",
                                        "DER",
                                        "-in",
                                        Files.write(file("content"), content),
                                        "-out",
                                        file("cms")),
                                Stream.of(options))
                        .toArray());
        return Files.readAllBytes(file("cms"));
    }

    /** The token for a timestamp of the whole document. */
    public byte[] timestamp(byte[] content) throws Exception {
        Programs.run(
                "openssl",
                "ts",
                "-query",
                "-sha256",
                "-cert",
                "-data",
                Files.write(file("content"), content),
                "-out",
                file("query"));
        return reply("-token_out");
    }

    /** A timestamp server on the loopback address. The caller stops it. */
    public HttpServer serveTimestamps() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/stamp", exchange -> {
            try (exchange) {
                Files.write(file("query"), exchange.getRequestBody().readAllBytes());
                byte[] reply = reply();
                exchange.sendResponseHeaders(200, reply.length);
                exchange.getResponseBody().write(reply);
            } catch (Exception failure) {
                throw new IOException(failure);
            }
        });
        server.start();
        return server;
    }

    private byte[] reply(String... options) throws Exception {
        Path clock = Files.exists(file("Test Clock.pem"))
                ? file("Test Clock.pem")
                : issue("Test Clock", EC, "extendedKeyUsage=critical,timeStamping");
        Programs.run(
                "openssl",
                Stream.concat(
                                Stream.of(
                                        "ts",
                                        "-reply",
                                        "-config",
                                        file("config"),
                                        "-queryfile",
                                        file("query"),
                                        "-signer",
                                        clock,
                                        "-inkey",
                                        clock,
                                        "-out",
                                        file("reply")),
                                Stream.of(options))
                        .toArray());
        return Files.readAllBytes(file("reply"));
    }

    private Path file(String name) {
        return folder.resolve(name);
    }

    /** Makes a key, and a certificate that it has signed itself. The two may share a file. */
    static void selfSign(String name, Path key, Path certificate) throws Exception {
        Programs.run(
                "openssl",
                "req",
                "-x509",
                "-newkey",
                "ec",
                "-pkeyopt",
                "ec_paramgen_curve:P-256",
                "-nodes",
                "-subj",
                "/CN=" + name,
                "-keyout",
                key,
                "-out",
                certificate);
    }
}
