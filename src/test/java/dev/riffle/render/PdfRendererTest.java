package dev.riffle.render;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.testing.Conditions;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PdfRendererTest {
    private static final PdfRenderer.Options ONE =
            PdfRenderer.Options.DEFAULTS.workers(1).replies(Runnable::run);

    @TempDir
    Path folder;

    @AfterEach
    void leavesNothingBehind() {
        eventually(() -> assertThat(Engines.alive()).isEmpty());
        eventually(() -> assertThat(Engines.privateCopies()).isEmpty());
    }

    @Test
    void pagesAreDrawnAndReadAndRepliesRunWhereTheyWereToldTo() throws Exception {
        BlockingQueue<Runnable> replies = new LinkedBlockingQueue<>();
        CompletableFuture<PdfRenderer> opening =
                PdfRenderer.open(save(new TestPdf().filled(TestPdf.RED).text("Some words")), ONE.replies(replies::add));
        Runnable opened = replies.take();
        assertThat(opening).isNotDone();
        opened.run();

        try (PdfRenderer pdf = opening.get()) {
            CompletableFuture<PageImage> small = pdf.thumbnail(1, 100, PdfRenderer.Lane.NORMAL);
            CompletableFuture<PageImage> large = pdf.render(1, 144, PdfRenderer.Lane.NORMAL);
            CompletableFuture<String> text = pdf.text(2, PdfRenderer.Lane.NORMAL);
            while (!CompletableFuture.allOf(small, large, text).isDone()) {
                replies.take().run();
            }

            assertThat(small.get().height()).isEqualTo(100);
            assertThat(small.get().toBufferedImage().getRGB(30, 30)).isEqualTo(TestPdf.RED);
            Fx.newLoop().close();
            assertThat(Fx.get(() -> large.get().toFxImage().getPixelReader().getArgb(30, 30)))
                    .isEqualTo(TestPdf.RED);
            assertThat((double) large.get().width()).isCloseTo(2 * pdf.pageWidth(1), within(1.0));
            assertThat(text.get()).isEqualTo("Some words");
            assertThatThrownBy(() -> pdf.text(3, PdfRenderer.Lane.LOW)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThatThrownBy(() -> pdf.render(1, 1e6, PdfRenderer.Lane.LOW))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void aFullQueueRefusesAndCancellingAnEndlessPageLetsTheOthersRunByTheirLanes() throws Exception {
        try (PdfRenderer pdf = PdfRenderer.open(save(new TestPdf().endless().coloured(3)), ONE.capacity(2))
                .get()) {
            CompletableFuture<PageImage> endless = pdf.thumbnail(1, 500, PdfRenderer.Lane.HIGH);
            List<Integer> order = new CopyOnWriteArrayList<>();
            CompletableFuture<?> low =
                    pdf.thumbnail(2, 50, PdfRenderer.Lane.LOW).thenRun(() -> order.add(2));
            CompletableFuture<?> high = Awaitility.await()
                    .until(
                            () -> pdf.thumbnail(3, 50, PdfRenderer.Lane.HIGH).thenRun(() -> order.add(3)),
                            accepted -> !accepted.isDone());

            assertThatThrownBy(pdf.thumbnail(4, 50, PdfRenderer.Lane.HIGH)::get)
                    .hasCauseInstanceOf(RejectedExecutionException.class);
            endless.cancel(false);
            CompletableFuture.allOf(low, high).get();

            assertThat(order).containsExactly(3, 2);
        }
    }

    @Test
    void aPageThatTakesTooLongFailsAloneAndClosingCancelsTheRest() throws Exception {
        PdfRenderer pdf = PdfRenderer.open(
                        save(new TestPdf().endless().coloured(1)), ONE.timeout(Duration.ofSeconds(2)))
                .get();

        assertThat(reasonOf(pdf.thumbnail(1, 500, PdfRenderer.Lane.HIGH))).isEqualTo(PdfRenderException.Reason.TIMEOUT);
        assertThat(pdf.thumbnail(2, 50, PdfRenderer.Lane.HIGH).get().argb().get(0))
                .isEqualTo(TestPdf.colourOf(1));
        List<CompletableFuture<PageImage>> left =
                List.of(pdf.thumbnail(1, 500, PdfRenderer.Lane.HIGH), pdf.thumbnail(2, 50, PdfRenderer.Lane.LOW));
        pdf.close();
        pdf.closed().get();

        assertThat(Engines.alive()).isEmpty();
        eventually(() -> assertThat(left).allMatch(CompletableFuture::isCancelled));
    }

    @Test
    void aFileThatDoesNotOpenSaysWhy() throws Exception {
        Path locked = save(new TestPdf().text("secret").locked("sesame"));

        assertThat(reasonOf(PdfRenderer.open(folder.resolve("none.pdf"))))
                .isEqualTo(PdfRenderException.Reason.UNREADABLE);
        assertThat(reasonOf(PdfRenderer.open(locked))).isEqualTo(PdfRenderException.Reason.PASSWORD);
        try (PdfRenderer pdf = PdfRenderer.open(locked, ONE.password("sesame")).get()) {
            assertThat(pdf.pageCount()).isEqualTo(1);
        }
    }

    private static PdfRenderException.Reason reasonOf(CompletableFuture<?> future) throws Exception {
        return ((PdfRenderException) future.handle((value, error) -> error).get()).reason();
    }

    private Path save(TestPdf pdf) throws IOException {
        return pdf.save(folder.resolve("a.pdf"));
    }

    @Test
    void aCallbackMayWaitForAnotherRequest() throws Exception {
        PdfRenderer pdf = PdfRenderer.open(
                        save(new TestPdf().text("Some words")), PdfRenderer.Options.DEFAULTS.workers(1))
                .get();
        try (pdf) {
            assertThat(pdf.thumbnail(1, 2000, PdfRenderer.Lane.LOW)
                            .thenApply(
                                    image -> pdf.text(1, PdfRenderer.Lane.LOW).join())
                            .get(Conditions.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .isEqualTo("Some words");
        }
        pdf.closed().get();
    }
}
