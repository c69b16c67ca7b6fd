package dev.riffle.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Point;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Programs;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.junit.jupiter.api.Test;

/** Marking up a heavy or a long document. */
class MarkingBench extends BenchFixture {
    private static final int SCANS = 3000;
    private static final int SCAN_SIDE = 300;

    /** The page is being drawn again all the while. A frame is on screen by the time that the next is laid out. */
    @Test
    void keyToMark() throws Exception {
        open(new TestPdf()
                .costly()
                .withLast(page -> page.setContents(new PDStream(Cos.stream(
                        ("/X Do ".repeat(8) + "BT /F 12 Tf 72 760 Td (words to mark) Tj ET").getBytes(ISO_8859_1))))));
        awaitRest();
        List<Double> millis = new ArrayList<>();
        for (int round = 0; round < 30; round++) {
            Zoom zoom = new Zoom.Fixed(1 + round / 100.0);
            robot.push(KeyCode.SHORTCUT, KeyCode.A);
            onScreen(() -> assertThat(highlights("selected-text")).isNotEmpty());
            Fx.run(() -> pageView().zoom().set(zoom));
            poll(() -> document().renderer().activity().stoppable());
            long start = System.nanoTime();
            Fx.run(() -> press(KeyCode.H));
            poll(() -> document().hasUnsavedEdits());
            Fx.nextFrame(stage.getScene());
            Fx.nextFrame(stage.getScene());
            millis.add((System.nanoTime() - start) / 1e6);
            Fx.run(() -> document().undo());
        }
        report("From H to the highlight on a heavy drawing: the first time, ms", millis.get(0));
        report("The median of 30, ms", percentile(millis, 0.5));
    }

    @Test
    void savingOneHighlight() throws Exception {
        Path file = scans();
        open(file);
        awaitRest();
        List<Double> saves = new ArrayList<>();
        List<Double> copies = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            Figure line = Figure.along(
                    List.of(List.of(
                            new Point(0.1, 0.1), new Point(0.5, 0.1), new Point(0.1, 0.12), new Point(0.5, 0.12))),
                    0);
            Fx.run(() -> document()
                    .edit(document()
                            .marks()
                            .putting(
                                    document().pages().get(0).id(),
                                    Mark.create(MarkKinds.HIGHLIGHT, line, 0xFFEE00, Comment.NONE))));
            long start = System.nanoTime();
            robot.push(KeyCode.SHORTCUT, KeyCode.S);
            poll(() -> !document().hasUnsavedEdits());
            saves.add((System.nanoTime() - start) / 1e6);
            awaitRest();

            Path copy = folder.resolve("copy" + round);
            start = System.nanoTime();
            Programs.run("cp", file, copy);
            Programs.run("sync", copy);
            copies.add((System.nanoTime() - start) / 1e6);
            Files.delete(copy);
        }

        report(
                "One highlight saved in " + Files.size(file) / 1_000_000 + " MB of scans: the first time, ms",
                saves.get(0));
        report("The median of five, ms", percentile(saves, 0.5));
        report("Copying and syncing that file, median ms", percentile(copies, 0.5));
    }

    @Test
    void manyMarks() throws Exception {
        Path file = Files.copy(MANUAL, folder.resolve("manual.pdf"));
        open(file);
        search("for");
        Fx.run(() -> pane().markup().highlightHits());
        poll(() -> document().hasUnsavedEdits());
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        poll(() -> !document().hasUnsavedEdits());
        robot.push(KeyCode.SHORTCUT, KeyCode.W);
        open(file);
        awaitRest();

        long start = System.nanoTime();
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M);
        poll(() -> document().marks().pagesUnknown() == 0);
        int count = Fx.get(() -> document().marks().all().size());
        report("Listing " + count + " marks from the file, s", (System.nanoTime() - start) / 1e9);
        TextField filter = Fx.get(() -> (TextField) find(".comments .text-field"));
        List<Double> millis = framesWhile(
                300, () -> filter.setText(filter.getLength() < 3 ? "for".substring(0, filter.getLength() + 1) : ""));
        report("JavaFX thread a frame while typing into their filter, p99 ms", percentile(millis, 0.99));
    }

    /** Noise, which nothing can compress. */
    private Path scans() throws IOException {
        Random random = new Random(1);
        byte[] grey = new byte[SCAN_SIDE * SCAN_SIDE];
        TestPdf pdf = new TestPdf();
        for (int page = 0; page < SCANS; page++) {
            random.nextBytes(grey);
            pdf.scan(SCAN_SIDE, grey, "");
        }
        return pdf.save(folder.resolve("scans.pdf"));
    }
}
