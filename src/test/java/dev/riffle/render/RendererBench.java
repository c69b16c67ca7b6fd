package dev.riffle.render;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Thumbnails through {@link PdfRenderer}, beside PDFBox's renderer on as many threads. See docs/performance.md. */
class RendererBench {
    private static final int SIDE = 200;
    private static final int THREADS = Runtime.getRuntime().availableProcessors();

    public static void main(String[] arguments) throws Exception {
        Path file = Path.of(arguments[1]);
        int pages = Integer.parseInt(arguments[2]);
        long start = System.nanoTime();
        long pixels = arguments[0].equals("riffle") ? byRiffle(file, pages) : byPdfBox(file, pages);
        System.out.printf(Locale.ROOT, "%.2f %d%n", (System.nanoTime() - start) / 1e9, pixels);
    }

    private static long byRiffle(Path file, int pages) {
        try (PdfRenderer pdf = PdfRenderer.open(file, PdfRenderer.Options.DEFAULTS.workers(THREADS))
                .join()) {
            return IntStream.rangeClosed(1, pages)
                    .mapToObj(page -> pdf.thumbnail(page, SIDE, PdfRenderer.Lane.NORMAL)
                            .thenApply(image -> pixelsOf(image.toBufferedImage())))
                    .toList()
                    .stream()
                    .mapToLong(CompletableFuture::join)
                    .sum();
        }
    }

    /** Each thread has a document of its own, and may skip pixels of large pictures, which is PDFBox's quickest way. */
    private static long byPdfBox(Path file, int pages) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        AtomicInteger next = new AtomicInteger();
        Callable<Long> share = () -> {
            try (PDDocument document = Loader.loadPDF(file.toFile())) {
                PDFRenderer renderer = new PDFRenderer(document);
                renderer.setSubsamplingAllowed(true);
                long pixels = 0;
                for (int at = next.getAndIncrement(); at < pages; at = next.getAndIncrement()) {
                    PDRectangle box = document.getPage(at).getCropBox();
                    pixels += pixelsOf(renderer.renderImage(at, SIDE / Math.max(box.getWidth(), box.getHeight())));
                }
                return pixels;
            }
        };
        long pixels = 0;
        for (Future<Long> done : threads.invokeAll(Collections.nCopies(THREADS, share))) {
            pixels += done.get();
        }
        threads.shutdown();
        return pixels;
    }

    private static long pixelsOf(BufferedImage image) {
        return (long) image.getWidth() * image.getHeight();
    }
}
