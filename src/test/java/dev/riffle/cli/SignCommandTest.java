package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.riffle.testing.Authority;
import dev.riffle.testing.Forms;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.Signer;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf(Signer.IS_PRESENT)
class SignCommandTest extends CommandFixture {
    private static final Path SOFT_TOKEN = Path.of("/usr/lib/softhsm/libsofthsm2.so");

    @TempDir
    static Path keys;

    private static Authority authority;
    private static Path holder;
    private static Path key;
    private static Path password;

    @BeforeAll
    static void issue() throws Exception {
        authority = new Authority(keys);
        holder = authority.issue("Test Signer", Authority.RSA, Authority.FOR_SIGNING);
        key = authority.asPkcs12(holder, Authority.PASSWORD);
        password = Files.writeString(keys.resolve("password"), Authority.PASSWORD + "\r\n");
    }

    @Test
    void aFormIsSignedFilledInAndSignedAgainWithATimestamp() throws Exception {
        Path form = Forms.everyKind("/NeedAppearances true", "/Rotate 90").save(folder.resolve("form.pdf"));
        Path second = authority.asPkcs12(
                authority.issue("Second Signer", Authority.EC, Authority.FOR_SIGNING), Authority.PASSWORD);
        HttpServer server = authority.serveTimestamps();
        try {
            assertThat(sign(form, "once.pdf", "--box", "1:600,400,200,50")).isEqualTo(new Result(0, "", ""));
            assertThat(riffle(
                                    "fill",
                                    folder.resolve("once.pdf"),
                                    "--set",
                                    "address=Here",
                                    "agree=yes",
                                    "--no-scripts",
                                    "--out",
                                    folder.resolve("filled.pdf"))
                            .status())
                    .isZero();
            assertThat(riffle(
                            "sign",
                            folder.resolve("filled.pdf"),
                            "--key",
                            second,
                            "--key-password-file",
                            password,
                            "--field",
                            "sign",
                            "--out",
                            folder.resolve("twice.pdf"),
                            "--timestamp",
                            "127.0.0.1:" + server.getAddress().getPort() + "/stamp"))
                    .isEqualTo(new Result(0, "", ""));
        } finally {
            server.stop(0);
        }

        Path twice = folder.resolve("twice.pdf");
        assertThat(Programs.run("pdfsig", "-nocert", twice).split("Signature is Valid", -1))
                .hasSize(3);
        assertThat(Programs.run("pdftotext", twice, "-"))
                .contains("Digitally signed by Test Signer", "Digitally signed by Second Signer");
        Qpdf.run("--check", twice);
        Result verified = riffle("verify", twice, "--trust", authority.certificate(), "--json");
        assertThat(verified.out())
                .contains(
                        "\"timestamped\": true",
                        "\"signed\"",
                        "Signed by Test Signer, Second Signer. The signatures are valid");
    }

    @Test
    void anEncryptedFileIsSignedAndStaysEncrypted() throws Exception {
        Path file = save(new TestPdf().text("one"), "a.pdf");
        Qpdf.run("--encrypt", "open", "owner", 256, "--", "--replace-input", file);
        Path opening = Files.writeString(folder.resolve("opening"), "open");

        assertThat(sign(file, "signed.pdf", "--password-file", opening, "--reason", "Seen"))
                .isEqualTo(new Result(0, "", ""));

        Path signed = folder.resolve("signed.pdf");
        assertThat(Programs.run("pdfsig", "-nocert", "-upw", "open", signed)).contains("Signature is Valid");
        assertThat(riffle("verify", signed).err()).contains("it needs a password");
        Result verified = riffle("verify", signed, "--password-file", opening, "--trust", authority.certificate());
        assertThat(verified.out()).contains("The signature is valid", "Seen");
        assertThat(verified.status()).isZero();
    }

    @Test
    void whatPdfsigSignsIsValidOnlyIfTrustedAndAnUnsignedFileIsNot() throws Exception {
        Path file = save(new TestPdf().text("one"), "a.pdf");
        Path store = Files.createDirectory(folder.resolve("nss"));
        Programs.run("certutil", "-N", "-d", "sql:" + store, "--empty-password");
        Programs.run(
                "pk12util",
                "-d",
                "sql:" + store,
                "-i",
                authority.asPkcs12(Files.copy(holder, folder.resolve("copy.pem")), "plain"),
                "-W",
                "plain");
        Path signed = folder.resolve("signed.pdf");
        Programs.run("pdfsig", "-nssdir", "sql:" + store, "-add-signature", "-nick", "key", file, signed);

        assertThat(riffle("verify", signed, "--trust", authority.certificate()).status())
                .isZero();
        assertThat(riffle("verify", signed).status()).isOne();
        Result both = riffle("verify", signed, file, "--trust", authority.certificate());
        assertThat(both.status()).isOne();
        assertThat(both.out())
                .contains(
                        "signed.pdf: Signed by Test Signer. The signature is valid, and the document is unchanged.",
                        "a.pdf: It is not signed.");
    }

    @Test
    void aTokenSigns() throws Exception {
        Path settings = Files.writeString(
                folder.resolve("softhsm.conf"),
                "directories.tokendir = " + Files.createDirectory(folder.resolve("tokens")));
        String own = "SOFTHSM2_CONF=" + settings;
        Programs.run(
                "env",
                own,
                "softhsm2-util",
                "--init-token",
                "--free",
                "--label",
                "card",
                "--pin",
                "1234",
                "--so-pin",
                "5678");
        Programs.run(
                "env",
                own,
                "softhsm2-util",
                "--import",
                keys.resolve("Test Signer.key"),
                "--token",
                "card",
                "--label",
                "key",
                "--id",
                "01",
                "--pin",
                "1234");
        Programs.run("openssl", "x509", "-in", holder, "-outform", "DER", "-out", folder.resolve("holder.der"));
        Programs.run(
                "env",
                own,
                "pkcs11-tool",
                "--module",
                SOFT_TOKEN,
                "--pin",
                "1234",
                "--write-object",
                folder.resolve("holder.der"),
                "--type",
                "cert",
                "--id",
                "01",
                "--label",
                "key");
        Path file = save(new TestPdf().text("one"), "a.pdf");
        Path signed = folder.resolve("signed.pdf");

        for (String pin : List.of("9999", "1234")) {
            Result result = finish(asProcess(
                            List.of("env", own),
                            List.of(),
                            "sign",
                            file,
                            "--token",
                            SOFT_TOKEN.getFileName(),
                            "--key-password-file",
                            Files.writeString(folder.resolve("pin"), pin),
                            "--out",
                            signed)
                    .start());
            assertThat(result.err())
                    .isEqualTo(
                            pin.equals("1234") ? "" : "riffle: " + SOFT_TOKEN.getFileName() + ": the PIN is wrong\n");
        }

        assertThat(Signer.isValid(signed)).isTrue();
    }

    @Test
    void whatCannotBeSignedLeavesNoFile() throws Exception {
        Path file = save(new TestPdf().text("one"), "a.pdf");
        HttpServer server = authority.serveTimestamps();
        try {
            assertThat(sign(
                                    file,
                                    "out.pdf",
                                    "--timestamp",
                                    "http://127.0.0.1:" + server.getAddress().getPort() + "/absent")
                            .err())
                    .contains("no timestamp came from 127.0.0.1");
        } finally {
            server.stop(0);
        }
        assertThat(riffle("sign", file, "--key", key, "--out", folder.resolve("out.pdf"))
                        .err())
                .contains("the key needs its password");
        assertThat(sign(file, "out.pdf", "--field", "absent").err())
                .contains("it has no empty signature field “absent”");
        assertThat(sign(Signer.sign(file, 1), "out.pdf").err()).contains("its signer allows no changes");
        assertThat(folder.resolve("out.pdf")).doesNotExist();
    }

    @Test
    void fillingInACertifiedFormAppendsOnlyItsValuesOrSaysThatItCannot() throws Exception {
        Path out = folder.resolve("out.pdf");
        Path certified =
                Signer.sign(Forms.everyKind("/NeedAppearances true", "").save(folder.resolve("form.pdf")), 2);
        assertThat(riffle("fill", certified, "--set", "address=Here", "--no-scripts", "--out", out))
                .isEqualTo(new Result(0, "", ""));
        assertThat(riffle("verify", out, "--json").out().replaceAll("\\s", ""))
                .contains("\"laterChanges\":[\"filled\"]");

        certified = Signer.sign(
                Forms.everyKind("/XFA 23 0 R", "").stream("", "<a/>").save(folder.resolve("form.pdf")), 2);
        assertThat(riffle("fill", certified, "--set", "address=Here", "--out", out)
                        .err())
                .contains("--break-signatures");
        assertThat(riffle("fill", certified, "--set", "address=Here", "--break-signatures", "--out", out)
                        .err())
                .contains("does not hold in it");
    }

    private Result sign(Path file, String out, Object... options) {
        return riffle(Stream.concat(
                        Stream.of(
                                "sign",
                                file,
                                "--key",
                                key,
                                "--key-password-file",
                                password,
                                "--out",
                                folder.resolve(out)),
                        Stream.of(options))
                .toArray());
    }
}
