package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.state.DocumentState;
import dev.riffle.model.layout.Anchor;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import dev.riffle.view.page.PageView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReloadTest extends WindowFixture {
    private static final String STALE = "The file is missing or cannot be read. Showing the last version that opened.";

    private Path file;

    @BeforeEach
    void openRedPages() throws Exception {
        file = open(version(TestPdf.RED, "Old"));
        goTo("3");
        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT1).push(KeyCode.DOWN).push(KeyCode.DOWN);
        awaitRest();
    }

    @Test
    void aRewriteKeepsThePlaceAndNeverShowsABlank() throws Exception {
        Optional<Anchor> place = Fx.get(() -> pageView().navigator().place());
        PageView view = Fx.get(this::pageView);
        Set<Integer> imagesInAFrame = ConcurrentHashMap.newKeySet();
        Fx.run(() -> stage.getScene()
                .addPostLayoutPulseListener(
                        () -> imagesInAFrame.add(view.lookupAll(".image-view").size())));

        version(TestPdf.GREEN, "New").save(file);

        assertShows(TestPdf.GREEN);
        assertThat(Fx.get(() -> pageView().navigator().place())).isEqualTo(place);
        assertThat(imagesInAFrame).isNotEmpty().doesNotContain(0);
    }

    @Test
    void theLastGoodVersionStaysThroughTruncateHalfWriteDeleteAndRename() throws Exception {
        Path next = version(TestPdf.GREEN, "New").save(folder.resolve("next.pdf"));
        byte[] whole = Files.readAllBytes(next);

        Files.write(file, new byte[0]);
        onScreen(() -> assertThat(texts()).contains(STALE));
        assertStillReadable(KeyCode.HOME);
        Files.write(file, Arrays.copyOf(whole, whole.length - 30));
        assertStillReadable(KeyCode.END);
        Files.delete(file);
        assertStillReadable(KeyCode.P);
        Files.move(next, file);

        assertShows(TestPdf.GREEN);
        onScreen(() -> assertThat(texts()).doesNotContain(STALE));
    }

    @Test
    void theOutlineAndTheSearchFollow() throws Exception {
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L)
                .push(KeyCode.SHORTCUT, KeyCode.F)
                .write("new", 0);
        onScreen(() -> assertThat(texts()).contains("Old", "No matches"));

        version(TestPdf.GREEN, "New").save(file);

        onScreen(() -> assertThat(texts()).contains("New").doesNotContain("Old", "No matches"));
        onScreen(() -> assertThat(document().search().results().total()).isEqualTo(1));
        assertThat(Fx.get(this::position)).isEqualTo(2);
    }

    @Test
    void aStreamOfRewritesEndsOnTheLastAndKeepsOnlyTheVersionBeforeIt() throws Exception {
        long first = Fx.get(() -> document().workingCopy().original().source().version());
        for (int shade = 0;
                Fx.get(() -> document().workingCopy().original().source().version()) < first + 3;
                shade++) {
            version(0xFF000000 | shade, "Between").save(file);
        }
        version(TestPdf.GREEN, "Last").save(file);

        assertShows(TestPdf.GREEN);
        eventually(() -> assertThat(Engines.privateCopies()).hasSize(2));
    }

    @Test
    void aShorterVersionIsTakenInTheMiddleOfEverything() throws Exception {
        robot.push(KeyCode.SHORTCUT, KeyCode.A)
                .push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F)
                .push(KeyCode.SHORTCUT, KeyCode.F)
                .write("old", 0);
        onScreen(() -> assertThat(texts()).contains("1 of 1"));

        new TestPdf().filled(TestPdf.GREEN).save(file);

        assertShows(TestPdf.GREEN);
        onScreen(() -> assertThat(texts()).contains("of 1", "No matches"));
    }

    private void assertStillReadable(KeyCode key) {
        Fx.run(() -> document().reloader().reload());
        robot.push(key);
        onScreen(() -> assertThat(document().state()).isInstanceOf(DocumentState.Ready.class));
        awaitRest();
        assertShows(TestPdf.RED);
    }

    private void assertShows(int colour) {
        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(colour));
    }

    private static TestPdf version(int colour, String word) throws IOException {
        TestPdf pdf = new TestPdf();
        for (int page = 0; page < 9; page++) {
            pdf.page(
                    new PDRectangle(595, 842),
                    TestPdf.fill(colour, 0, 0, 595, 842) + (page == 6 ? "BT /F 9 Tf 9 9 Td (" + word + ") Tj ET" : ""));
        }
        pdf.bookmark(null, word, 0);
        return pdf;
    }
}
