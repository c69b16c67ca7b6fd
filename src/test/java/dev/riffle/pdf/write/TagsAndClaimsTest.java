package dev.riffle.pdf.write;

import static dev.riffle.testing.TaggedPdf.ACCESSIBLE;
import static dev.riffle.testing.TaggedPdf.ARCHIVAL;
import static dev.riffle.testing.TaggedPdf.outlineOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Rotation;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.Open;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.TaggedPdf;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureElement;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureTreeRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a file's tags, and of the standards that it claims, when its pages change. */
class TagsAndClaimsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1,sRGB,true", "2,sRGB,false", "1,CMYK,false", ",sRGB,false"})
    void insertedPagesLeaveOnlyTheClaimsThatHoldForThemToo(String part, String profile, boolean archival)
            throws Exception {
        Path file = inserting(part == null ? "" : ARCHIVAL.replace("1", part), profile, 1);

        assertThat(metadataOf(file)).isEqualTo((archival ? ARCHIVAL : "") + "<rdf:Description/>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A", "B"})
    void taggedPagesThatMakeTheSameClaimsLeaveThemAtTheLevelThatBothHave(String level) throws Exception {
        String claims = ARCHIVAL.replace(">A<", ">" + level + "<") + ACCESSIBLE;

        Path file = inserting(claims, "sRGB", 4);

        assertThat(metadataOf(file)).isEqualTo(claims);
    }

    @Test
    void deletingTheFirstHeadingEndsTheClaimToBeAccessible() throws Exception {
        Path file = keeping(ARCHIVAL + ACCESSIBLE, 1, 2, 3);

        assertThat(metadataOf(file)).contains(ARCHIVAL).doesNotContain("pdfuaid");
    }

    @Test
    void tagsFollowTheirPagesAndASectionThatIsPartedIsSplit() throws Exception {
        Path file = keeping("", 0, 3, 1, 2);

        try (PDDocument saved = Loader.loadPDF(file.toFile())) {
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
        Path file = keeping("", 0, 1, 3, 2);

        try (PDDocument saved = Loader.loadPDF(file.toFile())) {
            PDStructureTreeRoot root = saved.getDocumentCatalog().getStructureTreeRoot();
            assertThat(outlineOf(root, saved)).isEqualTo("[Sect[H1[0], H2[1], P[1]], Sect[P[2]], Sect[P[3]]]");
            COSArray parents =
                    root.getCOSObject().getCOSDictionary(COSName.PARENT_TREE).getCOSArray(COSName.NUMS);
            PDStructureElement rest = (PDStructureElement)
                    ((PDStructureElement) root.getKids().get(2)).getKids().get(0);
            assertThat(((COSArray) parents.getObject(5)).getObject(0)).isSameAs(rest.getCOSObject());
        }
    }

    private static String metadataOf(Path file) throws IOException {
        try (PDDocument saved = Loader.loadPDF(file.toFile())) {
            return new String(saved.getDocumentCatalog().getMetadata().toByteArray(), ISO_8859_1);
        }
    }

    private Path keeping(String metadata, int... indexes) throws Exception {
        return write(List.of(tagged("own.pdf", metadata, "sRGB")), slots(0, indexes));
    }

    /** Into a file that makes both claims. */
    private Path inserting(String metadata, String profile, int gap) throws Exception {
        List<Assemble.Slot> slots = new ArrayList<>(slots(0, 0, 1, 2, 3));
        slots.addAll(gap, slots(1, 0, 1, 2, 3));
        return write(
                List.of(tagged("own.pdf", ARCHIVAL + ACCESSIBLE, "sRGB"), tagged("guest.pdf", metadata, profile)),
                slots);
    }

    private Assemble.Input tagged(String name, String metadata, String profile) throws IOException {
        Path file = TaggedPdf.write(folder.resolve(name), metadata, profile);
        return new Assemble.Input(new Open(file.toString(), "", ""), 4, "", FileEdits.NONE);
    }

    private static List<Assemble.Slot> slots(int input, int... indexes) {
        return IntStream.of(indexes)
                .mapToObj(index -> new Assemble.Slot(input, index, Rotation.NONE))
                .toList();
    }

    private Path write(List<Assemble.Input> inputs, List<Assemble.Slot> slots) throws Exception {
        Path file = folder.resolve("written.pdf");
        try (OutputStream out = Files.newOutputStream(file)) {
            Assembler.assemble(Assemble.of(inputs, slots, Assemble.Purpose.DOCUMENT), out);
        }
        if (Qpdf.isPresent()) {
            Qpdf.run("--check", file);
        }
        return file;
    }
}
