package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Corpus;
import dev.riffle.testing.Fx;
import java.io.IOException;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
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
    void behavesAsListed(String name, String pages, String password, String outcome) {
        startOpening(Corpus.file(name));
        if (!password.isEmpty()) {
            onScreen(() -> assertThat(texts()).contains(name + " needs a password"));
            Fx.run(() -> document().unlock(password));
        }
        switch (outcome) {
            case "renders" -> assertDrawn(Integer.parseInt(pages));
            case "slow", "endless" -> assertStopsOnEsc();
            case "damaged" -> assertRefused(name, "It is damaged");
            case "no-pages" -> assertRefused(name, "It has no pages");
            default -> throw new IllegalArgumentException(outcome);
        }
    }

    private void assertDrawn(int pages) {
        onScreen(() -> assertThat(document().pages().count()).isEqualTo(pages));
        awaitRest();
        Fx.run(() -> assertThat(sheets(stage.getScene().getRoot())).noneMatch(is("failed")));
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
