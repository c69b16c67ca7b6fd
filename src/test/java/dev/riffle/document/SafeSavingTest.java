package dev.riffle.document;

import static dev.riffle.testing.Conditions.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.save.SaveCheck;
import dev.riffle.document.state.Risk;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Programs;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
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
        assertThat(document.hasUnsavedEdits()).isFalse();
        document.undo();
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
        document.reloader().reload();

        assertThat(save(file)).isEqualTo("refused");
        assertThat(asked).containsExactly(List.of("Overwrites"));

        assertThat(file).hasBinaryContent(theirs);
        assertThat(document.pages().count()).isEqualTo(2);
        assertThat(saveAgreeing(file)).isEqualTo("saved");
    }

    @Test
    void aNewTimeAloneIsNoChangeToAskAbout() throws Exception {
        Path file = open(new TestPdf().coloured(3));
        delete(0);
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        assertThat(save(file)).isEqualTo("saved");
    }

    @Test
    void everyRiskIsAskedAboutAtOnceAndNotAgainForTheSameFile() throws Exception {
        Path file = open(new TestPdf().coloured(2).signed());
        insert(new TestPdf().coloured(1).locked("key").save(folder.resolve("locked.pdf")), "key", 1);
        new TestPdf().coloured(7).save(file);

        assertThat(saveAgreeing(file)).isEqualTo("saved");
        delete(0);
        assertThat(save(file)).isEqualTo("saved");
        assertThat(save(folder.resolve("another.pdf"))).isEqualTo("refused");

        assertThat(asked)
                .containsExactly(
                        List.of("Overwrites", "BreaksSignature", "RemovesProtection"),
                        List.of("BreaksSignature", "RemovesProtection"));
    }

    @Test
    void consentToOneSignatureDoesNotCoverAnother() throws Exception {
        Path file = open(new TestPdf().coloured(2).signed());
        delete(0);
        assertThat(saveAgreeing(file)).isEqualTo("saved");
        insert(new TestPdf().coloured(1).signed().save(folder.resolve("deed.pdf")), "", 1);

        assertThat(await(startSaving(file, risks -> !risks.equals(List.of(new Risk.BreaksSignature(1, "deed.pdf"))))))
                .isEqualTo("refused");
    }

    @ParameterizedTest
    @ValueSource(strings = {"document.pdf", "another.pdf"})
    void whatIsWrittenToTheTargetWhileAQuestionShowsIsAskedAboutToo(String name) throws Exception {
        open(new TestPdf().coloured(3).signed());
        delete(0);
        Path target = new TestPdf().coloured(5).save(folder.resolve(name));

        String result = await(startSaving(
                target,
                risks -> asked.size() == 1
                        && Files.exists(new TestPdf().coloured(7).save(target))));

        assertThat(result).isEqualTo("refused");
        assertThat(asked).last().isEqualTo(List.of("Overwrites"));
        assertThat(pagesIn(target)).isEqualTo(7);
    }

    @Test
    void aFileThatChangesWhileAQuestionShowsIsSavedAsItWasAndStaysReadable() throws Exception {
        Path file = open(new TestPdf().coloured(3).signed());
        Path target = folder.resolve("copy.pdf");
        move(0, 2);

        CompletableFuture<String> saving = startSaving(target, risks -> {
            document.discardEdits();
            new TestPdf().coloured(7).save(file);
            document.reloader().reload();
            return true;
        });

        assertThat(await(saving)).isEqualTo("saved");
        assertThat(pagesIn(target)).isEqualTo(3);
        delete(0);
        assertThat(save(target)).isEqualTo("saved");
        assertThat(List.of(pagesIn(target), pagesIn(file))).containsExactly(2, 7);
    }

    @Test
    void pagesThatPassUnderAnotherPasswordAreSaidToDoSo() throws Exception {
        Path file = new TestPdf().coloured(1).locked("own").save(folder.resolve("own.pdf"));
        open(file, "own");
        insert(new TestPdf().coloured(1).locked("key").save(folder.resolve("locked.pdf")), "key", 1);

        assertThat(save(file)).isEqualTo("refused");
        assertThat(asked).containsExactly(List.of("ChangesPassword"));
    }

    @Test
    void aFileThatOpensWithoutAPasswordDoesNotProtectPagesThatNeededOne() throws Exception {
        Path file = open(new TestPdf().coloured(1).locked(""));
        insert(new TestPdf().coloured(1).locked("key").save(folder.resolve("locked.pdf")), "key", 1);

        assertThat(save(file)).isEqualTo("refused");
        assertThat(asked).containsExactly(List.of("RemovesProtection"));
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
        awaitNext(SaveCheck.Verdict.class, verdict -> true);
        long pid = ProcessHandle.current().pid();
        Programs.run("prlimit", "--fsize=20000:", "--pid", pid);
        try {
            assertThat(save(file)).isEqualTo("file too large");
        } finally {
            Programs.run("prlimit", "--fsize=unlimited:", "--pid", pid);
        }

        assertThat(file).hasBinaryContent(original);
        assertThat(document.hasUnsavedEdits()).isTrue();
    }

    @Test
    void anEngineKilledInTheMiddleLeavesTheOriginalAndTheEdits() throws Exception {
        Path file = open(new TestPdf().coloured(8000));
        byte[] original = Files.readAllBytes(file);
        delete(0);
        CompletableFuture<String> saving = startSaving(file, risks -> false);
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
