package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.testing.Plans;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Sheets;
import dev.riffle.testing.TestPdf;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageDestination;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;

class CompareCommandTest extends CommandFixture {
    @Test
    void aSheetThatHasOnlyShiftedIsToldFromOneWithAMovedWall() throws Exception {
        Path earlier = save(
                plans(Plans.sheet(1, 0, 0), Plans.sheet(2, 0, 0), Plans.sheet(3, 0, 0), Plans.sheet(4, 0, 0)), "a.pdf");
        Path later = save(
                plans(
                        Plans.sheet(1, 8.504, 0),
                        Plans.sheet(9, 0, 0),
                        Plans.sheet(2, 0, 0),
                        Plans.sheet(3, 0, 6),
                        Plans.sheet(4, -5.1, 6)),
                "b.pdf");
        Path report = folder.resolve("report.pdf");

        Result result = riffle("compare", earlier, later, "--out", report);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out().lines())
                .containsExactly(
                        "Page 1: shifted by 3.0 mm, with no other change",
                        "Page 2: added",
                        "Page 4: 1 change",
                        "Page 5: 1 change, shifted by 1.8 mm",
                        "2 pages changed, 1 shifted, 1 added");
        assertThat(Programs.say("pdftotext", "-l", 1, report, "-")).contains("Page 2: added", "Earlier, in red: a.pdf");
        try (PDDocument read = Loader.loadPDF(report.toFile())) {
            assertThat(read.getPage(0).getAnnotations())
                    .map(link -> read.getPages()
                            .indexOf(((PDPageDestination) ((PDAnnotationLink) link).getDestination()).getPage()))
                    .containsExactly(1, 2, 3, 3, 4, 4);
            BufferedImage last = new PDFRenderer(read).renderImage(4, 2);
            assertThat(IntStream.of(285, 291)
                            .mapToObj(x -> new Color(last.getRGB(2 * x, 2 * (842 - 470))))
                            .map(colour -> Integer.signum((colour.getRed() - colour.getBlue()) / 60)))
                    .as("red where the wall was, and blue where it is")
                    .containsExactly(1, -1);
        }
    }

    @Test
    void twoScansOfASheetDifferOnlyWhereItWasWrittenOn() throws Exception {
        BufferedImage one = new Sheets(1, 150).exactly(Sheets.Writing.PAGE_OF_TEXT, 0.7);
        BufferedImage other = new Sheets(2, 150).exactly(Sheets.Writing.SIGNATURE, 0);
        BufferedImage written = rescanned(one);
        written.createGraphics().fillRect(300, 800, 120, 40);
        Path earlier = Sheets.save(folder.resolve("a.pdf"), one, other);

        Result same = riffle("compare", earlier, Sheets.save(folder.resolve("b.pdf"), rescanned(one)));
        Result changed = riffle("compare", earlier, Sheets.save(folder.resolve("c.pdf"), written, other));

        assertThat(same.out())
                .containsPattern("Page 1: shifted by 2.\\d mm and turned by 1.1°, and no change was found")
                .contains("Page 2 of the earlier version: removed");
        assertThat(changed.out()).startsWith("Page 1: 1 change, shifted by");
    }

    @Test
    void theStatusIsThatOfDiff() throws Exception {
        Path earlier = save(new TestPdf().text("a fee of 1200"), "a.pdf");
        Path later = save(new TestPdf().text("a fee of 1300"), "b.pdf");

        assertThat(riffle("compare", earlier, earlier))
                .isEqualTo(new Result(0, "No differences" + System.lineSeparator(), ""));
        assertThat(riffle("compare", earlier, later).out()).contains("Replaced “1200” with “1300”");
        assertThat(riffle("compare", folder.resolve("none.pdf"), later).status())
                .isEqualTo(2);
        Result over = riffle("compare", earlier, later, "--out", earlier);
        assertThat(over.status()).isEqualTo(2);
        assertThat(Programs.say("pdftotext", earlier, "-"))
                .contains("a fee of 1200")
                .doesNotContain("Changes");
    }

    @Test
    void aReportHasThePasswordOfWhatItShows() throws Exception {
        Path password = Files.writeString(folder.resolve("password"), "sesame");
        Path report = folder.resolve("report.pdf");

        riffle(
                "compare",
                save(new TestPdf().text("secret").locked("sesame"), "a.pdf"),
                save(new TestPdf().text("open"), "b.pdf"),
                "--password-file",
                password,
                "--out",
                report);

        assertThatThrownBy(() -> Loader.loadPDF(report.toFile())).isInstanceOf(InvalidPasswordException.class);
        assertThat(Programs.say("pdftotext", "-upw", "sesame", report, "-")).contains("secret");
    }

    /** A little turned and shifted, and on darker paper. */
    private static BufferedImage rescanned(BufferedImage sheet) {
        BufferedImage again =
                new BufferedImage(sheet.getWidth() + 3, sheet.getHeight() - 2, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = again.createGraphics();
        pen.setColor(new Color(sheet.getRGB(sheet.getWidth() / 2, 20)));
        pen.fillRect(0, 0, again.getWidth(), again.getHeight());
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.translate(12, -9);
        pen.rotate(Math.toRadians(1.1), sheet.getWidth() / 2.0, sheet.getHeight() / 2.0);
        pen.drawImage(sheet, new RescaleOp(0.92f, 0, null), 0, 0);
        return again;
    }

    private static TestPdf plans(String... sheets) throws IOException {
        TestPdf pdf = new TestPdf();
        for (String sheet : sheets) {
            pdf.page(Plans.SHEET, sheet);
        }
        return pdf;
    }

    @Test
    void wordsOverAPictureAreComparedAsWords() throws Exception {

        List<Path> files = new ArrayList<>();
        for (int version = 0; version < 2; version++) {
            Path file = Sheets.save(
                    folder.resolve(version + ".pdf"), new Sheets(version, 75).exactly(Sheets.Writing.SIGNATURE, 0));
            try (PDDocument read = Loader.loadPDF(Files.readAllBytes(file))) {
                try (PDPageContentStream page = new PDPageContentStream(
                        read, read.getPage(0), PDPageContentStream.AppendMode.APPEND, false, true)) {
                    page.beginText();
                    page.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 14);
                    page.setLeading(20);
                    page.newLineAtOffset(60, 760);
                    for (int line = 0; line < 30; line++) {
                        page.newLine();
                        page.showText("A slide that has a picture behind all of it, and a fee of "
                                + (line == 9 ? 1800 + 100 * version : line));
                    }
                    page.endText();
                }
                read.save(file.toFile());
            }
            files.add(file);
        }

        assertThat(riffle("compare", files.get(0), files.get(1)).out()).contains("Replaced “1800” with “1900”");
    }

    @Test
    void aChangedDigitOnAScanIsFoundAndShownInBothVersions() throws Exception {
        List<BufferedImage> scans = new ArrayList<>();
        for (String fee : List.of("3,500", "8,500")) {
            BufferedImage sheet = new Sheets(1, 200).exactly(Sheets.Writing.PAGE_OF_TEXT, 0);
            Graphics2D pen = sheet.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            pen.setColor(new Color(sheet.getRGB(sheet.getWidth() / 2, 20)));
            pen.fillRect(400, 900, 400, 100);
            pen.setColor(Color.BLACK);
            pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 30));
            pen.drawString("Due: " + fee, 450, 960);
            scans.add(sheet);
        }
        Path report = folder.resolve("report.pdf");

        Result result = riffle(
                "compare",
                Sheets.save(folder.resolve("a.pdf"), scans.get(1)),
                Sheets.save(folder.resolve("b.pdf"), rescanned(scans.get(0))),
                "--out",
                report);

        assertThat(result.out()).startsWith("Page 1: 1 change");
        try (PDDocument read = Loader.loadPDF(report.toFile())) {
            assertThat(IntStream.of(new PDFRenderer(read)
                                    .renderImageWithDPI(1, 200)
                                    .getRGB(450, 880, 200, 120, null, 0, 200))
                            .mapToObj(Color::new))
                    .as("the strokes that only the 8 has")
                    .anyMatch(colour -> colour.getRed() > 180 && colour.getGreen() < 90 && colour.getBlue() < 90);
        }
    }
}
