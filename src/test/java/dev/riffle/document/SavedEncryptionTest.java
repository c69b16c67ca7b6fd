package dev.riffle.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIf(Qpdf.IS_PRESENT)
class SavedEncryptionTest extends SavingFixture {
    @Test
    void theCatalogIsInNoObjectStream() throws Exception {
        Path file = new TestPdf().coloured(3).locked("key").save(folder.resolve("locked.pdf"));
        open(file, "key");
        delete(0);

        assertThat(save(file)).isEqualTo("saved");

        String root =
                Qpdf.run("--password=key", "--show-object=trailer", file).replaceAll("(?s).*/Root (\\d+).*", "$1");
        assertThat(Qpdf.run("--password=key", "--show-xref", file).lines())
                .anyMatch(line -> line.startsWith(root + "/0: uncompressed"))
                .anyMatch(line -> line.contains(": compressed"));
    }

    @ParameterizedTest
    @CsvSource({"StdCF,StdCF", "StdCF,Identity", "Identity,StdCF"})
    void aStreamWithACryptFilterOfItsOwnIsReadableAndAsSecretAsBefore(String usual, String own) throws Exception {
        Path file = withCryptFilter(usual, own);
        assertThat(Qpdf.run("--show-attachment=a.txt", file)).isEqualTo("attached words");
        open(file, "");
        delete(0);

        assertThat(save(file)).isEqualTo("saved");

        assertThat(Qpdf.run("--show-attachment=a.txt", file)).isEqualTo("attached words");
        assertThat(Files.readString(file, ISO_8859_1).contains("attached words"))
                .isEqualTo(own.equals("Identity"));
    }

    @Test
    void anInsertedStreamThatAskedToStayClearIsEncryptedWithTheRest() throws Exception {
        Path file = new TestPdf().coloured(1).locked("key").save(folder.resolve("locked.pdf"));
        open(file, "key");
        insert(withCryptFilter("StdCF", "Identity"), "", 1);

        assertThat(save(file)).isEqualTo("saved");

        assertThat(Qpdf.run("--password=key", "--show-attachment=a.txt", file)).isEqualTo("attached words");
        assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("attached words");
    }

    @Test
    void theSecondIdentifierChangesWithEachSaveAndTheFirstNever() throws Exception {
        Path file = new TestPdf().coloured(3).locked("key").save(folder.resolve("locked.pdf"));
        List<COSArray> versions = new ArrayList<>(List.of(identifiersOf(file)));
        open(file, "key");

        for (int round = 0; round < 2; round++) {
            delete(0);
            assertThat(save(file)).isEqualTo("saved");
            versions.add(identifiersOf(file));
        }

        assertThat(versions)
                .extracting(pair -> pair.get(0))
                .containsOnly(versions.get(0).get(0));
        assertThat(versions).extracting(pair -> pair.get(1)).doesNotHaveDuplicates();
    }

    private static COSArray identifiersOf(Path file) throws IOException {
        try (PDDocument document = read(file, "key")) {
            return document.getDocument().getDocumentID();
        }
    }

    /** No library writes such a file, so PDFBox supplies only the keys. The attachment's object number changes on saving. */
    private Path withCryptFilter(String usual, String own) throws Exception {
        StandardProtectionPolicy policy = new StandardProtectionPolicy("owner", "", new AccessPermission());
        policy.setEncryptionKeyLength(128);
        policy.setPreferAES(true);
        Path keys = new TestPdf().coloured(1).with(pdf -> pdf.protect(policy)).save(folder.resolve("keys.pdf"));
        try (PDDocument donor = read(keys, "")) {
            PDEncryption encryption = donor.getEncryption();
            COSStream attached = new COSStream();
            try (OutputStream out = attached.createRawOutputStream()) {
                out.write("attached words".getBytes(ISO_8859_1));
            }
            if (!own.equals("Identity")) {
                encryption.getSecurityHandler().encryptStream(attached, 5, 0);
            }
            String data = new String(attached.createRawInputStream().readAllBytes(), ISO_8859_1);
            COSString name = new COSString("a.txt");
            if (!usual.equals("Identity")) {
                encryption.getSecurityHandler().encryptString(name, 1, 0);
            }
            String spelt = "<" + name.toHexString() + ">";
            String identifier =
                    "<" + ((COSString) donor.getDocument().getDocumentID().get(0)).toHexString() + ">";
            return new RawPdf()
                            .object("<</Type/Catalog/Pages 2 0 R/Names<</EmbeddedFiles<</Names[" + spelt
                                    + "<</Type/Filespec/F" + spelt + "/EF<</F 5 0 R>>>>]>>>>>>")
                            .object("<</Type/Pages/Count 2/Kids[3 0 R 4 0 R]>>")
                            .object("<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>")
                            .object("<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>")
                            .stream(
                                    "/Type/EmbeddedFile/Filter[/Crypt]/DecodeParms[<</Type/CryptFilterDecodeParms/Name/"
                                            + own + ">>]",
                                    data)
                            .object(String.format(
                                    "<</Filter/Standard/V 4/R 4/Length 128/P %d/O<%s>/U<%s>/CF<</StdCF<</CFM/AESV2/Length 16>>>>/StmF/%s/StrF/%<s>>",
                                    encryption.getPermissions(),
                                    HexFormat.of().formatHex(encryption.getOwnerKey()),
                                    HexFormat.of().formatHex(encryption.getUserKey()),
                                    usual))
                            .save(
                                    folder.resolve("crypt.pdf"),
                                    "1.6",
                                    "/Encrypt 6 0 R/ID[" + identifier + identifier + "]");
        }
    }
}
