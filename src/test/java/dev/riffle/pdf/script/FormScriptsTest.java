package dev.riffle.pdf.script;

import static dev.riffle.testing.ScriptedForm.on;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.FieldProperties;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import dev.riffle.pdf.edit.FormReader;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.RunScripts;
import dev.riffle.testing.ScriptedForm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormScriptsTest {
    @TempDir
    Path folder;

    private final FormScripts scripts = new FormScripts();
    private FormFields form;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AFSimple_Calculate("SUM", new Array("row.1", "row.2"));                  | 0.3
        AFSimple_Calculate("PRD", "row.1, row.2")                                | 0.02
        AFSimple_Calculate("AVG", ["row"])                                       | 0.15
        AFSimple_Calculate('MIN', 'row')                                         | 0.1
        AFSimple_Calculate("MAX", ["row"]); event.value *= 2                     | 0.4
        event.value = addUp()                                                    | 0.3
        this.getField("total").value = AFMakeNumber("1,5") + AFSimple("SUM",1,2) | 4.5
        event.value = getField("row").getArray().length                          | 2
        event.value = getField("row.1").value / 0                                |
        event.value = util.printf("%,0.2f %05d %s%% %x", 1234.565, -42, "a", 255)| 1,234.57 -0042 a% FF
        event.value = util.printd("d mmmm yyyy", util.scand("mm/dd/yy", "3/5/27"))| 5 March 2027
        event.value = util.printx(">AA-999", "ab 1x23")                          | AB-123
        event.value = AFExtractNums("a12b.5").join() + /(b+)/.exec("abbc")[1]    | 12,5bb
        """)
    void aTotalIsWorkedOutAndSoIsOneThatComesBeforeIt(String script, String total) throws IOException {
        open(new ScriptedForm()
                .total("copy", "7", "event.value = getField('total').valueAsString")
                .total("total", "7", script)
                .field("row.1", "/V(0.1)")
                .field("row.2", "")
                .withFunctions("function addUp() { return this.getField('row.1').value + getField('row.2').value; }"));

        assertThat(type("row.2", "0.2").failures()).isEmpty();

        assertThat(List.of(text("total"), text("copy"))).containsOnly(Objects.toString(total, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        missing(getField("a").value)                                        | its script failed
        getField("a").value +* 2                                            | its script failed
        getField("a"); while (true) { try { for (;;); } catch (e) {} finally { continue; } } | did not end
        getField("a"); /^(a+)+$/.test(new Array(50).join("a") + "b")        | did not end
        getField("a"); (function f() { f(); })()                            | its script failed
        getField("a"); all = []; for (;;) all.push(new Array(1e5).join("x")) | too much memory
        java.lang.System.exit(getField("a").value)                          | its script failed
        Packages.java.io.File(getField("a").value)                          | its script failed
        getField("a").getClass().forName("java.io.File")                    | its script failed
        try { getField("a").x.y } catch (e) { e.rhinoException.getClass() } | its script failed
        """)
    void aTotalWhoseScriptFailsIsEmptiedWithWhatNeedsItAndTheRestGoesOn(String script, String reason)
            throws IOException {
        open(new ScriptedForm()
                .field("a", "")
                .total("broken", "7", script)
                .total("needing", "7", "AFSimple_Calculate('SUM', 'a, broken')")
                .total("sound", "7", "event.value = 2 * getField('a').value"));

        assertThat(type("a", "4").failures().get("broken")).contains(reason);

        assertThat(Stream.of("a", "broken", "needing", "sound").map(this::text)).containsExactly("4", "", "", "8");
        assertThat(Stream.of("broken", "needing", "sound")
                        .map(name -> form.named(name).isOpenToUser()))
                .containsExactly(true, true, false);
    }

    @Test
    void aTypedTotalCountsAndStaysUntilWhatItNamesChanges() throws IOException {
        open(new ScriptedForm()
                .field("a", "")
                .field("name", "")
                .total("broken", "7", "missing('a')")
                .total("needing", "7", "AFSimple_Calculate('SUM', 'a, broken')"));
        type("a", "4");

        type("broken", "10");
        type("name", "Somebody");
        assertThat(List.of(text("broken"), text("needing"))).containsExactly("10", "14");

        type("a", "5");
        assertThat(List.of(text("broken"), text("needing"))).containsOnly("");
    }

    @Test
    void totalsThatNeverComeToRestAreLeftToTheUser() throws IOException {
        open(new ScriptedForm()
                .field("c", "")
                .total("a", "1", "AFSimple_Calculate('SUM', 'b, c')")
                .total("b", "1", "AFSimple_Calculate('SUM', 'a, a')"));

        type("c", "9");

        assertThat(form.named("a").isUncalculated()).isTrue();
    }

    @Test
    void aNumberIsReadInItsFieldsOwnStyleOrNotAtAll() throws IOException {
        open(new ScriptedForm()
                .field("price", "/V(1,659)", on("F", "AFNumber_Format(3, 2, 0, 0, '', false)"))
                .field("litres", "")
                .total("cost", "", "AFSimple_Calculate('PRD', ['price', 'litres'])"));

        type("litres", "10");
        assertThat(text("cost")).isEqualTo("16.59");

        assertThat(type("litres", "1,200").failures().get("cost")).contains("thousands or decimals");
        assertThat(text("cost")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        K | event.change = event.change.toUpperCase()                          | abc   | ABC  |
        K | event.rc = event.willCommit ? true : /\\d/.test(event.change)           | 12,50 |      | The form does not accept this value
        K | event.rc = AFMergeChange(event).length < 3                         | 12    | 12   |
        K | if (true) AFNumber_Keystroke(3, 2, 0, 0, '', false)                | 1,234 | 1.234|
        K | missing()                                                          | kept  | kept |
        V | AFRange_Validate(true, 1, true, 10)                                | 10.5  |      | Enter a number from 1 up to 10
        V | AFRange_Validate(true, -1, false, 0)                               | -1    | -1   |
        V | if (event.value < 18) { app.alert('<b>Too\\nyoung'); event.rc = false } | 17 |   | <b>Too young
        V | event.value = event.value.trim() + getField('a').value             | ` x ` | xold |
        V | for (;;);                                                          | kept  | kept |
        """)
    void whatIsTypedIsCheckedByTheForm(String event, String script, String typed, String value, String refusal)
            throws IOException {
        open(new ScriptedForm().field("a", "/V(old)", on(event, script)));

        assertThat(type("a", typed).refusal()).isEqualTo(Optional.ofNullable(refusal));

        assertThat(text("a")).isEqualTo(refusal == null ? value : "old");
    }

    @Test
    void aFieldIsFormattedBeforeItIsLeftAndAValueThatIsThenDroppedIsRefused() throws IOException {
        open(new ScriptedForm()
                .field(
                        "a",
                        "",
                        on("F", "event.target.isSound = event.value > 0"),
                        on("Bl", "if (!event.target.isSound) event.target.value = ''")));

        assertThat(type("a", "-1").refusal()).isPresent();
        type("a", "1");

        assertThat(text("a")).isEqualTo("1");
    }

    @Test
    void whileTheUserTypesTotalsFollowButNothingIsCheckedOrSaid() throws IOException {
        open(new ScriptedForm()
                .field("a", "", on("V", "event.rc = false"))
                .total("twice", "", "app.alert('now'); event.value = 2 * getField('a').value"));

        Filled filled = run(Entry.typing(form.named("a"), 0, "4"));

        assertThat(filled.messages()).isEmpty();
        assertThat(text("twice")).isEqualTo("8");
    }

    @Test
    void aButtonSetsWhatScriptsMaySet() throws IOException {
        open(new ScriptedForm()
                .field("a", "", on("F", "event.value = '<' + event.value + '>'"))
                .field("list", "/FT/Ch/Ff 131072/Opt[(old)]/V(old)")
                .field("box", "/FT/Btn")
                .button("go", """
                        var a = getField('a');
                        a.value = 5; a.readonly = true; a.display = display.noPrint; a.fillColor = color.red; a.textColor = ['G', 0.5];
                        getField('list').setItems([['One', 1], ['Two', 2]]); getField('list').value = 2;
                        getField('box').checkThisBox(0); event.target.buttonSetCaption('Done');
                        """));

        press("go", Entry.Stage.PRESSED);

        assertThat(form.named("a").shown()).isEqualTo("<5>");
        assertThat(form.named("a").properties())
                .isEqualTo(new FieldProperties(
                        List.of(FieldProperties.Display.NO_PRINT),
                        true,
                        false,
                        List.of(0.5),
                        List.of(1.0, 0.0, 0.0),
                        List.of(),
                        List.of()));
        assertThat(form.named("list").labels()).containsExactly("Two");
        assertThat(List.of(text("box"), form.named("go").shown())).containsExactly("Yes", "Done");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "this.submitForm('x')",
                "this.print()",
                "saveAs('x')",
                "app.launchURL('x')",
                "app.openDoc('x')",
                "mailDoc()"
            })
    void whatWouldLeaveTheFormIsOnlyMentioned(String script) throws IOException {
        open(new ScriptedForm().button("go", script));

        assertThat(press("go", Entry.Stage.PRESSED).messages())
                .singleElement()
                .asString()
                .startsWith("Riffle does not let a form ");
    }

    @Test
    void aQuestionIsAnsweredWithNoUntilTheUserAgrees() throws IOException {
        open(new ScriptedForm()
                .field("a", "/V(old)")
                .button("clear", "if (app.alert({cMsg: 'Sure?', nType: 2}) == 4) resetForm()"));

        assertThat(press("clear", Entry.Stage.PRESSED).asks()).isTrue();
        assertThat(text("a")).isEqualTo("old");

        assertThat(press("clear", Entry.Stage.CONFIRMED).messages()).isEmpty();
        assertThat(text("a")).isEmpty();
    }

    @Test
    void theDocumentsScriptsKeepTheirVariablesButCannotTouchTheForm() throws IOException {
        open(new ScriptedForm()
                .field("a", "/V(saved)")
                .field("n", "")
                .button("go", "getField('n').value = ++count")
                .withFunctions("var count = 0; resetForm(); app.alert('Welcome');"));

        assertThat(press("go", Entry.Stage.PRESSED).messages()).isEmpty();
        press("go", Entry.Stage.PRESSED);

        assertThat(List.of(text("a"), text("n"))).containsExactly("saved", "2");
    }

    private void open(ScriptedForm built) throws IOException {
        try (FileObjects file =
                new FileObjects(new Open(built.save(folder.resolve("form.pdf")).toString(), "", ""))) {
            form = new FormReader(file).all();
        }
    }

    @CanIgnoreReturnValue
    private Filled type(String name, String text) {
        return run(Entry.typing(form.named(name), 0, text).at(Entry.Stage.FINISHED));
    }

    @CanIgnoreReturnValue
    private Filled press(String name, Entry.Stage stage) {
        return run(Entry.pressing(form, form.named(name), 0).at(stage));
    }

    private Filled run(Entry entry) {
        Filled filled = scripts.run(new RunScripts(1, form, entry));
        form = form.with(filled.values());
        return filled;
    }

    private String text(String name) {
        return form.named(name).value().text();
    }
}
