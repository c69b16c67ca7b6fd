package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.insert.Insertion;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The limits of docs/limits.md that take minutes to reach. They run with {@code -Driffle.slow=true}. */
@EnabledIfSystemProperty(named = "riffle.slow", matches = "true")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class SlowLimitsTest extends WindowFixture {
    @Test
    void aSearchGivesUpOnAPageAfter30Seconds() throws Exception {
        open(new TestPdf().text("needle").text().text().text().slowToLoad());

        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("needle", 0);

        saysAfter(30, "1 page could not be read");
    }

    @Test
    void aComparisonCountsAPageAsChangedAfter30Seconds() throws Exception {
        Path file = open(new TestPdf().coloured(30).endless().coloured(1));
        Fx.run(() -> document().compareWith(Insertion.ofPdf(file, ""), () -> {}, failure -> {}));

        saysAfter(30, "1 page changed");
    }

    @Test
    void anExportReportsAPageAfterAMinute() throws Exception {
        open(new TestPdf().coloured(30).endless());

        robot.push(KeyCode.SHORTCUT, KeyCode.E);
        press("Export");

        saysAfter(60, "Page 31: it took longer than 60 s");
    }

    @Test
    void nothingIsPrintedIfAPictureTakesFiveMinutes() throws Exception {
        open(new TestPdf().coloured(30).endless().pureXfa());

        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        printToAFile();
        robot.write("31", 0).push(KeyCode.ENTER);

        saysAfter(300, "Nothing was printed: page 31: it took longer than 300 s");
    }

    @Test
    void aCopyOfMoreThan32MillionCharactersIsRefused() throws Exception {
        TestPdf pdf = new TestPdf().text("short").text("short").text("short");
        for (int page = 0; page < 62; page++) {
            pdf.tooMuchText();
        }
        open(pdf);

        robot.push(KeyCode.SHORTCUT, KeyCode.A).push(KeyCode.SHORTCUT, KeyCode.C);

        saysAfter(0, "Could not copy the selection: it is more than 32 million characters");
    }

    private void saysAfter(int seconds, String message) {
        Instant start = Instant.now();
        org.awaitility.Awaitility.await()
                .atMost(Duration.ofSeconds(seconds).plusMinutes(3))
                .untilAsserted(() -> Fx.run(() -> assertThat(texts()).anyMatch(text -> text.contains(message))));
        assertThat(Duration.between(start, Instant.now())).isGreaterThan(Duration.ofSeconds(seconds - 1));
    }
}
