package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.Document;
import dev.riffle.document.render.Renderer;
import dev.riffle.jobs.Job;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.scene.control.PasswordField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OpeningTest extends WindowFixture {
    @Test
    void anEmptyWindowInvitesAFile() {
        onScreen(() -> assertThat(texts()).contains("Open a PDF", "Open…"));
    }

    @Test
    void aFileThatCannotBeOpenedIsNamedWithTheCause() throws Exception {
        byte[] pdf = Files.readAllBytes(new TestPdf().coloured(1).save(folder.resolve("whole.pdf")));

        assertRefused(folder.resolve("missing.pdf"), "There is no such file.");
        assertRefused(Files.createDirectory(folder.resolve("folder.pdf")), "It is a folder.");
        assertRefused(Files.createFile(folder.resolve("empty.pdf")), "It is empty.");
        assertRefused(Files.writeString(folder.resolve("<b>a_b.pdf"), "<html>"), "It is not a PDF.");
        assertRefused(Files.write(folder.resolve("cut.pdf"), Arrays.copyOf(pdf, 40)), "It is damaged or incomplete.");
        assertRefused(folder.resolve("long".repeat(70)), "File name too long.");
    }

    @Test
    void aNameInAnyScriptOpens() throws Exception {
        startOpening(new TestPdf().coloured(1).save(folder.resolve("判決 – résumé 😀 ملف.pdf")));

        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(0)));
        assertThat(Fx.get(stage::getTitle)).startsWith("判決 – résumé 😀 ملف.pdf");
    }

    @Test
    void aPasswordIsAskedForAndAgainWhenWrong() throws Exception {
        startOpening(new TestPdf().coloured(1).locked("open sesame").save(folder.resolve("locked.pdf")));

        answer("locked.pdf needs a password", "nope");
        answer("Incorrect password. Try again.", "still not");
        answer("Incorrect password. Try again.", "open sesame");

        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(0)));
        assertThat(Fx.get(() -> pageView().isFocused())).isTrue();
    }

    @Test
    void aReplyForThePreviousFileNeverShowsInTheNext() throws Exception {
        Path next = new TestPdf().text().text().save(folder.resolve("blank.pdf"));
        Path previous = new TestPdf().filled(TestPdf.RED).filled(TestPdf.RED).save(folder.resolve("red.pdf"));
        Fx.run(() -> {
            window.open(List.of(previous));
            Document red = document();
            // The switch happens while replies with red pixels are on their way to this thread.
            red.on(Renderer.ActivityChanged.class, changed -> {
                if (changed.activity().stoppable() && document().equals(red)) {
                    eventually(() ->
                            assertThat(red.context().jobs().all()).anyMatch(job -> job.phase() == Job.Phase.ENDED));
                    window.tabs().close(pane().tab());
                    window.open(List.of(next));
                }
            });
        });
        onScreen(() -> assertThat(stage.getTitle()).startsWith("blank.pdf"));

        awaitRest();
        Fx.run(() -> assertThat(sheets(stage.getScene().getRoot()))
                .allMatch(sheet -> colourAt(sheet, 0.5, 0.5) == TestPdf.WHITE));
    }

    @Test
    void aReplyForThePreviousVersionNeverShowsInTheNext() throws Exception {
        Path file = open(new TestPdf().endless());
        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.05)).isEqualTo(TestPdf.RED));

        new TestPdf().text().save(file);
        Fx.run(() -> document().reloader().reload());

        // The comparison with the previous version may go on, since it draws the endless page too.
        onScreen(() -> {
            assertThat(sheets(stage.getScene().getRoot())).isNotEmpty().noneMatch(is("waiting"));
            assertThat(document().report().workers())
                    .allMatch(worker ->
                            worker.job().stream().allMatch(job -> job.purpose().equals("compare")));
        });
        Fx.nextFrame(stage.getScene());
        assertThat(Fx.get(() -> colourAt(pageView(), 0.5, 0.05))).isEqualTo(TestPdf.WHITE);
    }

    private void answer(String prompt, String password) {
        onScreen(() -> {
            assertThat(texts()).contains(prompt);
            assertThat((PasswordField) find(".password-field"))
                    .matches(field -> field.isFocused() && field.getText().isEmpty());
        });
        robot.write(password, 0).push(KeyCode.ENTER);
    }

    private void assertRefused(Path file, String cause) {
        startOpening(file);
        onScreen(() -> assertThat(texts()).contains("Could not open " + file.getFileName(), cause + "\n" + file));
    }

    @Test
    void ctrlRTriesAgainAfterAFailure() throws Exception {
        Path file = folder.resolve("late.pdf");
        startOpening(file);
        onScreen(() -> assertThat(texts()).contains("Try again"));
        new TestPdf().coloured(3).save(file);

        robot.push(KeyCode.SHORTCUT, KeyCode.R);

        onScreen(() -> assertThat(texts()).contains("of 3"));
    }
}
