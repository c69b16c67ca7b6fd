package dev.riffle.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.pdf.objects.Trees;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDMarkedContentReference;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureElement;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureNode;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureTreeRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a saved file claims to be, and the tags that it is read aloud by. */
class SavedStandardsTest extends SavingFixture {
    private static final String ARCHIVAL = "<pdfaid:part>1</pdfaid:part><pdfaid:conformance>A</pdfaid:conformance>";
    private static final String ACCESSIBLE = "<rdf:Description pdfuaid:part='1'/>";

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

    @ParameterizedTest
    @CsvSource({"1,sRGB,true", "2,sRGB,false", "1,CMYK,false", ",sRGB,false"})
    void insertedPagesLeaveOnlyTheClaimsThatHoldForThemToo(String part, String profile, boolean archival)
            throws Exception {
        Path file = openTagged(ARCHIVAL + ACCESSIBLE);
        insert(tagged("guest.pdf", part == null ? "" : ARCHIVAL.replace("1", part), profile), "", 1);

        assertThat(save(file)).isEqualTo("saved");

        assertThat(metadataOf(file)).isEqualTo((archival ? ARCHIVAL : "") + "<rdf:Description/>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A", "B"})
    void taggedPagesThatMakeTheSameClaimsLeaveThemAtTheLevelThatBothHave(String level) throws Exception {
        String claims = ARCHIVAL.replace(">A<", ">" + level + "<") + ACCESSIBLE;
        Path file = openTagged(ARCHIVAL + ACCESSIBLE);
        insert(tagged("guest.pdf", claims, "sRGB"), "", 4);

        assertThat(save(file)).isEqualTo("saved");

        assertThat(metadataOf(file)).isEqualTo(claims);
    }

    @Test
    void deletingTheFirstHeadingEndsTheClaimToBeAccessible() throws Exception {
        Path file = openTagged(ARCHIVAL + ACCESSIBLE);
        delete(0);

        assertThat(save(file)).isEqualTo("saved");

        assertThat(metadataOf(file)).contains(ARCHIVAL).doesNotContain("pdfuaid");
    }

    @Test
    void tagsFollowTheirPagesAndASectionThatIsPartedIsSplit() throws Exception {
        Path file = openTagged("");
        move(3, 1);

        assertThat(save(file)).isEqualTo("saved");

        try (PDDocument saved = read(file, "")) {
            PDStructureTreeRoot root = saved.getDocumentCatalog().getStructureTreeRoot();
            assertThat(outlineOf(root, saved)).isEqualTo("[Sect[H1[0]], Sect[P[1]], Sect[H2[2], P[2, 3]]]");
            COSArray parents =
                    root.getCOSObject().getCOSDictionary(COSName.PARENT_TREE).getCOSArray(COSName.NUMS);
            COSDictionary heading = (COSDictionary) ((COSArray) parents.getObject(3)).getObject(0);
            assertThat(heading.getDictionaryObject(COSName.P))
                    .isSameAs(((PDStructureElement) root.getKids().get(2)).getCOSObject());
        }
    }

    @Test
    void contentLeadsBackToThePartOfASplitTagThatHoldsIt() throws Exception {
        Path file = openTagged("");
        move(3, 2);

        assertThat(save(file)).isEqualTo("saved");

        try (PDDocument saved = read(file, "")) {
            PDStructureTreeRoot root = saved.getDocumentCatalog().getStructureTreeRoot();
            assertThat(outlineOf(root, saved)).isEqualTo("[Sect[H1[0], H2[1], P[1]], Sect[P[2]], Sect[P[3]]]");
            COSArray parents =
                    root.getCOSObject().getCOSDictionary(COSName.PARENT_TREE).getCOSArray(COSName.NUMS);
            PDStructureElement rest = (PDStructureElement)
                    ((PDStructureElement) root.getKids().get(2)).getKids().get(0);
            assertThat(((COSArray) parents.getObject(5)).getObject(0)).isSameAs(rest.getCOSObject());
        }
    }

    @Test
    void anInsertedFileBringsItsTagsToWhereItsPagesAre() throws Exception {
        Path file = openTagged("");
        insert(tagged("guest.pdf", "", "sRGB"), "", 0);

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

    /** Each tag's name with what it holds. Content is given as the position of its page. */
    private static String outlineOf(PDStructureNode tag, PDDocument document) {
        return tag.getKids().stream()
                .map(kid -> kid instanceof PDStructureElement inner
                        ? inner.getStructureType() + outlineOf(inner, document)
                        : document.getPages()
                                .indexOf(
                                        kid instanceof PDMarkedContentReference mark
                                                ? mark.getPage()
                                                : ((PDStructureElement) tag).getPage()))
                .toList()
                .toString();
    }

    private static String metadataOf(Path file) throws IOException {
        try (PDDocument saved = read(file, "")) {
            return new String(saved.getDocumentCatalog().getMetadata().toByteArray(), ISO_8859_1);
        }
    }

    private Path openTagged(String metadata) throws Exception {
        Path file = tagged("tagged.pdf", metadata, "sRGB");
        open(file, "");
        return file;
    }

    /** A section of three pages, whose paragraph runs from the second to the third, and a section of one. */
    private Path tagged(String name, String metadata, String profile) throws IOException {
        RawPdf pdf = new RawPdf()
                .object(
                        "<</Type/Catalog/Pages 2 0 R/Metadata 7 0 R/OutputIntents[<</DestOutputProfile 8 0 R>>]/StructTreeRoot 9 0 R>>")
                .object("<</Type/Pages/Count 4/Kids[3 0 R 4 0 R 5 0 R 6 0 R]/MediaBox[0 0 99 99]/Resources<<>>>>");
        IntStream.range(0, 4).forEach(page -> pdf.object("<</Type/Page/Parent 2 0 R/StructParents " + page + ">>"));
        return pdf.stream("/Type/Metadata/Subtype/XML", metadata).stream("", profile)
                .object(
                        "<</Type/StructTreeRoot/K[10 0 R 11 0 R]/ParentTree<</Nums[0[12 0 R]1[13 0 R 14 0 R]2[14 0 R]3[15 0 R]]>>>>")
                .object("<</S/Sect/P 9 0 R/K[12 0 R 13 0 R 14 0 R]>>")
                .object("<</S/Sect/P 9 0 R/K 15 0 R>>")
                .object("<</S/H1/P 10 0 R/Pg 3 0 R/K 0>>")
                .object("<</S/H2/P 10 0 R/Pg 4 0 R/K 0>>")
                .object("<</S/P/P 10 0 R/Pg 4 0 R/K[1<</Type/MCR/Pg 5 0 R/MCID 0>>]>>")
                .object("<</S/P/P 11 0 R/Pg 6 0 R/K 0>>")
                .save(folder.resolve(name), "1.4", "");
    }
}
