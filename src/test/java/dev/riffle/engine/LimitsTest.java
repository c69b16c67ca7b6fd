package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.model.Fault;
import dev.riffle.model.Outline;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.text.PageDetails;
import dev.riffle.protocol.Inspect;
import dev.riffle.protocol.ReadAttachment;
import dev.riffle.protocol.ReadDetails;
import dev.riffle.protocol.ReadOutline;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.Request;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.PDEmbeddedFilesNameTreeNode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.apache.pdfbox.pdmodel.common.filespecification.PDEmbeddedFile;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationText;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.junit.jupiter.api.Test;

/** The limits of docs/limits.md that a file can pass, with the numbers as that page gives them. */
class LimitsTest extends EngineFixture {
    @Test
    void aFileWithTooManyPagesCountsAsDamaged() throws Exception {
        open(withPages(1_048_574), "");
        assertThat(pages.count()).isEqualTo(1_048_574);
        source.close();

        assertThatThrownBy(() -> open(withPages(1_048_575), "")).hasMessage("it is damaged or incomplete");
    }

    @Test
    void aLongOutlineIsCut() throws Exception {
        TestPdf pdf = new TestPdf().coloured(1);
        IntStream.rangeClosed(0, 100_000).forEach(number -> pdf.bookmark(null, "entry " + number, 0));
        open(pdf);

        assertThat(outline())
                .hasSize(100_000)
                .last()
                .matches(entry -> entry.title().equals("entry 99999"));
    }

    @Test
    void aDeepOutlineIsCutAndWhatFollowsItIsKept() throws Exception {
        TestPdf pdf = new TestPdf().coloured(1);
        PDOutlineItem parent = null;
        for (int depth = 0; depth < 70; depth++) {
            parent = pdf.bookmark(parent, "level " + depth, 0);
        }
        pdf.bookmark(null, "after", 0);
        open(pdf);

        assertThat(outline()).extracting(Outline.Entry::title).hasSize(65).endsWith("level 63", "after");
    }

    @Test
    void theTextOfAPageIsCut() throws Exception {
        open(new TestPdf().tooMuchText());

        // The limit counts PDFium's characters, of which the end of a line has two.
        String text = ask(new ReadText(pages.get(0).content()));
        assertThat(text.replaceAll("\\R", "\r\n").length()).isEqualTo(524_288);
    }

    @Test
    void theLinksAndNotesOfAPageAreCut() throws Exception {
        TestPdf pdf = new TestPdf().coloured(1);
        List<PDAnnotation> annotations = new ArrayList<>();
        for (int made = 0; made <= 5000; made++) {
            PDAnnotationLink link = new PDAnnotationLink();
            link.setAction(pdf.goTo(0, made));
            PDAnnotationText note = new PDAnnotationText();
            note.setContents("note " + made);
            annotations.addAll(List.of(link, note));
        }
        annotations.forEach(annotation -> annotation.setRectangle(new PDRectangle(10, 10, 20, 20)));
        open(pdf.withLast(page -> page.setAnnotations(annotations)));

        PageDetails details = ask(new ReadDetails(pages.get(0).content()));

        assertThat(List.of(details.links().size(), details.notes().size())).containsExactly(5000, 5000);
    }

    @Test
    void theListOfAttachmentsIsCut() throws Exception {
        open(new TestPdf().coloured(1).with(document -> attach(document, 2001, 0)));

        assertThat(ask(new Inspect()).attachments()).hasSize(2000);
    }

    @Test
    void aHugeAttachmentIsRefused() throws Exception {
        open(new TestPdf().coloured(1).with(document -> attach(document, 1, 201)));

        assertThatThrownBy(() -> ask(new ReadAttachment(0))).hasMessage("it is larger than 200 MiB");
    }

    @Test
    void theFarCornerOfAPage200InchesWideIsDrawnAtTheLargestZoom() throws Exception {
        open(new TestPdf().quarters(14_400, 14_400));
        Raster raster = Raster.of(pages.get(0), 64 * 96 / 72.0);
        Rect whole = raster.bounds();

        assertThat(render(raster, new Rect(whole.width() - 64, 0, 64, 64)).at(60, 5))
                .isEqualTo(TestPdf.GREEN);
    }

    @Test
    void aFileOf3GigabytesIsReadInPlaceAndAChangeIsNoticed() throws Exception {
        Path file = writeWithAHole(3_000_000_000L);
        open(file, "");

        assertThat(source.isCopy()).isFalse();
        assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.RED);

        Files.writeString(file, "\n", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> render(0)).matches(error -> ((PdfException) error).fault() == Fault.CHANGED);
    }

    private <T> T ask(Request<T> request) throws PdfException {
        return engine.call(source, request, unwatched());
    }

    private List<Outline.Entry> outline() throws PdfException {
        return ask(new ReadOutline()).entries();
    }

    private static void attach(PDDocument document, int count, int mebibytes) throws IOException {
        PDEmbeddedFile content = new PDEmbeddedFile(document);
        try (OutputStream out = content.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(new byte[mebibytes << 20]);
        }
        PDComplexFileSpecification file = new PDComplexFileSpecification();
        file.setEmbeddedFile(content);
        Map<String, PDComplexFileSpecification> names =
                IntStream.range(0, count).boxed().collect(Collectors.toMap(number -> number + ".bin", number -> file));
        PDEmbeddedFilesNameTreeNode files = new PDEmbeddedFilesNameTreeNode();
        files.setNames(names);
        new PDDocumentNameDictionary(document.getDocumentCatalog()).setEmbeddedFiles(files);
    }

    private Path withPages(int count) throws IOException {
        return Files.writeString(
                folder.resolve(count + ".pdf"),
                String.join(
                        "\n",
                        "%PDF-1.4",
                        "1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj",
                        "2 0 obj << /Type /Pages /Count " + count + " /Kids [" + "3 0 R ".repeat(count) + "] >> endobj",
                        "3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 99 99] >> endobj",
                        "trailer << /Root 1 0 R >>"));
    }

    /** A red page whose objects lie past a hole, which takes no room on the disk. */
    private Path writeWithAHole(long holeBytes) throws IOException {
        String content = TestPdf.fill(TestPdf.RED, 0, 0, 99, 99);
        List<String> objects = List.of(
                "<< /Type /Catalog /Pages 2 0 R >>",
                "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
                "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 99 99] /Contents 4 0 R >>",
                "<< /Length " + content.length() + " >> stream\n" + content + "\nendstream");
        StringBuilder body = new StringBuilder();
        StringBuilder table = new StringBuilder("xref\n0 5\n0000000000 65535 f \n");
        for (int at = 0; at < objects.size(); at++) {
            table.append(String.format(Locale.ROOT, "%010d 00000 n \n", holeBytes + body.length()));
            body.append(at + 1).append(" 0 obj ").append(objects.get(at)).append(" endobj\n");
        }
        String trailer = "trailer << /Size 5 /Root 1 0 R >>\nstartxref\n" + (holeBytes + body.length()) + "\n%%EOF\n";

        Path file = Files.writeString(folder.resolve("large.pdf"), "%PDF-1.4\n");
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
            out.write(
                    ByteBuffer.wrap(
                            body.append(table).append(trailer).toString().getBytes(ISO_8859_1)),
                    holeBytes);
        }
        return file;
    }
}
