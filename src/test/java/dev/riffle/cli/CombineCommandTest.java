package dev.riffle.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Area;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.TestPdf;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageDestination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf(Reader.ARE_PRESENT)
class CombineCommandTest extends CommandFixture {
    @Test
    void eachFileGetsABookmarkAndEachPageAnUprightNumber() throws Exception {
        TestPdf claim = new TestPdf().text("one").text("two").frontMatter(1);
        claim.bookmark(null, "Facts", 1);
        Path turned = RawPdf.withPages("", "/Rotate 90/CropBox[30 40 560 800]").save(folder.resolve("Plan é.pdf"));
        Path picture = folder.resolve("photo.jpg");
        ImageIO.write(new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB), "jpg", picture.toFile());
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("combine", turned, save(claim, "claim.pdf"), picture, "--out", out, "--number", "ŁZ-"))
                .isEqualTo(new Result(0, "", ""));

        assertThat(Programs.say("mutool", "show", out, "outline").lines().map(line -> line.replaceAll("^.|&.*|\"", "")))
                .containsExactly("\tPlan é\t#page=1", "\tclaim\t#page=2", "\t\tFacts\t#page=3", "\tphoto\t#page=4");
        assertThat(riffle("find", out, "ŁZ-00000").out().lines().map(line -> line.replaceAll("\t[^\t]*(?=ŁZ)", " ")))
                .containsExactly("1\t1 ŁZ-000001", "2\t2 ŁZ-000002", "3\t3 ŁZ-000003", "4\t4 ŁZ-000004");
        for (Reader reader : Reader.values()) {
            Reader.assertNear(
                    Reader.inkIn(reader.draw(out, ""), new Area(0, 0, 1, 1)).orElseThrow(),
                    new Area(0.895, 0.945, 0.96, 0.962),
                    0.008,
                    reader);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 0 0 -1 0 842 cm q", "q 2 0 0 2 0 0 cm q q", "Q Q 1 0 0 -1 0 842 cm"})
    void aNumberIsInItsPlaceWhateverStatesThePageLeavesOpen(String content) throws Exception {
        Path file = RawPdf.withPages("", "/Contents 5 0 R").stream("", content).save(folder.resolve("open.pdf"));
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("combine", file, "--out", out, "--number", "A").status())
                .isZero();

        for (Reader reader : Reader.values()) {
            assertThat(new Area(0.8, 0.9, 1, 1)
                            .contains(Reader.inkIn(reader.draw(out, ""), Area.WHOLE)
                                    .orElseThrow()))
                    .as("%s", reader)
                    .isTrue();
        }
    }

    @Test
    void aFaxKeepsItsShapeAndItsSingleBits() throws Exception {
        Path fax = folder.resolve("fax.tif");
        Programs.run(
                "convert",
                "-size",
                "1728x1078",
                "xc:white",
                "-draw",
                "rectangle 0,0 863,538",
                "-threshold",
                "50%",
                "-units",
                "PixelsPerInch",
                "-density",
                "204x98",
                "-compress",
                "Group4",
                fax);
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("combine", save(new TestPdf().text("cover"), "cover.pdf"), fax, "--out", out)
                        .status())
                .isZero();

        assertThat(Programs.say("pdfimages", "-list", out))
                .containsPattern("1728 +1078 +gray +1 +1 .* 20\\d +(9\\d|10\\d) ");
        Qpdf.run(out, "--pages", ".", "2", "--", folder.resolve("fax.pdf"));
        for (Reader reader : Reader.values()) {
            Reader.assertNear(
                    Reader.inkIn(reader.draw(folder.resolve("fax.pdf"), ""), Area.WHOLE)
                            .orElseThrow(),
                    new Area(0, 0, 0.5, 0.5),
                    0.01,
                    reader);
        }
    }

    @Test
    void pagesThatNeededAPasswordAreNotWrittenWithoutIt() throws Exception {
        Path password = Files.writeString(folder.resolve("password"), "key\n");
        Path plain = save(new TestPdf().text("plain"), "plain.pdf");
        Path locked = save(new TestPdf().text("locked").locked("key"), "locked.pdf");
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("combine", plain, locked, "--out", out, "--password-file", password)
                        .err())
                .contains("without their password");
        assertThat(out).doesNotExist();
        assertThat(riffle("combine", locked, plain, "--out", out, "--password-file", password)
                        .status())
                .isZero();
        assertThat(riffle("info", out).err()).contains("password");
    }

    @Test
    void aNumberOnABlackEdgeCanBeRead() throws Exception {
        Path scan = RawPdf.withPages("", "/Contents 5 0 R").stream("", "0 0 595 50 re f")
                .save(folder.resolve("edge.pdf"));
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("combine", scan, "--number", "ABC", "--out", out).status())
                .isZero();

        for (Reader reader : Reader.values()) {
            BufferedImage page = reader.draw(out, "");
            int y = (int) (page.getHeight() * (1 - 24.0 / 842));
            // Along the number's middle, from light to dark and back.
            assertThat(IntStream.range(1, page.getWidth())
                            .filter(x -> (page.getRGB(x, y) & 128) != (page.getRGB(x - 1, y) & 128)))
                    .hasSizeGreaterThan(12);
        }
    }

    @Test
    void whatSeveralFilesHaveAlikeIsStoredOnceAndWhatOnlySeemsSoIsNot() throws Exception {
        List<Object> words = new ArrayList<>(List.of("combine", "--out", folder.resolve("out.pdf")));
        for (String colours : List.of("/DeviceGray", "/DeviceGray", "/DeviceGray/Decode[1 0]", "/DeviceGray")) {
            words.add(RawPdf.withPages("", "/Contents 5 0 R/Resources<</XObject<</P 6 0 R>>>>").stream(
                            "", "99 0 0 99 0 0 cm /P Do")
                    .stream("/Subtype/Image/Width 2/Height 2/BitsPerComponent 8/ColorSpace" + colours, "abcd")
                    .save(folder.resolve(words.size() + ".pdf")));
        }

        assertThat(riffle(words.toArray()).status()).isZero();

        List<String> objects = Programs.say("pdfimages", "-list", folder.resolve("out.pdf"))
                .lines()
                .skip(2)
                .map(line -> line.strip().split(" +", -1)[10])
                .toList();
        assertThat(objects).hasSize(4).containsExactly(objects.get(0), objects.get(0), objects.get(2), objects.get(0));
        assertThat(objects.get(2)).isNotEqualTo(objects.get(0));
    }

    @Test
    void aFileWithoutAHeaderAndOneWhoseOwnerHasNoPasswordOpen() throws Exception {
        Path plain = save(new TestPdf().text("plain"), "plain.pdf");
        Path locked = folder.resolve("locked.pdf");
        Qpdf.run("--encrypt", "user", "", 256, "--allow-insecure", "--", plain, locked);
        String whole = Files.readString(
                RawPdf.withPages("", "/Contents 5 0 R").stream("", "BT /F 9 Tf 9 9 Td (headless) Tj ET")
                        .save(folder.resolve("whole.pdf")),
                ISO_8859_1);
        Path headless = Files.writeString(
                folder.resolve("headless.pdf"), whole.substring(whole.indexOf("1 0 obj")), ISO_8859_1);

        assertThat(riffle("combine", headless, locked, "--out", folder.resolve("out.pdf"))
                        .status())
                .isZero();

        assertThat(Programs.say("pdftotext", folder.resolve("out.pdf"), "-")).contains("headless", "plain");
    }

    @Test
    @EnabledIf(Qpdf.IS_PRESENT)
    void aRedactedBundleTakesALateExhibitAndGetsNewNumbersAndANewIndexInPlaceOfItsOwn() throws Exception {
        Path picture = folder.resolve("Photo.jpg");
        ImageIO.write(new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB), "jpg", picture.toFile());
        Path claim = save(
                new TestPdf().text("The claim of Quillfeather").text("Its second page"), "Claim of Quillfeather.pdf");
        Path bundle = folder.resolve("bundle.pdf");
        Path redacted = folder.resolve("redacted.pdf");
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("combine", picture, claim, "--index", "--number", "B-", "--out", bundle))
                .isEqualTo(new Result(0, "", ""));
        assertThat(linesOf(bundle))
                .containsSubsequence("Index", "Photo B-000002", "Claim of Quillfeather B-000003", "B-000001");
        assertThat(riffle("redact", bundle, "--text", "Quillfeather", "--out", redacted)
                        .status())
                .isZero();
        assertThat(riffle(
                                "combine",
                                redacted,
                                save(new TestPdf().text("Late"), "Exhibit.pdf"),
                                "--number",
                                "C-",
                                "--out",
                                out)
                        .status())
                .isZero();

        assertThat(linesOf(out))
                .containsSubsequence(
                        "Index", "Photo C-000002", "Exhibit C-000005", "C-000001", "C-000003", "Late", "C-000005")
                .containsOnlyOnce("Index");
        assertThat(Qpdf.everythingIn(out)).doesNotContain("Quillfeather", "(B-)");
        assertThat(String.join(" ", linesOf(out))).doesNotContain("B-0");
        try (PDDocument saved = Loader.loadPDF(out.toFile())) {
            List<PDAnnotation> links = saved.getPage(0).getAnnotations();
            assertThat(links).hasSize(3);
            assertThat(((PDPageDestination) ((PDAnnotationLink) links.get(2)).getDestination()).retrievePageNumber())
                    .isEqualTo(4);
        }
    }

    @Test
    void anExhibitThatIsABundleItselfKeepsItsIndex() throws Exception {
        Path claim = save(new TestPdf().text("one"), "Claim.pdf");
        Path earlier = folder.resolve("Earlier.pdf");
        Path out = folder.resolve("out.pdf");
        riffle("combine", claim, "--index", "--number", "A-", "--out", earlier);

        Result result = riffle("combine", claim, earlier, "--number", "B-", "--out", out);

        assertThat(result.err()).contains("the numbers of Earlier.pdf are replaced");
        assertThat(linesOf(out))
                .containsSubsequence("one", "B-000001", "Index", "Claim A-000002", "B-000002", "one", "B-000003");
    }

    private static List<String> linesOf(Path file) throws Exception {
        return Programs.say("pdftotext", "-layout", file, "-")
                .lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .toList();
    }
}
