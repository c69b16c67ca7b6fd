package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.model.geometry.Area;
import dev.riffle.testing.Forms;
import dev.riffle.testing.OtherReader;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.ScriptedForm;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIf(Reader.ARE_PRESENT)
class SavedFormTest extends MarkingFixture {
    @ParameterizedTest
    @CsvSource({"'', '', ''", "/NeedAppearances true, /Rotate 90/CropBox[30 40 560 800], ''", "'', /Rotate 180, key"})
    void everyKindIsShownAlikeByEveryReaderAndQpdfReadsItsValue(String formEntries, String pageEntries, String password)
            throws Exception {
        Path file = Forms.everyKind(formEntries, pageEntries).save(folder.resolve("form.pdf"));
        if (!password.isEmpty()) {
            Qpdf.run("--encrypt", password, "owner", 128, "--use-aes=y", "--", "--replace-input", file);
        }
        open(file, password);
        readForm();
        Map<String, List<String>> values = Map.of(
                "name",
                List.of("Łucja 山田"),
                "address",
                List.of("One Street\nTwo Town"),
                "code",
                List.of("12345"),
                "secret",
                List.of("hunter"),
                "agree",
                List.of("Yes"),
                "size",
                List.of("1"),
                "country",
                List.of("jp"),
                "days",
                List.of("pl", "jp"),
                "fees",
                List.of("1200.5"),
                "travel",
                List.of("34"));
        for (Map.Entry<String, List<String>> value : values.entrySet()) {
            fill(value.getKey(), value.getValue().toArray(String[]::new));
        }
        List<DocumentForm.Slot> slots = document.form().on(page());
        BufferedImage shown = drawn();

        assertThat(save(file)).isEqualTo("saved");

        List<BufferedImage> others = List.of(Reader.POPPLER.draw(file, password), Reader.MUPDF.draw(file, password));
        for (DocumentForm.Slot slot : slots.subList(0, Forms.NAMES.indexOf("clear"))) {
            if (slot.field().has(Field.Trait.PASSWORD)) {
                continue;
            }
            Optional<Area> ink = Reader.inkIn(shown, slot.widget().area());
            assertThat(ink.isEmpty()).as("%s", slot).isEqualTo(slot.equals(slot("size")));
            for (BufferedImage other : others) {
                Area none = Area.at(0, 0);
                Reader.assertNear(
                        Reader.inkIn(other, slot.widget().area()).orElse(none),
                        ink.orElse(none),
                        0.004,
                        slot.field().name() + " in " + others.indexOf(other));
            }
        }
        assertThat(Programs.say("qpdf", "--json", "--json-key=acroform", "--password=" + password, file)
                        .replaceAll("\\s*\\n\\s*", ""))
                .contains(
                        "\"u:Łucja 山田\"",
                        "\"u:One Street\\nTwo Town\"",
                        "\"u:12345\"",
                        "\"value\": \"/Yes\"",
                        "\"value\": \"/1\"",
                        "\"value\": \"u:jp\"",
                        "[\"u:pl\",\"u:jp\"]",
                        "\"u:1234.5\"");
        assertThat(Programs.run("pdftotext", "-upw", password, file, "-"))
                .contains("$1,234.50", "246.9", "Japan")
                .doesNotContain("*");
        assertThat(Programs.say("qpdf", "--json", "--password=" + password, file))
                .doesNotContain("hunter");
        open(file, password);
        readForm();
        values.forEach((name, items) ->
                assertThat(field(name).value().items()).isEqualTo(name.equals("secret") ? List.of() : items));
    }

    @Test
    void anOldValueIsGoneFromTheFileAndFromItsXfaCopy() throws Exception {
        Path file = Forms.everyKind("/XFA 23 0 R", "").stream("", "<name>Quillfeather</name>")
                .save(folder.resolve("form.pdf"));
        open(file, "");
        readForm();

        fill("name", "Somebody else");

        assertThat(List.of(hits("Quillfeather"), hits("somebody else"))).containsExactly(0, 2);
        assertThat(save(file)).isEqualTo("saved");
        assertThat(Qpdf.everythingIn(file)).doesNotContain("Quillfeather", "/XFA");
    }

    @Test
    void withoutScriptsATotalIsEmptiedAndCanBeTyped() throws Exception {
        open(Forms.everyKind("", "").save(folder.resolve("form.pdf")), "");
        document.form().setRunsScripts(() -> false);
        readForm();
        fill("name", "Somebody");
        assertThat(field("tax").value().items()).containsExactly("99");

        assertThat(fill("fees", "10").failures()).containsOnlyKeys("fees", "total", "tax");

        assertThat(field("tax").value().items()).isEmpty();
        assertThat(field("tax").isOpenToUser()).isTrue();
        document.form().setRunsScripts(() -> true);
        document.form().calculateAgain();
        awaitThat(() -> field("tax").value().text().equals("2"));
        document.undo();
        document.undo();
        assertThat(field("tax").value().items()).containsExactly("99");
    }

    @Test
    void entriesThatOvertakeTheirScriptsAreStillOneStepEachAndNeverLeaveAnOldTotal() throws Exception {
        open(Forms.everyKind("", "").save(folder.resolve("form.pdf")), "");
        readForm();
        document.form()
                .begin(filled -> {})
                .enter(page(), Entry.typing(field("fees"), 0, "10").at(Entry.Stage.FINISHED));
        assertThat(field("tax").value().items()).isEmpty();
        document.form()
                .begin(filled -> {})
                .enter(page(), Entry.typing(field("fees"), 0, "-1").at(Entry.Stage.FINISHED));

        fill("travel", "5");

        assertThat(field("tax").value().text()).isEqualTo("3");
        document.undo();
        assertThat(field("tax").value().text()).isEqualTo("2");
        document.undo();
        assertThat(document.hasUnsavedEdits()).isFalse();
    }

    @Test
    void noScriptRunsUntilAFieldIsFilled() throws Exception {
        open(
                new ScriptedForm()
                        .field("a", "")
                        .total("total", "", "AFSimple_Calculate('SUM', 'a')")
                        .save(folder.resolve("form.pdf")),
                "");
        readForm();
        assertThat(document.report().workers())
                .noneMatch(worker -> worker.name().startsWith("scripts"));

        fill("a", "5");

        assertThat(document.report().workers()).anyMatch(worker -> worker.name().startsWith("scripts"));
    }

    @Test
    void aButtonsAnswerKeepsItsPlaceBeforeWhatIsTypedMeanwhile() throws Exception {
        open(
                new ScriptedForm()
                        .field("a", "")
                        .field("b", "")
                        .total("total", "", "AFSimple_Calculate('SUM', 'a, b')")
                        .button("go", "getField('a').value = 10")
                        .button("idle", "var nothing")
                        .save(folder.resolve("form.pdf")),
                "");
        readForm();
        for (String button : List.of("go", "idle")) {
            document.form()
                    .begin(filled -> {})
                    .enter(page(), Entry.pressing(document.form().of(page()), field(button), 0));
        }

        fill("b", "5");

        assertThat(field("total").value().text()).isEqualTo("15");
        assertThat(document.workingCopy().history().steps()).hasSize(2);
    }

    @Test
    void aScriptThatTheEngineCannotStopCostsItsEngineAndNoValue() throws Exception {
        open(
                new ScriptedForm()
                        .field("a", "")
                        .total(
                                "total",
                                "7",
                                "var s = 'x'; if (getField('a').value == 1) for (;;) { s += s; s.charAt(0); } event.value = 'well'")
                        .save(folder.resolve("form.pdf")),
                "");
        readForm();

        assertThat(fill("a", "1").failures()).containsKey("total");
        assertThat(List.of(field("a").value().text(), field("total").value().text()))
                .containsExactly("1", "");

        fill("a", "2");
        assertThat(field("total").value().text()).isEqualTo("well");
    }

    @Test
    void whatAScriptSetsIsSavedAndShownByOtherReaders() throws Exception {
        Path file = new ScriptedForm()
                .field("a", "", ScriptedForm.on("F", "event.value = event.value + ' apples'"))
                .field("hidden", "/F 6")
                .field("list", "/FT/Ch/Ff 131072/Opt[(old)]")
                .button("go", """
getField('a').value = 5; getField('a').readonly = true; getField('a').fillColor = color.red;
getField('hidden').hidden = false; getField('hidden').value = 'Revealed';
getField('list').setItems([['Small', 15], ['Large', 15]]); getField('list').currentValueIndices = 1;
""")
                .save(folder.resolve("form.pdf"));
        open(file, "");
        readForm();

        enter(Entry.pressing(document.form().of(page()), field("go"), 0));
        Area filled = slot("a").widget().area();
        assertThat(save(file)).isEqualTo("saved");

        assertThat(Programs.run("pdftotext", file, "-")).contains("5 apples", "Revealed", "Large");
        BufferedImage drawn = Reader.POPPLER.draw(file, "");
        assertThat(drawn.getRGB(
                        (int) (0.95 * filled.right() * drawn.getWidth()), (int) (filled.middleY() * drawn.getHeight())))
                .isEqualTo(0xFFFF0000);
        open(file, "");
        readForm();
        assertThat(field("a").isOpenToUser()).isFalse();
        assertThat(field("list").labels()).containsExactly("Large");
    }

    @Test
    void aResetGivesFieldsTheirUsualValues() throws Exception {
        open(Forms.everyKind("", "").save(folder.resolve("form.pdf")), "");
        readForm();
        fill("agree", "Yes");
        fill("fees", "10");

        enter(Entry.pressing(document.form().of(page()), field("clear"), 0));

        assertThat(Stream.of("name", "agree", "fees", "total")
                        .map(name -> field(name).value().items()))
                .containsExactly(List.of("Nobody"), List.of(), List.of(), List.of("0"));
    }

    @Test
    void aFlatCopyShowsTheValuesAndHasNoFields() throws Exception {
        Path file = Forms.everyKind("", "").save(folder.resolve("form.pdf"));
        open(file, "");
        readForm();
        fill("travel", "34");

        assertThat(flatten(file)).isEqualTo("a copy cannot replace the document that it is from");
        assertThat(flatten(folder.resolve("flat.pdf"))).isEqualTo("saved");

        assertThat(Qpdf.everythingIn(folder.resolve("flat.pdf"))).doesNotContain("/Widget", "/AcroForm");
        assertThat(OtherReader.text(folder.resolve("flat.pdf"))).contains("Quillfeather", "$34.00");
        assertThat(document.hasUnsavedEdits()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"'', b a c", "/Tabs/R, a c b", "/Tabs/C, a b c", "/Tabs/S, c b a"})
    void tabFollowsThePagesOrder(String tabs, String order) throws Exception {
        RawPdf pdf = RawPdf.withPages(
                "/AcroForm<</Fields[5 0 R 6 0 R 7 0 R]>>/StructTreeRoot<</K[<</Obj 7 0 R>><</K<</Obj 5 0 R>>>><</Obj 6 0 R>>]>>",
                "/Annots[5 0 R 6 0 R 7 0 R]" + tabs);
        List.of("/T(b)/Rect[10 600 90 620]", "/T(a)/Rect[10 700 90 720]", "/T(c)/Rect[200 701 290 721]")
                .forEach(entries -> pdf.object("<</Subtype/Widget/FT/Tx" + entries + ">>"));
        open(pdf.save(folder.resolve("order.pdf")), "");
        readForm();

        assertThat(Stream.iterate(
                                document.form().step(Optional.empty(), 1),
                                slot -> document.form().step(slot, 1))
                        .limit(3)
                        .map(slot -> slot.orElseThrow().field().name()))
                .containsExactly(order.split(" ", -1));
    }
}
