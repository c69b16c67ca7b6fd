package dev.riffle.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.app.compare.CompareActions;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.render.Viewport;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.compare.Comparison;
import dev.riffle.pdfium.Binding;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.pdfium.PdfDocument;
import dev.riffle.protocol.Open;
import dev.riffle.testing.Fx;
import dev.riffle.testing.RandomEdits;
import dev.riffle.testing.TestPdf;
import dev.riffle.view.thumbnail.Overview;
import dev.riffle.worker.EngineFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Drawing and searching. */
class InsideBench extends BenchFixture {
    private static final int THUMBNAIL_SIDE = 200;

    @Test
    void escToEngineStopped() throws Exception {
        open(new TestPdf().endless());
        List<Double> millis = new ArrayList<>();
        for (int round = 0; round < 100; round++) {
            int before = round;
            poll(() -> document().report().workers().stream()
                    .anyMatch(worker -> worker.job()
                            .filter(job -> job.duration().toMillis() > 30)
                            .isPresent()));
            long start = System.nanoTime();
            Fx.run(() -> press(KeyCode.ESCAPE));
            poll(() -> document().report().results().getOrDefault("user", 0L) > before);
            millis.add((System.nanoTime() - start) / 1e6);
            Fx.run(() -> document().resumeAll());
        }
        report("Esc to engine stopped, p99 ms", percentile(millis, 0.99));
    }

    @Test
    void frameWhileFlinging() {
        openManual();
        List<Double> millis = framesWhile(900, () -> wheel(strip(), 50, 300, 500, false));
        report("JavaFX thread a frame while flinging, p99 ms", percentile(millis, 0.99));
    }

    @Test
    void secondSearch() {
        openManual();
        search("first");
        report(
                "A second search, median ms",
                percentile(
                        Stream.of("linear model", "the", "x", "résumé", "matrix")
                                .map(this::search)
                                .toList(),
                        0.5));
    }

    @Test
    void overviewFills() {
        openManual();
        Overview overview = Fx.get(() -> pane().openOverview());
        Fx.run(() -> overview.cellSizeProperty().set(Overview.SMALLEST_CELL));
        List<Double> millis = new ArrayList<>();
        for (int position : List.of(300, 2200, 950, 1800, 500, 1500)) {
            awaitRest();
            long start = System.nanoTime();
            Fx.run(() -> overview.goTo(position));
            Fx.nextFrame(stage.getScene());
            poll(() -> !document().renderer().activity().stoppable()
                    && sheets(overview).stream().noneMatch(is("waiting")));
            millis.add((System.nanoTime() - start) / 1e6);
        }
        report("Thumbnails on that screen", Fx.get(() -> sheets(overview).size()));
        report("A screen of the overview fills, median ms", percentile(millis.subList(1, millis.size()), 0.5));
    }

    @Test
    void comparing() {
        openManual();
        long start = System.nanoTime();
        Fx.run(() -> new CompareActions(window.context()).compare(pane(), MANUAL));
        poll(() -> !document().changes().comparison().equals(Comparison.NONE));
        report("Comparing every page of two files, s", (System.nanoTime() - start) / 1e9);
    }

    @Test
    void poolAgainstBarePdfium() throws Exception {
        openManual();
        Pages pages = Fx.get(() -> document().pages());
        List<Viewport.Demand> all = RandomEdits.listOf(pages).stream()
                .map(page -> Raster.of(page, page.size().scaleToFit(THUMBNAIL_SIDE, THUMBNAIL_SIDE)))
                .map(raster -> new Viewport.Demand(raster, raster.bounds()))
                .toList();
        long start = System.nanoTime();
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Fx.run(() -> {
            // A view that shows the next 200 missing pages, and so keeps the pool as busy as scrolling can.
            int[] from = {0};
            Object view = new Object();
            Runnable advance = () -> {
                int before = from[0];
                while (from[0] < all.size()
                        && all.get(from[0]).tiles().stream()
                                .allMatch(tile ->
                                        document().renderer().drawn(tile).isPresent())) {
                    from[0]++;
                }
                if (from[0] == all.size()) {
                    done.complete(true);
                } else if (from[0] / 8 > before / 8 || from[0] == 0) {
                    document()
                            .renderer()
                            .show(
                                    view,
                                    new Viewport(
                                            Viewport.Kind.THUMBNAILS,
                                            all.subList(from[0], Math.min(all.size(), from[0] + 200)),
                                            List.of(),
                                            false));
                }
            };
            document().on(Renderer.Drawn.class, drawn -> {
                if (!done.isDone()) {
                    advance.run();
                }
            });
            advance.run();
        });
        done.get();
        double pool = pages.count() / ((System.nanoTime() - start) / 1e9);

        int cores = Runtime.getRuntime().availableProcessors();
        List<Process> bare = new ArrayList<>();
        for (int core = 0; core < cores; core++) {
            bare.add(new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-Driffle.pdfium="
                                    + Path.of(System.getProperty("riffle.lib"), System.mapLibraryName("pdfium")),
                            "-cp",
                            System.getProperty("java.class.path"),
                            Bare.class.getName(),
                            MANUAL.toString(),
                            Integer.toString(core),
                            Integer.toString(cores))
                    .start());
        }
        double bareRate = 0;
        for (Process process : bare) {
            bareRate += Double.parseDouble(new String(process.getInputStream().readAllBytes(), UTF_8).strip());
        }
        report("The pool, thumbnails a second", pool);
        report("Bare PDFium on as many cores, thumbnails a second", bareRate);
    }

    /** Draws every n-th page in a loop, with no pipe and no scheduler, and prints its pages a second. */
    static final class Bare {
        private Bare() {}

        public static void main(String[] arguments) throws PdfException {
            Binding.initialise();
            try (PdfDocument document =
                    PdfDocument.open(arguments[0], "", new byte[0], new EngineFile(new Open(arguments[0], "", "")))) {
                List<Page> pages = IntStream.iterate(
                                Integer.parseInt(arguments[1]),
                                index -> index < document.pageCount(),
                                index -> index + Integer.parseInt(arguments[2]))
                        .mapToObj(index -> new Page(new PageId(0, index), document.pageSize(index), ""))
                        .toList();
                long start = System.nanoTime();
                for (Page page : pages) {
                    Raster raster = Raster.of(page, page.size().scaleToFit(THUMBNAIL_SIDE, THUMBNAIL_SIDE));
                    try (Bitmap bitmap = new Bitmap(raster.bounds())) {
                        document.page(page.id().index(), 1).render(bitmap, raster, () -> false);
                    }
                }
                System.out.println(pages.size() / ((System.nanoTime() - start) / 1e9));
            }
        }
    }
}
