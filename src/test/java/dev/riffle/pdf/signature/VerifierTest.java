package dev.riffle.pdf.signature;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.CancelToken;
import dev.riffle.engine.Archive;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.model.PdfException;
import dev.riffle.model.signature.LaterChange;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.model.signature.Verdict;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.raw.IncrementalUpdate;
import dev.riffle.protocol.CheckSignatures;
import dev.riffle.testing.Authority;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Signer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.ExternalSigningSupport;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PDFBox and OpenSSL sign here, and the later updates are written out by hand. */
@EnabledIf(Signer.IS_PRESENT)
class VerifierTest {
    private interface Sealing {
        byte[] of(byte[] content) throws Exception;
    }

    /** Its objects are 5 and 6, the fields, and 7, the page's content. */
    private static final String FIELD = "<</Subtype/Widget/F 4/FT/Tx/Rect[9 %d 99 %d]/T(%s)%s>>";

    @TempDir
    static Path keys;

    private static Authority authority;
    private static Path signer;

    @TempDir
    Path folder;

    private Path file;

    @BeforeAll
    static void issue() throws Exception {
        authority = new Authority(keys);
        signer = authority.issue("Test Signer", Authority.EC, Authority.FOR_SIGNING);
    }

    @BeforeEach
    void write() throws IOException {
        file = RawPdf.withPages("/AcroForm<</Fields[5 0 R 6 0 R]>>", "/Annots[5 0 R 6 0 R]/Contents 7 0 R")
                .object(FIELD.formatted(9, 29, "price", "/V(100)"))
                .object(FIELD.formatted(39, 59, "name", ""))
                .stream("", "0 0 9 9 re f BT /F 12 Tf 20 45 Td (Name) Tj ET")
                .save(folder.resolve("a.pdf"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ec:P-384 | -md sha384                   | VALID
        rsa:2048 | -cades                       | VALID
        rsa:2048 | -keyopt rsa_padding_mode:pss | VALID
        ec:brainpoolP256r1 | -cades              | VALID
        ec:P-256 | -noattr                       | VALID
        ec:P-256 | -md sha1                     | UNCHECKED
        ec:P-256 | -nocerts                     | UNCHECKED
        """)
    void aSignatureHoldsUntilOneByteChanges(String key, String options, Verdict verdict) throws Exception {
        Path holder = authority.issue("Other Signer", key, Authority.FOR_SIGNING);
        sign(0, content -> authority.sign(content, holder, options.split(" ", -1)));
        assertThat(check().verdict()).isEqualTo(verdict);

        replace("9 9 re", "9 8 re");

        assertThat(check().verdict()).isEqualTo(options.equals("-nocerts") ? Verdict.UNCHECKED : Verdict.INVALID);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 | 7 | <</Length 12>>stream~0 0 9 8 re f~endstream                                   | PAGES    | INVALID
        0 | 4 | /Rotate 90                                            | PAGES    | INVALID
        0 | 1 | /OpenAction<</S/Named/N/Print>>                       | OTHER    | INVALID
        0 | 5 | /Rect[0 0 600 800]                                    | OTHER    | INVALID
        0 | 5 | /V(900)                                               | REFILLED | CHANGED
        0 | 5 | /F 2                                                  | REFILLED | CHANGED
        0 | 6 | /V(Somebody)/MK<</BG[1]>>                             | COVERED  | CHANGED
        0 | 6 | /V(Somebody)                                             | FILLED   | VALID
        0 | + | /Subtype/Square/IC[1]/Rect[0 0 600 800]               | MARKED   | CHANGED
        0 | + | /Subtype/Widget/FT/Tx/T(new)/Rect[0 0 600 800]        | OTHER    | INVALID
        0 | + | /Subtype/Link/Rect[0 0 600 800]                       | OTHER    | INVALID
        0 | + | /Subtype/Widget/FT/Sig/T(new)/Rect[0 0 600 800]       | MARKED   | CHANGED
        0 | + | /Subtype/Widget/FT/Sig/T(new)/V 9 0 R/Rect[0 0 9 9]   | OTHER    | INVALID
        0 | + | /Subtype/Widget/Parent 8 0 R/Rect[0 0 600 800]        | OTHER    | INVALID
        1 | + | /Subtype/Widget/FT/Sig/T(new)/Rect[600 0 null 800]    | MARKED   | INVALID
        1 | 6 | /V(Somebody)                                          | FILLED   | INVALID
        1 | 1 | /DSS<</Certs[]>>                                      | EVIDENCE | VALID
        2 | 5 | /V(900)                                               | REFILLED | VALID
        2 | + | /Subtype/Text/Rect[0 0 9 9]                           | MARKED   | INVALID
        3 | + | /Subtype/Square/IC[1]/Rect[0 0 600 800]               | MARKED   | CHANGED
        """)
    void whatIsAppendedIsJudgedByWhatTheSignerAllowed(
            int level, String object, String text, LaterChange change, Verdict verdict) throws Exception {
        sign(level, content -> authority.sign(content, signer));
        long signedBytes = Files.size(file);

        if (object.equals("+")) {
            append(Map.of(4, latest(4).replace("/Annots [", "/Annots [90 0 R "), 90, "<<" + text + ">>"));
        } else {
            append(Map.of(
                    Integer.parseInt(object),
                    text.startsWith("<<") ? text.replace('~', '\n') : with(Integer.parseInt(object), text)));
        }

        SignatureCheck check = check();
        assertThat(check.coverage().changes()).as(check.summary()).contains(change);
        assertThat(check.coverage().signedBytes()).isEqualTo(signedBytes);
        assertThat(check.verdict()).as(check.summary()).isEqualTo(verdict);
    }

    @Test
    void aPageWhoseContentIsReplacedByWhatCannotBeReadIsNeverValid() throws Exception {
        sign(0, content -> authority.sign(content, signer));

        append(Map.of(7, "<</Length 9999>>stream\n0 0 9 8 re f\nendstream"));

        assertThat(check().verdict()).isIn(Verdict.INVALID, Verdict.UNCHECKED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"generation", "last table", "freed"})
    void anUpdateThatReadersTakeInTwoWaysIsNeverValid(String trick) throws Exception {
        sign(1, content -> authority.sign(content, signer));
        String original = latest(7);
        IncrementalUpdate update = new IncrementalUpdate(file.toString());
        update.put(
                7,
                trick.equals("generation") ? 1 : 0,
                trick.equals("freed") ? original.strip() : "<</Length 12>>stream\n0 0 9 8 re f\nendstream");
        String forged = new String(update.finish(100, "/Root 1 0 R", false), ISO_8859_1);
        Files.writeString(
                file,
                trick.equals("freed") ? forged.replace("7 0 obj", "%      ").replace("00000 n", "00000 f") : forged,
                ISO_8859_1,
                StandardOpenOption.APPEND);
        if (trick.equals("last table")) {
            append(Map.of(7, original));
            Files.writeString(
                    file,
                    forged.substring(forged.lastIndexOf("startxref"), forged.lastIndexOf("%%EOF")),
                    StandardOpenOption.APPEND);
        }

        assertThat(check().verdict()).isIn(Verdict.INVALID, Verdict.UNCHECKED);
    }

    @Test
    void whatShowsDifferentlyForNoKnownReasonIsNotValid() throws Exception {
        sign(0, content -> authority.sign(content, signer));

        append(Map.of(1, latest(1).replace("/SigFlags", "/DA(/Helv 12 Tf 1 0 0 rg)/SigFlags")));

        assertThat(check().verdict()).isEqualTo(Verdict.CHANGED);
    }

    @Test
    void writingOutWhatAPageInheritsChangesNothing() throws Exception {
        sign(1, content -> authority.sign(content, signer));

        append(Map.of(4, with(4, "/Rotate 0/CropBox[0 0 595 842]")));

        assertThat(check().verdict()).isEqualTo(Verdict.VALID);
    }

    @Test
    void aLockedFieldMustNotChange() throws Exception {
        sign(0, content -> authority.sign(content, signer), signature -> {
            COSDictionary reference = new COSDictionary();
            reference.setName(COSName.TRANSFORM_METHOD, "FieldMDP");
            Cos.ensure(reference, COSName.TRANSFORM_PARAMS).setName("Action", "All");
            signature.setItem(COSName.REFERENCE, Cos.array(List.of(reference)));
        });

        append(Map.of(6, with(6, "/V(Somebody)")));

        assertThat(check().summary())
                .isEqualTo(
                        "The signature of Test Signer is not valid: after signing, a locked field was changed, which the signer did not allow.");
    }

    @Test
    void anObjectThatNoTableListsIsNeverValid() throws Exception {
        sign(0, content -> authority.sign(content, signer));
        Files.writeString(file, "\r\n", StandardOpenOption.APPEND);
        assertThat(check().verdict()).isEqualTo(Verdict.VALID);

        Files.writeString(file, "7 0 obj<</Length 0>>stream\nendstream endobj\n", StandardOpenOption.APPEND);
        assertThat(check().verdict()).isEqualTo(Verdict.UNCHECKED);

        append(Map.of(6, with(6, "/V(Somebody)")));
        assertThat(check().verdict()).isEqualTo(Verdict.UNCHECKED);
    }

    @Test
    void aRangeWithAWiderGapIsInvalidThoughItsBytesAreSigned() throws Exception {
        sign(0, content -> new byte[1]);
        MatchResult range = Pattern.compile("/ByteRange \\[0 (\\d+) (\\d+) ")
                .matcher(text())
                .results()
                .findFirst()
                .orElseThrow();
        int gap = Integer.parseInt(range.group(1));
        replace("[0 " + gap, "[0 " + (gap - 1));
        byte[] cms = authority.sign(
                (text().substring(0, gap - 1) + text().substring(Integer.parseInt(range.group(2))))
                        .getBytes(ISO_8859_1),
                signer);
        replace("<" + "0".repeat(2 * cms.length), "<" + HexFormat.of().formatHex(cms));

        assertThat(check().summary())
                .isEqualTo("The signature of Test Signer is not valid: it leaves out a part of the file.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        extendedKeyUsage=serverAuth,clientAuth | -days 2 | is not meant for signing documents
        keyUsage=keyAgreement                  | -days 2 | is not meant for signing documents
        keyUsage=digitalSignature              | -startdate 20200101000000Z -enddate 20200102000000Z | no trusted timestamp
        """)
    void aCertificateMustBeForSigningAndInDate(String extension, String options, String problem) throws Exception {
        Path holder = authority.issue("Other Signer", Authority.EC, extension, options.split(" ", -1));
        sign(0, content -> authority.sign(content, holder));

        assertThat(check().verdict()).isEqualTo(Verdict.UNTRUSTED);
        assertThat(check().summary()).contains(problem);
    }

    @Test
    void aSignerIsTrustedOnlyThroughTheUser() throws Exception {
        sign(0, content -> authority.sign(content, signer));

        assertThat(checkAll(List.of(), List.of()).get(0).summary())
                .isEqualTo(
                        "Signed by Test Signer, whose identity is not confirmed: no authority that you trust has issued the certificate.");
        assertThat(checkAll(List.of(), List.of(Files.readAllBytes(authority.certificate())))
                        .get(0)
                        .verdict())
                .isEqualTo(Verdict.UNTRUSTED);
        assertThat(checkAll(List.of(), List.of(check().signer().orElseThrow().bytes()))
                        .get(0)
                        .verdict())
                .isEqualTo(Verdict.VALID);
        assertThat(check().revocation()).startsWith("The file has no data");
    }

    @ParameterizedTest
    @ValueSource(strings = {"CRLs", "OCSPs"})
    void theFilesRevocationDataCounts(String kind) throws Exception {
        Path holder = authority.issue("Other Signer", Authority.EC, Authority.FOR_SIGNING);
        sign(0, content -> authority.sign(content, holder));
        store(kind, kind.equals("CRLs") ? authority.revocationList() : authority.ocspResponse(holder));
        assertThat(check().revocation()).startsWith("Not revoked as of ");
        assertThat(check().verdict()).isEqualTo(Verdict.VALID);

        authority.revoke(holder);
        store(kind, kind.equals("CRLs") ? authority.revocationList() : authority.ocspResponse(holder));

        assertThat(check().summary()).contains("is not valid: its certificate was revoked");
    }

    @Test
    void laterSignaturesAndTimestampsLeaveTheFirstValidAndProveItsTime() throws Exception {
        sign(2, content -> authority.sign(content, signer));
        assertThat(check().time().witness()).isEmpty();
        sign(0, content -> authority.sign(content, signer));
        sign(0, authority::timestamp, signature -> signature.setName(COSName.SUB_FILTER, "ETSI.RFC3161"));

        List<SignatureCheck> all = checkAll(List.of(Files.readAllBytes(authority.certificate())), List.of());

        assertThat(all)
                .extracting(SignatureCheck::kind)
                .containsExactly(
                        SignatureCheck.Kind.CERTIFICATION, SignatureCheck.Kind.APPROVAL, SignatureCheck.Kind.TIMESTAMP);
        assertThat(SignatureCheck.summaryOf(all))
                .isEqualTo(
                        "Signed by Test Signer. The signatures are valid, and the document is unchanged since the last of them.");
        assertThat(all.get(0).describe().get("Time")).endsWith("according to Test Clock");
    }

    private SignatureCheck check() throws Exception {
        return checkAll(List.of(Files.readAllBytes(authority.certificate())), List.of())
                .get(0);
    }

    private List<SignatureCheck> checkAll(List<byte[]> authorities, List<byte[]> signers) throws PdfException {
        try (Engine engine = new Engine(new CancelToken(), Archive.WRITING);
                Source source = Source.of(file, "")) {
            return engine.write(
                    List.of(source),
                    opened -> new CheckSignatures(opened.get(0), authorities, signers),
                    Optional.empty(),
                    Supervision.by(new CancelToken()));
        }
    }

    private void sign(int level, Sealing sealing) throws Exception {
        sign(level, sealing, signature -> {});
    }

    private void sign(int level, Sealing sealing, Consumer<COSDictionary> change) throws Exception {
        try (PDDocument document = Loader.loadPDF(Files.readAllBytes(file));
                OutputStream out = Files.newOutputStream(file)) {
            PDSignature signature = new PDSignature();
            signature.setSubFilter(PDSignature.SUBFILTER_ADBE_PKCS7_DETACHED);
            if (level > 0) {
                COSDictionary reference = new COSDictionary();
                reference.setName(COSName.TRANSFORM_METHOD, "DocMDP");
                Cos.ensure(reference, COSName.TRANSFORM_PARAMS).setInt(COSName.P, level);
                signature.getCOSObject().setItem(COSName.REFERENCE, Cos.array(List.of(reference)));
            }
            change.accept(signature.getCOSObject());
            document.addSignature(signature);
            ExternalSigningSupport signing = document.saveIncrementalForExternalSigning(out);
            signing.setSignature(sealing.of(signing.getContent().readAllBytes()));
        }
    }

    private void store(String kind, byte[] data) throws IOException {
        append(Map.of(
                1,
                with(1, "/DSS<</" + kind + "[91 0 R]>>"),
                91,
                "<</Length " + data.length + ">>stream\n" + new String(data, ISO_8859_1) + "\nendstream"));
    }

    /** Of two entries with one key, the later counts. */
    private String with(int object, String entries) throws IOException {
        return latest(object).replaceFirst(">>\\s*$", entries + ">>");
    }

    private String latest(int object) throws IOException {
        int start = text().lastIndexOf("\n" + object + " 0 obj");
        return text().substring(text().indexOf("obj", start) + 3, text().indexOf("endobj", start));
    }

    private void append(Map<Integer, String> objects) throws IOException {
        IncrementalUpdate update = new IncrementalUpdate(file.toString());
        objects.forEach((number, text) -> update.put(number, 0, text.strip()));
        Files.write(file, update.finish(100, "/Root 1 0 R", false), StandardOpenOption.APPEND);
    }

    private void replace(String old, String next) throws IOException {
        assertThat(text()).contains(old);
        Files.writeString(file, text().replaceFirst(Pattern.quote(old), next), ISO_8859_1);
    }

    private String text() throws IOException {
        return Files.readString(file, ISO_8859_1);
    }
}
