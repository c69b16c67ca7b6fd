package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.actions.Action;
import dev.riffle.document.export.FileStems;
import dev.riffle.document.print.PrintSettings;
import dev.riffle.document.print.PrintTarget;
import dev.riffle.document.print.Printing;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.PageRanges;
import dev.riffle.model.Paper;
import dev.riffle.model.PrintOptions;
import dev.riffle.testing.CupsServer;
import dev.riffle.testing.Fx;
import dev.riffle.testing.OtherReader;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

class PrintingTest extends WindowFixture {
    @Test
    void theDialogShowsASheetAndPrintsARangeToAPdfFile() throws Exception {
        Path file = open(new TestPdf().endless().text("second").text("third"));

        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        onScreen(() -> assertThat(((TextField) find(".form .text-field")).getSelectedText())
                .isNotEmpty());
        // Never the printer of whoever runs the tests.
        Fx.run(() -> choose("PDF file"));
        robot.write("2-3", 0);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("1 of 2, at ")));
        onScreen(() -> assertThat(sheets(find(".print-preview"))).hasSize(1).noneMatch(is("waiting")));
        robot.push(KeyCode.ENTER);

        Path printed = file.resolveSibling(FileStems.of(file) + " printed.pdf");
        onScreen(() -> assertThat(texts()).contains("Printed 2 pages to " + printed));
        assertThat(OtherReader.text(printed).lines()).containsExactly("second", "third");
    }

    @Test
    void theDialogFollowsTheFilesWishForItsTrueSize() throws Exception {
        open(RawPdf.withPages("/ViewerPreferences<</PrintScaling/None>>", "").save(folder.resolve("label.pdf")));

        robot.push(KeyCode.SHORTCUT, KeyCode.P);

        onScreen(
                () -> assertThat(texts()).contains("Actual size").anyMatch(text -> text.startsWith("1 of 1, at 100%")));
    }

    @Test
    @EnabledIf(CupsServer.IS_PRESENT)
    void aJobThatIsStoppedNearItsEndSendsNothing() throws Exception {
        // A file that cannot be rewritten goes as pictures, and the last of these never ends.
        open(new TestPdf().coloured(3).endless().pureXfa());
        try (CupsServer cups = new CupsServer(folder.resolve("cups"))) {
            Future<String> result = start(onA4(cups.printer(), true));
            onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Printing: 3 of 4 pages")));

            robot.push(KeyCode.ESCAPE);

            assertThat(result.get()).isEqualTo("it was stopped");
            assertThat(cups.documents()).isEmpty();
        }
    }

    @Test
    @EnabledIf(CupsServer.IS_PRESENT)
    void aJobThatIsStoppedWhileItIsRewrittenSendsNothing() throws Exception {
        open(new TestPdf().text("only"));
        awaitRest();
        try (CupsServer cups = new CupsServer(folder.resolve("cups"))) {
            PrintSettings settings = onA4(cups.printer(), true);

            Future<String> result = Fx.get(() -> {
                Future<String> started = startHere(settings);
                document().stop();
                return started;
            });

            assertThat(result.get()).isEqualTo("it was stopped");
            assertThat(cups.documents()).isEmpty();
        }
    }

    @Test
    void aHitInALayerThatIsOffSaysSo() throws Exception {
        open(RawPdf.withHiddenWord().save(folder.resolve("layers.pdf")));
        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("word", 0);
        onScreen(() -> assertThat(texts()).contains("1 of 2", "This match is in a hidden layer"));

        robot.push(KeyCode.ENTER);

        onScreen(() -> assertThat(texts()).contains("2 of 2").noneMatch(text -> text.startsWith("This match")));
    }

    @Test
    void printingToAFileAsksBeforeItDropsAPassword() throws Exception {
        startOpening(new TestPdf()
                .text("secret")
                .with(document ->
                        document.protect(new StandardProtectionPolicy("owner", "key", new AccessPermission())))
                .save(folder.resolve("locked.pdf")));
        onScreen(() -> find(".password-field"));
        Fx.run(() -> document().opener().unlock("key"));
        onScreen(() -> assertThat(isOffered(Action.PRINT)).isTrue());
        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        onScreen(() -> choose("PDF file"));
        robot.push(KeyCode.ENTER);

        press("Print unprotected");

        onScreen(() -> assertThat(folder.resolve("locked printed.pdf")).exists());
    }

    private static PrintSettings onA4(PrintTarget target, boolean fit) {
        return new PrintSettings(
                target, PageRanges.ALL, Paper.A4, fit, PrintSettings.Sides.ONE_SIDED, 1, PrintOptions.PLAIN);
    }

    private Future<String> start(PrintSettings settings) {
        return Fx.get(() -> startHere(settings));
    }

    private Future<String> startHere(PrintSettings settings) {
        CompletableFuture<String> result = new CompletableFuture<>();
        new Printing(document().context(), settings)
                .start(
                        new BackgroundQueue("print", loop),
                        pages -> result.complete(pages + " printed"),
                        result::complete);
        return result;
    }

    @Test
    void theDialogRemembersItsLastChoice() throws Exception {
        open(new TestPdf().coloured(5));
        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        onScreen(() -> List.of("PDF file", "FOUR", "ODD").forEach(this::choose));
        robot.push(KeyCode.ENTER);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Printed 3 pages")));

        robot.push(KeyCode.SHORTCUT, KeyCode.P);

        onScreen(() -> assertThat(texts())
                .contains("4 pages per sheet", "Odd pages only")
                .anyMatch(text -> text.startsWith("1 of 1, at 4")));
    }

    private void choose(String item) {
        int chosen = 0;
        for (Node node : find(".form").lookupAll(".choice-box")) {
            ChoiceBox<?> box = (ChoiceBox<?>) node;
            int index = box.getItems().stream().map(String::valueOf).toList().indexOf(item);
            if (index >= 0) {
                box.getSelectionModel().select(index);
                chosen++;
            }
        }
        assertThat(chosen).isEqualTo(1);
    }
}
