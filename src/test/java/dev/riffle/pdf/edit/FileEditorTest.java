package dev.riffle.pdf.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.FieldValue;
import dev.riffle.model.PageEdits;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.Style;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.Open;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileEditorTest {
    private static final Area BOX = new Area(0.1, 0.2, 0.5, 0.3);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "/Rotate 90/CropBox[30 40 560 800]", "/Rotate 270/UserUnit 2"})
    void aMarkInABoxIsReadBackAsItWasMade(String pageEntries) throws Exception {
        List<Mark> made = Stream.of("rectangle", "ellipse", "cloud", "text_box", "stamp_approved", "stamp_draft")
                .map(name -> Mark.create(
                        MarkKinds.named(name),
                        Figure.filling(BOX, 4, Rotation.NONE),
                        0x2040C0,
                        Comment.NONE.saying("See " + name)))
                .toList();

        try (FileObjects file = open(RawPdf.withPages("", pageEntries))) {
            apply(file, PageEdits.putting(made));

            List<Mark> read = marksIn(file);
            assertThat(read)
                    .extracting(Mark::kind)
                    .isEqualTo(made.stream().map(Mark::kind).toList());
            for (Mark mark : read) {
                Reader.assertNear(mark.figure().box(), BOX, 0.001, mark.kind());
                assertThat(mark.colour()).isEqualTo(0x2040C0);
                assertThat(mark.comment().text()).isEqualTo("See " + mark.kind());
            }
        }
    }

    @Test
    void anotherProgramsMarkKeepsItsStyleInANewColour() throws Exception {
        try (FileObjects file = open(RawPdf.withPages("", "/Annots[5 0 R]")
                .object("<</Subtype/Square/Rect[9 9 99 99]/C[1 0 0]/IC[0 1 0]/CA 0.5/BS<</W 2/S/D/D[4 2]>>>>"))) {
            apply(file, PageEdits.putting(List.of(marksIn(file).get(0).coloured(0x0000FF))));

            Mark mark = marksIn(file).get(0);
            assertThat(mark.colour()).isEqualTo(0x0000FF);
            assertThat(mark.style())
                    .extracting(Style::opacity, Style::fill, Style::dashes)
                    .containsExactly(0.5, OptionalInt.of(0x00FF00), List.of(4.0, 2.0));
        }
    }

    @Test
    void aRemovedMarkTakesItsPopUpAndLeavesItsNeighbour() throws Exception {
        try (FileObjects file = open(RawPdf.withPages("", "/Annots[5 0 R 6 0 R 7 0 R]")
                .object("<</Subtype/Text/Rect[9 9 29 29]/Contents(first)/Popup 6 0 R>>")
                .object("<</Subtype/Popup/Rect[9 9 99 99]/Parent 5 0 R>>")
                .object("<</Subtype/Text/Rect[39 9 59 29]/Contents(second)>>"))) {
            apply(file, new PageEdits(List.of(), List.of(0L), List.of()));

            assertThat(Cos.dictionaries(file.pages().get(0), COSName.ANNOTS))
                    .extracting(mark -> mark.getString(COSName.CONTENTS))
                    .containsExactly("second");
        }
    }

    @Test
    void aValueGoesIntoItsFieldWithAnAppearance() throws Exception {
        try (FileObjects file = open(RawPdf.withPages(
                        "/AcroForm<</Fields[5 0 R]/DA(/F 9 Tf 0 g)/DR<</Font<</F 3 0 R>>>>>>", "/Annots[5 0 R]")
                .object("<</Subtype/Widget/FT/Tx/T(name)/V(old)/Rect[9 9 199 29]/P 4 0 R>>"))) {
            apply(file, new PageEdits(List.of(), List.of(), List.of(new FieldValue("name", List.of("new")))));

            assertThat(new FormReader(file).all().all().get(0).value().items()).containsExactly("new");
            assertThat(Cos.dictionary(file.annotation(0, 0), COSName.AP)
                            .getCOSStream(COSName.N)
                            .toTextString())
                    .containsPattern("T[jJ]");
        }
    }

    private FileObjects open(RawPdf pdf) throws IOException {
        return new FileObjects(new Open(pdf.save(folder.resolve("a.pdf")).toString(), "", ""));
    }

    private static void apply(FileObjects file, PageEdits edits) throws IOException {
        new FileEditor(file)
                .apply(
                        new FileEdits(new TreeMap<>(Map.of(0, edits))),
                        FileEditor.Purpose.NEW_FILE,
                        index -> Rotation.NONE);
    }

    private static List<Mark> marksIn(FileObjects file) {
        return new MarkReader(file.pages().get(0)).all();
    }
}
