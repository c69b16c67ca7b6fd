package dev.riffle.document;

import static dev.riffle.testing.TaggedPdf.ACCESSIBLE;
import static dev.riffle.testing.TaggedPdf.ARCHIVAL;
import static dev.riffle.testing.TaggedPdf.outlineOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.pdf.objects.Trees;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.TaggedPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureTreeRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** What a saved file claims to be, and the tags that it is read aloud by. */
class SavedStandardsTest extends SavingFixture {
    @Test
    @EnabledIf(Qpdf.IS_PRESENT)
    void anArchivalFileKeepsItsVersionItsClaimAndItsPlainTable() throws Exception {
        Path file = openTagged(ARCHIVAL + ACCESSIBLE);
        delete(3);

        assertThat(save(file)).isEqualTo("saved");

        assertThat(Files.readString(file, ISO_8859_1))
                .startsWith("%PDF-1.4\n")
                .contains(ARCHIVAL + ACCESSIBLE, "\nxref\n", "/ID[")
                .doesNotContain("/ObjStm", "/XRef");
        Qpdf.run("--check", file);
    }

    @Test
    void anInsertedFileBringsItsTagsToWhereItsPagesAre() throws Exception {
        Path file = openTagged("");
        insert(TaggedPdf.write(folder.resolve("guest.pdf"), "", "sRGB"), "", 0);

        assertThat(save(file)).isEqualTo("saved");

        try (PDDocument saved = read(file, "")) {
            PDStructureTreeRoot root = saved.getDocumentCatalog().getStructureTreeRoot();
            assertThat(outlineOf(root, saved).replaceAll("H\\d|\\D", "").split(""))
                    .startsWith("0")
                    .endsWith("7")
                    .isSorted();
            for (PDPage page : List.of(saved.getPage(0), saved.getPage(4))) {
                COSArray tags = (COSArray) Trees.numberTree(root.getCOSObject().getCOSDictionary(COSName.PARENT_TREE))
                        .get(page.getStructParents());
                assertThat(((COSDictionary) tags.getObject(0)).getDictionaryObject(COSName.PG))
                        .isSameAs(page.getCOSObject());
            }
        }
    }

    private Path openTagged(String metadata) throws Exception {
        Path file = TaggedPdf.write(folder.resolve("tagged.pdf"), metadata, "sRGB");
        open(file, "");
        return file;
    }
}
