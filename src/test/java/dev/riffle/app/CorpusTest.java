package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Corpus;
import dev.riffle.testing.Fx;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledIf(Corpus.IS_PRESENT)
class CorpusTest extends WindowFixture {
    static Stream<Arguments> documents() throws IOException {
        return Corpus.rows("documents.tsv");
    }

    @ParameterizedTest(name = "{0} {3}")
    @MethodSource("documents")
    void behavesAsListed(String name, String pages, String password, String outcome) throws IOException {
        startOpening(Corpus.file(name));
        if (!password.isEmpty()) {
            onScreen(() -> assertThat(texts()).contains(name + " needs a password"));
            Fx.run(() -> document().opener().unlock(password));
        }
        switch (outcome) {
            case "renders" -> assertDrawn(Integer.parseInt(pages), startsWithAnEmptyPage(name, password));
            case "slow", "endless" -> assertStopsOnEsc();
            case "damaged" -> assertRefused(name, "It is damaged");
            case "no-pages" -> assertRefused(name, "It has no pages");
            default -> throw new IllegalArgumentException(outcome);
        }
    }

    private void assertDrawn(int pages, boolean empty) {
        onScreen(() -> assertThat(document().pages().count()).isEqualTo(pages));
        awaitRest();
        Fx.run(() -> assertThat(sheets(stage.getScene().getRoot())).noneMatch(is("failed")));
        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        awaitRest();
        Set<Integer> colours =
                Fx.get(() -> coloursOf(sheet(pageView(), document().pages().nameAt(0))));
        assertThat(colours.size() == 1).as("the first page is blank").isEqualTo(empty);
    }

    private static boolean startsWithAnEmptyPage(String name, String password) throws IOException {
        try (PDDocument pdf = org.apache.pdfbox.Loader.loadPDF(Corpus.file(name).toFile(), password)) {
            return !pdf.getPage(0).hasContents()
                    && pdf.getPage(0).getAnnotations().isEmpty();
        }
    }

    /** As it is on screen, but for its edge. */
    private Set<Integer> coloursOf(Node sheet) {
        Bounds bounds = inScene(sheet);
        PixelReader screen = stage.getScene().snapshot(null).getPixelReader();
        Set<Integer> colours = new HashSet<>();
        for (int y = (int) bounds.getMinY() + 2; y < bounds.getMaxY() - 2; y++) {
            for (int x = (int) bounds.getMinX() + 2; x < bounds.getMaxX() - 2; x++) {
                colours.add(screen.getArgb(x, y));
            }
        }
        return colours;
    }

    private void assertStopsOnEsc() {
        onScreen(() -> assertThat(texts()).contains("Rendering page 1…"));
        robot.push(KeyCode.ESCAPE);
        awaitRest();
        Fx.run(() -> assertThat(sheet(pageView(), "1")).matches(is("stopped")));
    }

    private void assertRefused(String name, String cause) {
        onScreen(() -> assertThat(texts()).contains("Could not open " + name).anyMatch(text -> text.startsWith(cause)));
    }
}
