package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.text.Query;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * Random use while engines are killed and frozen, and between two bouts of it, work that must be saved. The properties {@code soak.seconds} and {@code soak.seed} make it
 * longer, or different.
 */
@EnabledOnOs(OS.LINUX)
class SoakTest extends WindowFixture {
    private static final int PAGES = 300;
    private static final int STEPS_BETWEEN_CHECKS = 120;

    private record Footprint(long heapMebibytes, int threads, long handles, int processes, int copies) {}

    private final Random random = new Random(Long.getLong("soak.seed", 1));
    private final List<Path> files = new ArrayList<>();
    private int faults;
    private int marksMade;

    @Test
    @Timeout(value = 2, unit = TimeUnit.HOURS)
    void theRightPageAlwaysComesAndNothingGrows() throws Throwable {
        for (int pane = 0; pane < 3; pane++) {
            files.add(open(version()));
        }
        awaitRest();
        // Other tests leave some heap behind. A collection can be skipped while the screen is painted.
        long heapAtFirst = Math.min(liveHeapMebibytes(), liveHeapMebibytes());
        Instant end = Instant.now().plusSeconds(Long.getLong("soak.seconds", 20));
        int checks = 0;
        do {
            for (int step = 0; step < STEPS_BETWEEN_CHECKS; step++) {
                act();
                Fx.nextFrame(stage.getScene());
                Fx.run(this::noPageShowsAnothersPixels);
            }
            theRightPageComes();
            marksAreMadeAndSaved();
            // What three tabs can hold at one moment, whatever came before.
            eventually(() -> assertThat(liveHeapMebibytes() - heapAtFirst).isLessThan(80));
            Footprint now = footprint();
            if (checks++ % 20 == 0) {
                System.out.println("soak: " + now + ", from a heap of " + heapAtFirst);
            }
            assertThat(now.threads()).isLessThan(90);
            assertThat(now.handles()).isLessThan(250);
            assertThat(now.processes()).isLessThanOrEqualTo(15);
            assertThat(now.copies()).isLessThanOrEqualTo(12);
            Fx.rethrowUncaught();
        } while (Instant.now().isBefore(end));
        assertThat(faults).isPositive();
    }

    private void act() throws Exception {
        int dice = random.nextInt(100);
        if (dice < 30) {
            Fx.run(() -> wheel(
                    overviewOr(random.nextBoolean() ? ".page-view" : ".thumbnail-strip"),
                    600,
                    400,
                    random.nextGaussian() * 3000,
                    false));
        } else if (dice < 42) {
            Fx.run(() -> wheel(overviewOr(".page-view"), 600, 400, random.nextGaussian() * 200, true));
        } else if (dice < 50) {
            Fx.run(() -> document().search().find(new Query("page " + random.nextInt(30), Set.of()), position()));
        } else if (dice < 52) {
            Fx.run(() -> window.context().commands().run(random.nextBoolean() ? Action.RECOGNISE : Action.SPLIT));
        } else if (dice < 90) {
            KeyCode key = List.of(
                            KeyCode.ESCAPE,
                            KeyCode.ESCAPE,
                            KeyCode.END,
                            KeyCode.HOME,
                            KeyCode.N,
                            KeyCode.PAGE_DOWN,
                            KeyCode.F8,
                            KeyCode.C,
                            KeyCode.F7)
                    .get(random.nextInt(9));
            Fx.run(() -> stage.getScene()
                    .getFocusOwner()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false)));
        } else if (dice < 94) {
            Fx.run(() -> window.tabs().step(1));
        } else if (dice < 97) {
            version().save(files.get(1 + random.nextInt(files.size() - 1)));
        } else {
            // A child that is frozen before it has become an engine would freeze the JDK's own start of it.
            List<ProcessHandle> engines = Engines.alive().stream()
                    .filter(child -> child.info().commandLine().orElse("").contains("-Driffle.pdfium="))
                    .toList();
            String signal = random.nextInt(3) == 0 ? "STOP" : "KILL";
            double which = random.nextDouble();
            if (!engines.isEmpty()) {
                long victim = engines.get((int) (which * engines.size())).pid();
                new ProcessBuilder("sh", "-c", "kill -" + signal + " " + victim)
                        .start()
                        .waitFor();
                faults++;
            }
        }
    }

    private Node overviewOr(String selector) {
        return window.tabs()
                .current()
                .flatMap(DocumentPane::overview)
                .map(Node.class::cast)
                .orElseGet(() -> find(selector));
    }

    private void noPageShowsAnothersPixels() {
        for (Node sheet : sheets(stage.getScene().getRoot())) {
            String name = sheet.getAccessibleText().replaceAll("\\D", "");
            for (Node image : sheet.lookupAll(".image-view")) {
                Image pixels = ((ImageView) image).getImage();
                int colour = pixels.getPixelReader().getArgb((int) pixels.getWidth() / 2, (int) pixels.getHeight() / 2);
                // The endless page has white and red, and a slow render may not have filled its paper yet.
                assertThat(colour)
                        .as("page " + name)
                        .isIn(TestPdf.colourOf(Integer.parseInt(name) - 1), TestPdf.WHITE, TestPdf.RED);
            }
        }
    }

    /** A page whose engine was killed says that it failed, and comes with another try. */
    private void theRightPageComes() {
        int wanted = random.nextInt(PAGES - 10);
        Fx.run(() -> {
            window.tabs().unsplit(pane().tab());
            pane().showOverview(false);
            pageView().zoom().set(Zoom.Fit.WIDTH);
        });
        onScreen(() -> {
            pageView().navigator().goTo(wanted);
            document().retry(document().pages().get(wanted).id());
            assertThat(sheet(pageView(), Integer.toString(wanted + 1)))
                    .matches(is("waiting").or(is("stopped")).or(is("failed")).negate());
            assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(wanted));
        });
    }

    /** In the first file, which no other program rewrites. They lie near a page's top, where no colour is checked. */
    private void marksAreMadeAndSaved() throws IOException {
        Fx.run(() -> {
            window.open(List.of(files.get(0)));
            // A search that is still running would take the view to its first hit.
            document().search().find(Query.NONE, 0);
            window.tabs().unsplit(pane().tab());
            pane().showOverview(false);
            pageView().zoom().set(Zoom.Fit.PAGE);
        });
        int position = random.nextInt(PAGES - 10);
        String page = Integer.toString(position + 1);
        onScreen(() -> {
            pageView().navigator().goTo(position);
            pageView().requestFocus();
            sheet(pageView(), page);
        });
        Fx.nextFrame(stage.getScene());
        double left = 20 + random.nextInt(400);
        robot.push(KeyCode.R).drag(pointOn(page, left, 830)).dropTo(pointOn(page, left + 40, 800));
        robot.push(KeyCode.T).clickOn(pointOn(page, left, 700)).write("soak", 0).push(KeyCode.ESCAPE);
        marksMade += 2;

        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(document().hasUnsavedEdits()).isFalse());

        try (PDDocument saved = Loader.loadPDF(files.get(0).toFile())) {
            int marks = 0;
            for (PDPage each : saved.getPages()) {
                marks += each.getAnnotations().size();
            }
            assertThat(marks).isEqualTo(marksMade);
        }
    }

    /** JavaFX lets go of an image's texture only when it draws again, some time after that image was collected. */
    private long liveHeapMebibytes() {
        System.gc();
        Fx.run(() -> stage.getScene().snapshot(null));
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
    }

    private Footprint footprint() throws IOException {
        try (Stream<Path> handles = Files.list(Path.of("/proc/self/fd"))) {
            return new Footprint(
                    liveHeapMebibytes(),
                    ManagementFactory.getThreadMXBean().getThreadCount(),
                    handles.count(),
                    Engines.alive().size(),
                    Engines.privateCopies().size());
        }
    }

    /** The text is invisible, so that a page is one colour. The last page but one never finishes. */
    private TestPdf version() throws IOException {
        TestPdf pdf = new TestPdf();
        for (int index = 0; index < PAGES - 2; index++) {
            pdf.page(
                    new PDRectangle(595, 842),
                    TestPdf.fill(TestPdf.colourOf(index), 0, 0, 595, 842) + "BT 3 Tr /F 9 Tf 9 9 Td (page "
                            + random.nextInt(300) + ") Tj ET");
        }
        return pdf.endless().coloured(1);
    }
}
