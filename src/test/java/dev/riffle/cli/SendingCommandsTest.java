package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Area;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.Scans;
import dev.riffle.testing.Sheets;
import dev.riffle.testing.Sheets.Writing;
import dev.riffle.testing.TestPdf;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureElement;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureTreeRoot;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** {@code riffle split} and {@code riffle shrink}. */
@EnabledIf(Scans.CAN_BE_READ)
class SendingCommandsTest extends CommandFixture {
    @Test
    void eachPartHasItsOwnBookmarksAndTheNumbersOfTheWhole() throws Exception {
        TestPdf pdf = new TestPdf().text("one").text("two").text("three").text("four");
        pdf.bookmark(null, "Claim", 1);
        pdf.bookmark(pdf.bookmark(null, "A/B: reply?", 2), "Costs", 3);
        Path parts = folder.resolve("new/parts");

        Result result = riffle("split", save(pdf, "a.pdf"), "--bookmarks", "--out", parts);

        Path last = parts.resolve("a-3 A-B_ reply_.pdf");
        assertThat(result.out().lines().map(Path::of))
                .containsExactly(parts.resolve("a-1.pdf"), parts.resolve("a-2 Claim.pdf"), last);
        assertThat(Programs.say("mutool", "show", last, "outline"))
                .contains("Costs")
                .doesNotContain("Claim");
        assertThat(Qpdf.everythingIn(last)).contains("/St 3").doesNotContain("(two)");
    }

    @Test
    void eachOfManyPartsHasAllThatIsItsOwnAndNothingOfTheOthers() throws Exception {
        TestPdf pdf = new TestPdf();
        for (int page = 0; page < 40; page++) {
            pdf.text("text-" + page + "-");
        }
        for (int page = 0; page < 40; page++) {
            pdf.link(page, pdf.goTo(page + 1 < 40 ? page + 1 : 0, 100));
            pdf.bookmark(null, "title-" + page + "-", page);
        }

        List<Path> parts = riffle("split", save(pdf, "a.pdf"), "--every", 2, "--out", folder.resolve("parts"))
                .out()
                .lines()
                .map(Path::of)
                .toList();

        assertThat(parts).hasSize(20);
        for (int first = 0; first < 40; first += 2) {
            String all = Qpdf.run("--qdf", "--object-streams=disable", parts.get(first / 2), "-");
            assertThat(Pattern.compile("(text|title)-\\d+|/Link")
                            .matcher(all)
                            .results()
                            .map(MatchResult::group))
                    .containsExactlyInAnyOrder(
                            "text-" + first, "text-" + (first + 1), "title-" + first, "title-" + (first + 1), "/Link");
        }
    }

    @Test
    void aBookmarkWhosePageIsInAnotherPartLeadsWhereItsFirstDescendantDoes() throws Exception {
        TestPdf pdf = new TestPdf().coloured(40);
        PDOutlineItem chapter = pdf.bookmark(null, "Chapter", 0);
        PDOutlineItem heading = pdf.bookmark(chapter, "Heading", 0);
        heading.getCOSObject().removeItem(COSName.DEST);
        heading.getCOSObject().removeItem(COSName.A);
        pdf.bookmark(heading, "Leaf", 11);
        pdf.bookmark(chapter, "Section", 13);

        List<String> parts = riffle("split", save(pdf, "a.pdf"), "--every", 2, "--out", folder.resolve("parts"))
                .out()
                .lines()
                .toList();

        for (String part : parts.subList(5, 7)) {
            assertThat(Programs.say("mutool", "show", part, "outline")).containsPattern("\"Chapter\"\\s+#page=2");
        }
    }

    @Test
    void aPartHasNoTagsOfOtherPartsNorKeysForThem() throws Exception {
        Path file = save(
                new TestPdf().text("one").text("two").with(document -> {
                    PDStructureTreeRoot root = new PDStructureTreeRoot();
                    COSArray keys = new COSArray();
                    for (int page = 0; page < 2; page++) {
                        PDStructureElement part = new PDStructureElement("Part", root);
                        PDStructureElement figure = new PDStructureElement("Figure", part);
                        part.setTitle("title-" + page);
                        figure.setPage(document.getPage(page));
                        figure.appendKid(0);
                        part.appendKid(figure);
                        part.appendKid(new PDStructureElement("Div", part));
                        root.appendKid(part);
                        keys.addAll(List.of(COSInteger.get(page), figure.getCOSObject()));
                    }
                    Cos.ensure(root.getCOSObject(), COSName.PARENT_TREE).setItem(COSName.NUMS, keys);
                    document.getDocumentCatalog().setStructureTreeRoot(root);
                }),
                "a.pdf");

        String first = riffle("split", file, "--every", 1, "--out", folder.resolve("parts"))
                .out()
                .lines()
                .toList()
                .get(0);

        assertThat(Qpdf.everythingIn(Path.of(first)))
                .contains("title-0", "/Div")
                .doesNotContain("title-1", "null");
    }

    @Test
    void aLargeEncryptedFileIsSplitToo() throws Exception {
        Path file = new TestPdf().text("one").text("two").locked("Sesame").saveLarge(folder.resolve("a.pdf"));
        Path password = Files.writeString(folder.resolve("password"), "Sesame");

        Result result =
                riffle("split", file, "--every", 1, "--password-file", password, "--out", folder.resolve("parts"));

        assertThat(result.out().lines().toList())
                .satisfiesExactly(
                        part -> assertThat(Programs.say("pdftotext", "-upw", "Sesame", part, "-"))
                                .contains("one")
                                .doesNotContain("two"),
                        part -> assertThat(Programs.say("pdftotext", "-upw", "Sesame", part, "-"))
                                .contains("two")
                                .doesNotContain("one"));
    }

    @Test
    void partsKeepWithinASizeOrNoneIsWritten() throws Exception {
        Sheets sheets = new Sheets(1, 40);
        Path file = Sheets.save(
                folder.resolve("a.pdf"),
                Stream.generate(() -> sheets.next(Writing.PAGE_OF_TEXT, 0))
                        .limit(7)
                        .toArray(BufferedImage[]::new));
        long limit = Files.size(file) * 3 / 7;

        List<Path> parts = riffle("split", file, "--size", limit, "--out", folder.resolve("fit"))
                .out()
                .lines()
                .map(Path::of)
                .toList();
        Result refused = riffle("split", file, "--size", "2 kB", "--out", folder.resolve("none"));

        assertThat(parts)
                .hasSizeBetween(3, 4)
                .allSatisfy(part -> assertThat(Files.size(part)).isLessThanOrEqualTo(limit));
        assertThat(refused.err()).contains("page 1 alone takes");
        assertThat(folder.resolve("none")).doesNotExist();
    }

    @Test
    void aScanOfTypeBecomesBlackAndWhiteButInkOfAnotherColourAndPencilDoNot() throws Exception {
        Sheets sheets = new Sheets(2, 200);
        Path file = Sheets.save(
                folder.resolve("a.pdf"),
                Stream.of(Writing.PAGE_OF_TEXT, Writing.SIGNATURE, Writing.PENCIL, Writing.PHOTOGRAPH)
                        .map(each -> sheets.next(each, 0))
                        .toArray(BufferedImage[]::new));
        Path password = Files.writeString(folder.resolve("password"), "Sesame");
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("shrink", file, "--new-password-file", password, "--out", out)
                        .out())
                .startsWith("Reduced from");

        assertThat(Programs.say("pdfimages", "-upw", "Sesame", "-list", out)
                        .lines()
                        .skip(2)
                        .map(line -> line.strip().split(" +", -1)[8]))
                .containsExactly("ccitt", "jpeg", "jpeg", "jpeg");
        assertThat(Files.size(out)).isLessThan(Files.size(file) / 3);
        assertThat(Reader.inkIn(Reader.POPPLER.draw(out, "Sesame"), new Area(0.2, 0.2, 0.6, 0.6)))
                .isPresent();
    }

    @Test
    void aSizeThatCannotBeMetIsRefusedWithTheNearestAndNoFileGrows() throws Exception {
        Path scan = Sheets.save(folder.resolve("a.pdf"), new Sheets(2, 100).next(Writing.PHOTOGRAPH, 0));
        Path tiny = RawPdf.withPages("", "").save(folder.resolve("tiny.pdf"));
        Path out = folder.resolve("out.pdf");

        Result refused = riffle("shrink", scan, "--size", "2kB", "--out", out);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).containsPattern("cannot get below [\\d.]+ kB and still be readable");
        assertThat(out).doesNotExist();

        assertThat(riffle("shrink", tiny, "--out", out).status()).isZero();
        assertThat(Files.size(out)).isLessThanOrEqualTo(Files.size(tiny));
    }
}
