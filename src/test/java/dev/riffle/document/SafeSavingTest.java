package dev.riffle.document;

import static dev.riffle.testing.Conditions.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.save.Risk;
import dev.riffle.document.save.Saving;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Programs;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDSignatureField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SafeSavingTest extends SavingFixture {
    @Test
    void aLinkAndThePermissionsOfItsFileAreKept() throws Exception {
        Path real = new TestPdf().coloured(3).save(folder.resolve("real.pdf"));
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.pdf"), real.getFileName());
        open(link, "");
        delete(0);

        assertThat(save(link)).isEqualTo("saved");

        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
        assertThat(document.editor().hasUnsavedEdits()).isFalse();
        document.editor().undo();
        assertThat(save(link)).isEqualTo("saved");
        try (PDDocument saved = read(real, "")) {
            assertThat(saved.getNumberOfPages()).isEqualTo(3);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @EnabledIf("hasSetfacl")
    void accessRightsAndExtendedAttributesAreKeptAndNoneAreGained(boolean withList) throws Exception {
        Path file = new TestPdf().coloured(3).save(folder.resolve("shared.pdf"));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(withList ? "rw-------" : "rw-rw----"));
        if (withList) {
            Programs.run("setfacl", "--modify=user:4711:rw", file);
        }
        Programs.run("setfacl", "--modify=default:user:4712:rw", folder);
        Files.setAttribute(file, "user:origin", "the archive".getBytes(UTF_8));
        String rights = Programs.run("getfacl", "--absolute-names", file);
        open(file, "");
        delete(0);

        assertThat(save(file)).isEqualTo("saved");

        assertThat(Programs.run("getfacl", "--absolute-names", file)).isEqualTo(rights);
        assertThat((byte[]) Files.getAttribute(file, "user:origin"))
                .asString(UTF_8)
                .isEqualTo("the archive");
    }

    static boolean hasSetfacl() {
        return Programs.isInstalled("setfacl");
    }

    @Test
    void aFileThatChangedOnDiskIsNeitherReloadedOverEditsNorOverwrittenUnasked() throws Exception {
        Path file = open(new TestPdf().coloured(3));
        delete(0);
        byte[] theirs = Files.readAllBytes(new TestPdf().coloured(7).save(file));
        document.reload();

        assertThat(save(file)).isEqualTo("OVERWRITES_CHANGES");

        assertThat(file).hasBinaryContent(theirs);
        assertThat(document.state().pages().count()).isEqualTo(2);
        assertThat(save(file, Risk.OVERWRITES_CHANGES)).isEqualTo("saved");
    }

    @Test
    void protectedPagesAndSignaturesNeedConsent() throws Exception {
        Path file = open(new TestPdf().coloured(1).with(pdf -> {
            PDAcroForm form = new PDAcroForm(pdf);
            pdf.getDocumentCatalog().setAcroForm(form);
            PDSignatureField field = new PDSignatureField(form);
            COSDictionary signature = new COSDictionary();
            signature.setItem(COSName.BYTERANGE, new COSArray());
            field.getCOSObject().setItem(COSName.V, signature);
            form.getFields().add(field);
        }));
        insert(new TestPdf().coloured(1).locked("key").save(folder.resolve("locked.pdf")), "key", 1);

        assertThat(save(file)).isEqualTo("REMOVES_PROTECTION");
        assertThat(save(file, Risk.REMOVES_PROTECTION)).isEqualTo("BREAKS_SIGNATURE");
        assertThat(save(file, Risk.REMOVES_PROTECTION, Risk.BREAKS_SIGNATURE)).isEqualTo("saved");
    }

    @Test
    void aFileThatOpensWithoutAPasswordDoesNotProtectPagesThatNeededOne() throws Exception {
        Path file = open(new TestPdf().coloured(1).locked(""));
        insert(new TestPdf().coloured(1).locked("key").save(folder.resolve("locked.pdf")), "key", 1);

        assertThat(save(file)).isEqualTo("REMOVES_PROTECTION");
    }

    @Test
    void aTargetThatCannotBeWrittenIsReported() throws Exception {
        open(new TestPdf().coloured(2));

        assertThat(save(folder.resolve("absent/out.pdf"))).isEqualTo("there is no such file");
        assertThat(save(folder)).isEqualTo("it is not an ordinary file");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWriteThatFailsHalfwayLeavesTheOriginal() throws Exception {
        Path file = open(new TestPdf().coloured(400));
        byte[] original = Files.readAllBytes(file);
        delete(0);
        List<ProcessHandle> before = Engines.alive();
        insert(file, "", 0);
        for (ProcessHandle engine : Engines.alive().stream()
                .filter(engine -> !before.contains(engine))
                .toList()) {
            assertThat(new ProcessBuilder("prlimit", "--fsize=20000", "--pid", Long.toString(engine.pid()))
                            .start()
                            .waitFor())
                    .isZero();
        }

        assertThat(save(file)).isEqualTo("file too large");

        assertThat(file).hasBinaryContent(original);
        assertThat(document.editor().hasUnsavedEdits()).isTrue();
    }

    @Test
    void anEngineKilledInTheMiddleLeavesTheOriginalAndTheEdits() throws Exception {
        Path file = open(new TestPdf().coloured(8000));
        byte[] original = Files.readAllBytes(file);
        delete(0);
        CompletableFuture<String> saving =
                start(new Saving(document, document.editor().plan(), file, false, Set.of()));
        eventually(() -> {
            try (Stream<Path> files = Files.list(folder)) {
                assertThat(files)
                        .anyMatch(part -> part.toString().endsWith(".part")
                                && part.toFile().length() > 0);
            }
        });

        Engines.alive().forEach(ProcessHandle::destroyForcibly);

        assertThat(await(saving)).contains("crashed");
        assertThat(file).hasBinaryContent(original);
        assertThat(save(file)).isEqualTo("saved");
    }
}
