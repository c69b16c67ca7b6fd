package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.state.GrowingStep;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.comments.Markdown;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.TestPdf;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is taken back, reworded or deleted leaves nothing behind, and takes nothing else with it. */
@EnabledIf(Reader.ARE_PRESENT)
class ChangedMarksTest extends MarkingFixture {
    private static final String NOTE = "<</Subtype/Text/Rect[100 700 120 720]/Contents(Quillfeather)%s>>";

    @Test
    void aDeletedTextCannotBeReadFromTheFontOfAnother() throws Exception {
        Path file = open(new TestPdf().text(""));
        put(mark(MarkKinds.TEXT_BOX, Figure.filling(new Area(0.1, 0.1, 0.5, 0.2), 12, Rotation.NONE), "7"));
        put(mark(MarkKinds.TEXT_BOX, Figure.filling(new Area(0.1, 0.3, 0.5, 0.4), 12, Rotation.NONE), "k"));
        assertThat(save(file)).isEqualTo("saved");
        open(file, "");

        deleteFirst();

        assertThat(save(file)).isEqualTo("saved");
        assertThat(Qpdf.everythingIn(file)).contains("<006b>endbfchar").doesNotContain("<0037>endbfchar");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theCopiesThatOtherProgramsKeepOfACommentGoWithIt(boolean deleted) throws Exception {
        Path file = RawPdf.withPages(
                        deleted
                                ? "/StructTreeRoot<</K[<</S/Annot/Alt(Quillfeather)/K<</Type/OBJR/Obj 5 0 R>>>>]>>"
                                : "",
                        "/Annots[5 0 R 6 0 R]")
                .object(NOTE.formatted("/AAPL:AKExtras<</Copy(Quillfeather)>>"))
                .object("<</Subtype/Popup/Parent 5 0 R/Rect[0 0 9 9]/Contents(Quillfeather)>>")
                .save(folder.resolve("copies.pdf"));
        open(file, "");

        if (deleted) {
            deleteFirst();
        } else {
            put(discussions().get(0).mark().saying("Other words"));
        }

        assertThat(save(file)).isEqualTo("saved");
        assertThat(Qpdf.everythingIn(file)).doesNotContain("Quillfeather");
    }

    @Test
    void aMarkThatIsNoObjectOfItsOwnIsChangedToo() throws Exception {
        open(
                RawPdf.withPages("", "/Annots 5 0 R")
                        .object("[" + NOTE.formatted("") + "]")
                        .save(folder.resolve("direct.pdf")),
                "");

        deleteFirst();

        assertThat(Reader.inkIn(drawn(), new Area(0, 0, 1, 1))).isEmpty();
    }

    @Test
    void aMarkWithoutAnAppearanceIsDrawnWhereItWasMovedTo() throws Exception {
        open(
                RawPdf.withPages(
                                "",
                                "/Annots[<</Subtype/Polygon/Rect[100 600 200 700]/Vertices[100 600 200 600 150 700]>>]")
                        .save(folder.resolve("bare.pdf")),
                "");
        Mark mark = discussions().get(0).mark();
        Area there = mark.figure().box().moved(0.4, 0.4);

        put(mark.with(mark.figure().fittedTo(there)));

        Reader.assertNear(Reader.inkIn(drawn(), new Area(0, 0, 1, 1)).orElseThrow(), there, 0.005, "the mark");
    }

    @Test
    void aMarkOnTwoPagesStaysOnTheOther() throws Exception {
        Path file = RawPdf.withPages("", "/Annots 6 0 R", "/Annots 6 0 R")
                .object("[7 0 R]")
                .object(NOTE.formatted(""))
                .save(folder.resolve("shared.pdf"));
        open(file, "");

        deleteFirst();

        assertThat(save(file)).isEqualTo("saved");
        open(file, "");
        assertThat(discussions()).extracting(found -> found.page().index()).containsExactly(1);
    }

    @Test
    void anUndoneValueIsOnNoPage() throws Exception {
        String widget = "/Annots[<</Subtype/Widget/F 4/Parent 6 0 R/Rect[100 700 300 730]>>]";
        open(
                RawPdf.withPages("/AcroForm<</DA(/Helv 0 Tf 0 g)/Fields[6 0 R]>>", widget, widget)
                        .object("<</FT/Tx/T(name)>>")
                        .save(folder.resolve("twice.pdf")),
                "");
        readForm();
        fill("name", "Undone");
        assertThat(Reader.inkIn(drawn(), new Area(0, 0, 1, 1))).isPresent();

        document.undo();
        move(1, 0);

        assertThat(Reader.inkIn(drawn(), new Area(0, 0, 1, 1))).isEmpty();
    }

    @Test
    void aStepThatASaveHasSplitCannotBeRetractedAndARemovedMarkCanComeBack() throws Exception {
        Path file = open(new TestPdf().text(""));
        GrowingStep step = document.newStep();
        Mark note = note("Old");
        step.add(document.marks().putting(page(), note));
        assertThat(save(file)).isEqualTo("saved");
        step.add(document.marks().putting(page(), note.saying("Ol")));

        assertThat(step.retract()).isFalse();
        step.add(document.marks().removing(new Discussion(page(), note, List.of()), note));
        step.add(document.marks().putting(page(), note.saying("New")));

        assertThat(discussions())
                .extracting(found -> found.mark().comment().text())
                .containsExactly("New");
    }

    @Test
    void exportedCommentsStayText() throws Exception {
        open(new TestPdf().text(""));
        put(note("# ![x](https://a.example) <b> www.example.org"));

        assertThat(Markdown.of("x.pdf", discussions(), document.pages()))
                .contains(
                        "## Page 1",
                        "**Note** by A reader",
                        "\\# !\\[x\\](https\\://a.example) \\<b\\> www\\.example.org");
    }

    private void deleteFirst() throws Exception {
        Discussion first = discussions().get(0);
        document.edit(document.marks().removing(first, first.mark()));
    }
}
