package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.document.state.Milestone;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.mark.Tool;
import dev.riffle.testing.Corpus;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Forms;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.ScriptedForm;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** Filling in and signing a form. */
class FillingTest extends WindowFixture {
    @Test
    void everyKindOfFieldIsFilledInFromTheKeyboard() throws Exception {
        openForm();

        robot.push(KeyCode.TAB).type(KeyCode.A, KeyCode.N, KeyCode.N);
        next("One\nTwo");
        next("1234567");
        next("hunter");
        robot.type(KeyCode.TAB, KeyCode.SPACE, KeyCode.TAB, KeyCode.DOWN);
        next("j");
        robot.type(KeyCode.TAB, KeyCode.SPACE, KeyCode.DOWN, KeyCode.SPACE);
        next("$1,200.50");
        next("34");

        onScreen(() -> assertThat(values())
                .containsAllEntriesOf(Map.of(
                        "name",
                        "ann",
                        "address",
                        "One\nTwo",
                        "code",
                        "12345",
                        "secret",
                        "hunter",
                        "agree",
                        "Yes",
                        "size",
                        "1",
                        "country",
                        "jp",
                        "days",
                        "pl jp",
                        "total",
                        "1234.5",
                        "tax",
                        "246.9")));
        assertThat(Fx.get(() -> document().marks().all())).isEmpty();
    }

    @Test
    void shiftTabBeforeTheFieldsAreKnownGoesToTheLastField() throws Exception {
        Path file = Forms.everyKind("", "").save(folder.resolve("form.pdf"));

        Fx.run(() -> {
            window.open(List.of(file));
            document().when(Milestone.OPENED, () -> pane().filler().step(-1));
        });

        onScreen(() -> assertThat(document().form().step(Optional.empty(), -1))
                .hasValueSatisfying(last -> assertThat(pageView().floating())
                        .anyMatch(node -> ("“" + last.field().name() + "”").equals(node.getAccessibleText()))));
    }

    @Test
    void aRefusedValueKeepsTheKeyboardUntilEscTakesItBack() throws Exception {
        openForm();
        click("fees");

        robot.write("5x", 0).push(KeyCode.TAB).write("0", 0);
        onScreen(() -> assertThat(texts()).contains("“fees”: Enter a number."));
        onScreen(() -> assertThat(values()).containsEntry("fees", "5x0"));
        robot.push(KeyCode.SHORTCUT, KeyCode.A).write("-5", 0).push(KeyCode.TAB);
        onScreen(() -> assertThat(texts()).contains("“fees”: Enter a number from 0."));
        assertThat(Fx.get(() -> ((TextField) find(".field-input")).getText())).isEqualTo("-5");
        robot.push(KeyCode.ESCAPE);
        onScreen(() -> assertThat(document().hasUnsavedEdits()).isFalse());
        assertThat(Fx.get(this::values)).containsEntry("fees", "").containsEntry("tax", "99");
    }

    @Test
    void savingWaitsForTheTotalsOfWhatIsBeingTyped() throws Exception {
        Path file = openForm();
        click("travel");

        robot.write("34", 0).push(KeyCode.SHORTCUT, KeyCode.S);

        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Saved 1 page")));
        assertThat(Qpdf.everythingIn(file)).contains("6.8");
    }

    @Test
    void tabGoesToAFieldThatAScriptBringsUp() throws Exception {
        openForm(new ScriptedForm()
                .field("a", "", ScriptedForm.on("V", "getField('b').hidden = false"))
                .field("b", "/F 6")
                .field("c", ""));

        next("x");
        robot.push(KeyCode.TAB);

        onScreen(() -> assertThat(find(".field-input").getAccessibleText()).isEqualTo("“b”"));
    }

    @Test
    void aButtonAsksOnTheStatusLineAndDoesNothingOnceScriptsAreOff() throws Exception {
        openForm(new ScriptedForm()
                .field("n", "/V(0)")
                .button("go", "if (app.alert('Add one?', 2, 2) == 4) getField('n').value++"));
        robot.clickOn(pointOn("1", 120, ScriptedForm.middleOf(1)));
        onScreen(() -> assertThat(texts()).contains("Message from the form: Add one?"));
        press("Yes");
        onScreen(() -> assertThat(values()).containsEntry("n", "1"));

        Fx.run(() -> pane().filler().letGo());
        robot.push(KeyCode.ALT, KeyCode.SHIFT, KeyCode.R).clickOn(pointOn("1", 120, ScriptedForm.middleOf(1)));

        onScreen(() -> assertThat(texts()).contains("“go”: scripts are turned off."));
    }

    @Test
    void theFirstClickOnAListChoosesAndACombKeepsItsCells() throws Exception {
        openForm(new ScriptedForm().field("list", "/FT/Ch/Opt[(One)(Two)]").field("code", "/Ff 16777216/MaxLen 4"));

        robot.clickOn(pointOn("1", 120, ScriptedForm.middleOf(0) - 7));
        onScreen(() -> assertThat(values()).containsEntry("list", "Two"));
        next("ab");

        onScreen(() -> assertThat(((Parent) find(".comb-cells")).getChildrenUnmodifiable())
                .extracting(cell -> ((Label) cell).getText())
                .containsExactly("a", "b", "", ""));
    }

    @Test
    void aVisitIsOneStepAndAResetAnother() throws Exception {
        openForm();
        click("name");
        robot.write(" the Younger", 0);
        click("clear");
        onScreen(() -> assertThat(values()).containsEntry("name", "Nobody"));

        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        onScreen(() -> assertThat(values()).containsEntry("name", "Quillfeather the Younger"));
        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        onScreen(() -> assertThat(values()).containsEntry("name", "Quillfeather"));
    }

    @Test
    void undoInAnUntouchedFieldTakesBackTheLastEntry() throws Exception {
        openForm();
        next("Mistake");

        robot.push(KeyCode.TAB).push(KeyCode.SHORTCUT, KeyCode.Z);

        onScreen(() -> assertThat(values()).containsEntry("name", "Quillfeather"));
    }

    @Test
    void typingOutlastsEveryEngineAndIsInTheJournalBeforeTheFieldIsLeft() throws Exception {
        Path file = openForm();
        robot.push(KeyCode.TAB).write("half ", 0);
        Engines.alive().forEach(ProcessHandle::destroyForcibly);
        robot.write("typed", 0);

        // What a killed window would have left behind.
        Map<Path, byte[]> left = new HashMap<>();
        eventually(() -> {
            left.clear();
            assertThat(folder.resolve("recovery")).exists();
            try (Stream<Path> files = Files.walk(folder.resolve("recovery"))) {
                for (Path each : files.filter(Files::isRegularFile).toList()) {
                    left.put(each, Files.readAllBytes(each));
                }
            } catch (NoSuchFileException | UncheckedIOException renamed) {
                throw new AssertionError("the journal is still copying its file", renamed);
            }
            assertThat(left).anySatisfy((path, bytes) -> {
                assertThat(path).hasFileName("edits.log");
                assertThat(new String(bytes, UTF_8)).contains("half typed");
            });
        });
        robot.push(KeyCode.SHORTCUT, KeyCode.W);
        press("Discard");
        eventually(() -> assertThat(folder.resolve("recovery")).isEmptyDirectory());
        for (Map.Entry<Path, byte[]> each : left.entrySet()) {
            Files.createDirectories(each.getKey().getParent());
            Files.write(each.getKey(), each.getValue());
        }
        open(file);

        onScreen(() -> assertThat(values()).containsEntry("name", "half typed"));
    }

    @Test
    void aSignatureIsKeptOnlyOnRequestAndCanBeForgotten() throws Exception {
        open(new TestPdf().text(""));
        awaitRest();
        Path kept = folder.resolve("signatures");
        signAs("Once");
        assertThat(kept).doesNotExist();

        robot.push(KeyCode.G);
        press("Remember this signature");
        Bounds pad = Fx.get(() -> inScene(find(".signature-pad")));
        robot.drag(pad.getMinX() + 40, pad.getMinY() + 40).dropBy(120, 30);
        press("Insert");
        placeSignature(2);
        eventually(() -> assertThat(kept).isDirectoryContaining("regex:.*/signature-1-\\d+\\.png"));

        robot.push(KeyCode.G);
        pressNamed(".signature-form", "Use this signature");
        placeSignature(3);
        robot.push(KeyCode.G);
        pressNamed(".signature-form", "Delete this signature");
        eventually(() -> assertThat(kept).isEmptyDirectory());
    }

    @Test
    @EnabledIf("canCheckTheTaxForm")
    void theTaxFormIsFilledInSignedSavedAndPrintedFromTheKeyboard() throws Exception {
        Path file = Files.copy(Corpus.file("prefilled_f1040.pdf"), folder.resolve("tax.pdf"));
        open(file);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("This file has a form")));
        robot.type(KeyCode.TAB, 3);
        next("Łucja Żółć");
        next("山田花子");
        robot.push(KeyCode.ESCAPE);
        signAs("Łucja");

        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(document().hasUnsavedEdits()).isFalse());
        robot.push(KeyCode.SHORTCUT, KeyCode.W);
        open(file);
        onScreen(() -> assertThat(values()).containsValues("Łucja Żółć", "山田花子"));
        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        onScreen(() -> assertThat(((TextField) find(".form .text-field")).getSelectedText())
                .isNotEmpty());
        printToAFile();
        robot.push(KeyCode.ENTER);

        Path printed = folder.resolve("tax printed.pdf");
        onScreen(() -> assertThat(texts()).contains("Printed 2 pages to " + printed));
        assertThat(Programs.say("pdftotext", printed, "-")).contains("Łucja Żółć", "山田花子");
        assertThat(Programs.run("pdfimages", "-list", printed)).contains("smask");
        assertThat(Qpdf.everythingIn(file)).doesNotContain("/XFA");
    }

    static boolean canCheckTheTaxForm() {
        return Corpus.isPresent() && Reader.arePresent();
    }

    @CanIgnoreReturnValue
    private Path openForm() throws IOException {
        return openForm(Forms.everyKind("", "").save(folder.resolve("form.pdf")));
    }

    private void openForm(ScriptedForm form) throws IOException {
        openForm(form.save(folder.resolve("form.pdf")));
    }

    @CanIgnoreReturnValue
    private Path openForm(Path file) {
        open(file);
        Fx.run(() -> pageView().zoom().set(new Zoom.Fixed(0.6)));
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("This file has a form")));
        awaitRest();
        return file;
    }

    private void next(String text) {
        robot.push(KeyCode.TAB).write(text, 0);
    }

    private void click(String field) {
        robot.clickOn(pointOn("1", 120, 775 - 40 * Forms.NAMES.indexOf(field)));
    }

    private void signAs(String name) {
        robot.push(KeyCode.G);
        onScreen(() ->
                assertThat(find(".signature-form .text-field").isFocused()).isTrue());
        onScreen(() -> assertThat(((TextField) find(".signature-form .text-field")).getText())
                .isEmpty());
        robot.write(name, 0).push(KeyCode.ENTER);
        placeSignature(1);
    }

    private void placeSignature(int count) {
        onScreen(() -> assertThat(pane().markup().toolProperty().get()).isEqualTo(Tool.named("SIGN")));
        robot.push(KeyCode.ENTER);
        onScreen(() -> assertThat(document().marks().all())
                .hasSize(count)
                .allMatch(each -> each.mark().picture().isPresent()));
    }

    private Map<String, String> values() {
        return document().form().on(document().pages().get(0).id()).stream()
                .collect(Collectors.toMap(
                        slot -> slot.field().name(),
                        slot -> String.join(" ", slot.field().value().items()),
                        (first, same) -> first));
    }
}
