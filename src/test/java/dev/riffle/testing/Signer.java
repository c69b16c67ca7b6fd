package dev.riffle.testing;

import dev.riffle.pdf.objects.Cos;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.ExternalSigningSupport;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;

/** Signs files for real, with a certificate that OpenSSL makes on the spot. */
public final class Signer {
    public static final String IS_PRESENT = "dev.riffle.testing.Signer#isPresent";

    private Signer() {}

    public static boolean isPresent() {
        return Programs.isInstalled("openssl") && Programs.isInstalled("pdfsig") && Reader.arePresent();
    }

    /** With a level above 0 it certifies: 1 allows no change, 2 values, and 3 marks as well. */
    public static Path sign(Path file, int level) throws Exception {
        Path key = file.resolveSibling("key.pem");
        Path signed = file.resolveSibling("signed.pdf");
        Authority.selfSign("Test", key, key);
        try (PDDocument document = org.apache.pdfbox.Loader.loadPDF(file.toFile());
                OutputStream out = Files.newOutputStream(signed)) {
            PDSignature signature = new PDSignature();
            signature.setFilter(PDSignature.FILTER_ADOBE_PPKLITE);
            signature.setSubFilter(PDSignature.SUBFILTER_ADBE_PKCS7_DETACHED);
            if (level > 0) {
                COSDictionary reference = new COSDictionary();
                reference.setName(COSName.TRANSFORM_METHOD, "DocMDP");
                Cos.ensure(reference, COSName.TRANSFORM_PARAMS).setInt(COSName.P, level);
                signature.getCOSObject().setItem(COSName.REFERENCE, Cos.array(List.of(reference)));
            }
            document.addSignature(signature);
            ExternalSigningSupport signing = document.saveIncrementalForExternalSigning(out);
            Path content = Files.write(
                    file.resolveSibling("content"), signing.getContent().readAllBytes());
            Path cms = file.resolveSibling("cms");
            Programs.run(
                    "openssl",
                    "cms",
                    "-sign",
                    "-binary",
                    "-signer",
                    key,
                    "-outform",
                    "DER",
                    "-in",
                    content,
                    "-out",
                    cms);
            signing.setSignature(Files.readAllBytes(cms));
        }
        return signed;
    }

    public static boolean isValid(Path file) throws Exception {
        return Programs.run("pdfsig", "-nocert", file).contains("Signature is Valid");
    }
}
