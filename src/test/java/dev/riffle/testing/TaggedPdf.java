package dev.riffle.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDMarkedContentReference;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureElement;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureNode;

/** A tagged file of four pages, and the claims that its metadata can make. */
public final class TaggedPdf {
    public static final String ARCHIVAL = "<pdfaid:part>1</pdfaid:part><pdfaid:conformance>A</pdfaid:conformance>";
    public static final String ACCESSIBLE = "<rdf:Description pdfuaid:part='1'/>";

    private TaggedPdf() {}

    /** A section of three pages, whose paragraph runs from the second to the third, and a section of one. */
    public static Path write(Path file, String metadata, String profile) throws IOException {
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
                .save(file, "1.4", "");
    }

    /** Each tag's name with what it holds. Content is given as the position of its page. */
    public static String outlineOf(PDStructureNode tag, PDDocument document) {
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
}
