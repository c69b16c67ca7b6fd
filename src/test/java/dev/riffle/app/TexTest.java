package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.desktop.OpenRequest;
import dev.riffle.model.SourcePlace;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Span;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Programs;
import dev.riffle.view.flow.Spot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf("hasTex")
class TexTest extends WindowFixture {
    private Path chapter;
    private Path pdf;

    static boolean hasTex() {
        return Stream.of("pdflatex", "synctex").allMatch(Programs::isInstalled);
    }

    @BeforeEach
    void typeset() throws Exception {
        Path paper = Files.createDirectory(folder.resolve("a; touch x 'b'"));
        chapter = Files.writeString(
                paper.resolve("chapter.tex"), "Opening words.\n\nThe lemma holds.\n\nClosing words.\n");
        Files.writeString(
                paper.resolve("paper.tex"),
                "\\documentclass{article}\\begin{document}\nFirst.\\newpage Second.\\newpage\n\\input{chapter}\n\\end{document}\n");
        Programs.run("env", "--chdir=" + paper, "pdflatex", "-synctex=1", "-interaction=batchmode", "paper.tex");
        pdf = paper.resolve("paper.pdf");
    }

    @Test
    void aLineIsMarkedInThePdfAndCtrlClickThereOpensItInTheEditor() throws Exception {
        Path heard = folder.resolve("heard");
        Path editor =
                Files.writeString(folder.resolve("my editor"), "#!/bin/sh\nprintf '%s\\n' \"$@\" >'" + heard + "'\n");
        assertThat(editor.toFile().setExecutable(true)).isTrue();

        forward("3:-1:" + chapter);
        onScreen(() -> assertThat(inScene(pageView()).contains(inScene(find(".spotlight"))))
                .isTrue());
        Point2D lemma = Fx.get(() -> {
            Bounds line = find(".spotlight").localToScreen(find(".spotlight").getLayoutBounds());
            Spot spot = Spot.at(
                    pageView().flow(),
                    inScene(find(".spotlight")).getMinX() - inScene(pageView()).getMinX() + 80,
                    line.getCenterY() - pageView().localToScreen(0, 0).getY());
            PageText text = document().text().details(spot.page()).orElseThrow().text();
            Span under = text.lineAt(spot.x(), spot.y());
            assertThat(text.chars().substring(under.start(), under.end())).isEqualTo("The lemma holds.");
            return new Point2D(line.getMinX() + 80, line.getCenterY());
        });

        robot.press(KeyCode.SHORTCUT).clickOn(lemma).release(KeyCode.SHORTCUT);
        onScreen(() -> assertThat(texts()).contains("TeX editor"));
        Fx.run(() -> ((TextField) find(".form .text-field")).setText("xterm -e 'vim %f'"));
        press("Save");
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("A shell could")));
        Fx.run(() -> ((TextField) find(".form .text-field")).setText("\"" + editor + "\" +%l %f"));
        press("Save");

        eventually(() -> assertThat(heard).hasContent("+3\n" + chapter));
    }

    @Test
    void whatCannotBeFoundIsSaidAndTheFileOpensAllTheSame() throws Exception {
        forward("1:0:" + folder.resolve("other.tex"));
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.contains("other.tex is not among its sources")));

        Files.delete(pdf.resolveSibling("paper.synctex.gz"));
        forward("1:0:" + chapter);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.contains("-synctex=1")));
    }

    private void forward(String place) {
        Fx.get(() -> window.receive(
                        new OpenRequest(List.of(pdf), OptionalInt.empty(), Optional.of(SourcePlace.parse(place)))))
                .join();
    }
}
