package dev.riffle.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.marks.TextMarking;
import dev.riffle.model.Pages;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.comments.Markdown;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.PngFile;
import dev.riffle.model.mark.Ruler;
import dev.riffle.testing.Forms;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.Signer;
import dev.riffle.testing.TestPdf;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIf(Reader.ARE_PRESENT)
class SavedMarksTest extends MarkingFixture {
    private static final List<MarkKind> KINDS = List.of(
            MarkKinds.HIGHLIGHT,
            MarkKinds.UNDERLINE,
            MarkKinds.STRIKE_OUT,
            MarkKinds.NOTE,
            MarkKinds.TEXT_BOX,
            MarkKinds.INK,
            MarkKinds.RECTANGLE,
            MarkKinds.ELLIPSE,
            MarkKinds.ARROW,
            MarkKinds.SIGNATURE,
            MarkKinds.named("stamp_approved"),
            MarkKinds.named("cloud"));

    /** About three points. */
    private static final double NEAR = 0.006;

    private static final String THEIRS = "/Annots[5 0 R 6 0 R 7 0 R 8 0 R]/Contents 10 0 R";

    @ParameterizedTest
    @CsvSource({
        "'', NONE, ''",
        "/Rotate 90/CropBox[30 40 560 800], NONE, ''",
        "/Rotate 180/CropBox[30 40 560 800], RIGHT, ''",
        "/Rotate 270, NONE, key",
        "'', HALF, key"
    })
    void everyKindIsDrawnInItsPlaceByEveryReader(String pageEntries, Rotation turn, String password) throws Exception {
        Path file = RawPdf.withPages("", pageEntries).save(folder.resolve("plain.pdf"));
        if (!password.isEmpty()) {
            Qpdf.run("--encrypt", password, "owner", 256, "--", "--object-streams=generate", "--replace-input", file);
        }
        open(file, password);
        Ruler ruler = new Ruler(document.pages().get(0).size());
        List<Mark> marks = new ArrayList<>();
        for (int at = 0; at < KINDS.size(); at++) {
            marks.add(put(example(KINDS.get(at), cell(at), ruler, turn)));
        }
        document.edit(new Edit.Turn(Positions.of(0), turn));
        BufferedImage exported = drawn();

        assertThat(save(file)).isEqualTo("saved");
        assertThat(flatten(folder.resolve("flat.pdf"))).isEqualTo("saved");

        Qpdf.run("--check", "--password=" + password, file);
        assertThat(Qpdf.run("--qdf", "--password=" + password, "--decrypt", folder.resolve("flat.pdf"), "-"))
                .doesNotContain("/Annot\n");
        List<BufferedImage> others = List.of(
                Reader.POPPLER.draw(file, password),
                Reader.MUPDF.draw(file, password),
                Reader.POPPLER.draw(folder.resolve("flat.pdf"), password));
        for (int at = 0; at < marks.size(); at++) {
            Mark mark = marks.get(at);
            Area ink = Reader.inkIn(exported, cell(at).turned(turn)).orElseThrow();
            Area box = mark.figure().box().turned(turn);
            // A cloud's scallops lie outside its box.
            Reader.assertNear(ink.union(box), box, (mark.kind().name().equals("cloud") ? 3 : 2) * NEAR, mark.kind());
            for (BufferedImage other : others) {
                Reader.assertNear(
                        Reader.inkIn(other, cell(at).turned(turn)).orElseThrow(),
                        ink,
                        NEAR,
                        mark.kind() + " in " + others.indexOf(other));
            }
        }
        open(file, password);
        assertThat(discussions()).extracting(found -> found.mark().kind()).containsExactlyInAnyOrderElementsOf(KINDS);
        for (Discussion found : discussions()) {
            Mark made = marks.get(KINDS.indexOf(found.mark().kind()));
            Reader.assertNear(found.mark().figure().box(), made.figure().box().turned(turn), 0.001, made.kind());
            assertThat(found.mark().comment()).isEqualTo(made.comment());
        }
    }

    @Test
    void lettersOfAnyScriptAreEmbeddedAndCanBeCopied() throws Exception {
        Path file = open(new TestPdf().filled(TestPdf.WHITE));
        put(mark(
                MarkKinds.TEXT_BOX,
                Figure.filling(new Area(0.1, 0.1, 0.9, 0.3), 14, Rotation.NONE),
                "Zażółć gęślą\n山田 花子\nשלום"));

        assertThat(save(file)).isEqualTo("saved");

        assertThat(Programs.run("pdffonts", file))
                .containsPattern("[A-Z]{6}\\+Riffle +CID Type 0C +Identity-H +yes +yes +yes");
        assertThat(Programs.say("pdftotext", file, "-")).contains("Zażółć gęślą", "山田 花子", "שלום");
    }

    @Test
    void anotherProgramsMarksAreReadWithTheirQuotesAndReplies() throws Exception {
        open(theirs(), "");

        List<Discussion> found = discussions();

        assertThat(found).extracting(each -> each.mark().kind()).containsExactly(MarkKinds.HIGHLIGHT, MarkKinds.OTHER);
        assertThat(found.get(0).mark().quote()).isEqualTo("notice of");
        assertThat(found.get(0).mark().colour()).isEqualTo(0xFFFF00);
        assertThat(found.get(0).replies())
                .extracting(reply -> reply.comment().text())
                .containsExactly("Quillfeather agrees");
        assertThat(Markdown.of("a_b.pdf", found, document.pages()))
                .contains(
                        "# Comments on a\\_b.pdf",
                        "## Page 1",
                        "- **Highlight** by Counsel",
                        "  > notice of",
                        "  \\<b\\>Too late\\</b\\>",
                        "    Quillfeather agrees");
    }

    @Test
    void whatIsNotUnderstoodOfAMarkSurvivesItsEditing() throws Exception {
        Path file = theirs();
        open(file, "");
        Mark highlight = discussions().get(0).mark();
        Mark stamp = discussions().get(1).mark();
        Area target = new Area(0.5, 0.5, 0.9, 0.7);

        put(stamp.with(stamp.figure().fittedTo(target)));
        put(highlight.coloured(0x00FF00).saying("In time"));
        put(note("So it is").with(Comment.by("A reader").saying("So it is").inReplyTo(highlight)));

        assertThat(List.of(hits("too late"), hits("in time"), hits("so it is"))).containsExactly(0, 1, 1);
        assertThat(save(file)).isEqualTo("saved");
        assertThat(Qpdf.everythingIn(file))
                .contains("/Private (kept)", "/Restrictions (kept)", "0 0 1 rg 0 0 10 10 re f")
                .doesNotContain("Too late");
        for (BufferedImage image : List.of(drawn(), Reader.POPPLER.draw(file, ""), Reader.MUPDF.draw(file, ""))) {
            Reader.assertNear(Reader.inkIn(image, new Area(0, 0.3, 1, 1)).orElseThrow(), target, NEAR, "the stamp");
            assertThat(image.getRGB(2 * 120, 2 * (842 - 716)) & 0xF0F0F0).isEqualTo(0x00F000);
        }
        open(file, "");
        assertThat(discussions().get(0).replies()).hasSize(2);
    }

    @Test
    void aDeletedCommentIsReallyGoneWithItsRepliesAndItsPopUp() throws Exception {
        Path file = theirs();
        open(file, "");
        Discussion first = discussions().get(0);
        Mark own = put(note("Second thoughts"));
        assertThat(save(file)).isEqualTo("saved");

        document.edit(document.marks().removing(first, first.mark()));
        document.edit(document.marks()
                .removing(document.marks().find(page(), own.id()).orElseThrow(), own));

        assertThat(hits("Quillfeather")).isZero();
        assertThat(drawn().getRGB(2 * 120, 2 * (842 - 716))).isEqualTo(TestPdf.WHITE);
        assertThat(save(file)).isEqualTo("saved");
        assertThat(Qpdf.everythingIn(file))
                .doesNotContain("Too late", "Quillfeather", "Second thoughts", "/Popup")
                .contains("/Stamp");
        assertThat(Files.readString(file, ISO_8859_1).split("%%EOF", -1)).hasSize(2);
    }

    @Test
    void aMarkStaysWithItsPageAndCostsNoRender() throws Exception {
        Path file = open(new TestPdf().coloured(3));
        Pages before = document.pages();

        put(note("Follow me"));

        assertThat(document.pages()).isSameAs(before);
        move(0, 3);
        assertThat(hits("follow me")).isOne();
        assertThat(document.search().results().hitsOn(2)).isOne();
        assertThat(extract(folder.resolve("others.pdf"), 0, 1)).isEqualTo("saved");
        assertThat(Qpdf.everythingIn(folder.resolve("others.pdf"))).doesNotContain("Follow me");
        assertThat(save(file)).isEqualTo("saved");
        open(file, "");
        assertThat(discussions())
                .singleElement()
                .satisfies(found -> assertThat(found.page().index()).isEqualTo(2));
    }

    @Test
    void theOrderOfAListFollowsNewMarksAndATurn() throws Exception {
        open(new TestPdf().text(""));
        put(note("middle"));
        put(mark(MarkKinds.NOTE, Figure.filling(new Area(0.5, 0.1, 0.53, 0.12), 0, Rotation.NONE), "top"));
        assertThat(commentsListed()).containsExactly("top", "middle");

        put(mark(MarkKinds.NOTE, Figure.filling(new Area(0.5, 0.9, 0.53, 0.92), 0, Rotation.NONE), "foot"));
        assertThat(commentsListed()).containsExactly("top", "middle", "foot");

        document.edit(new Edit.Turn(Positions.of(0), Rotation.HALF));
        assertThat(commentsListed()).containsExactly("foot", "middle", "top");
    }

    private List<String> commentsListed() {
        return document.marks().all().stream()
                .map(found -> found.mark().comment().text())
                .toList();
    }

    @Test
    void allHitsAreMarkedInOneStep() throws Exception {
        open(new TestPdf().text("a needle and a needle").text("hay").text("needle"));
        assertThat(hits("needle")).isEqualTo(3);
        CompletableFuture<Object> done = new CompletableFuture<>();

        document.markText(figure -> mark(MarkKinds.HIGHLIGHT, figure, ""), done::complete, done::complete)
                .of(document.search().results());

        assertThat(await(done)).isInstanceOf(TextMarking.Marked.class);
        assertThat(document.marks().all())
                .extracting(found -> found.mark().quote())
                .containsExactly("needle", "needle", "needle");
        document.undo();
        assertThat(document.hasUnsavedEdits()).isFalse();
    }

    @Test
    void everyKindComesBackFromTheJournal() throws Exception {
        Path file = Forms.everyKind("", "").save(folder.resolve("form.pdf"));
        open(file, "");
        readForm();
        fill("days", "pl", "Peru");
        for (int at = 0; at < KINDS.size(); at++) {
            put(example(
                    KINDS.get(at), cell(at), new Ruler(document.pages().get(0).size()), Rotation.LEFT));
        }
        History before = document.workingCopy().history();

        open(file, "");

        assertThat(document.workingCopy().history()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnabledIf(Signer.IS_PRESENT)
    @CsvSource({"0, saved, saved", "3, saved, saved", "2, saved, refused", "1, refused, refused"})
    void aSignatureStaysValidWhereItsSignerAllowedTheEdit(int level, String withValue, String withComment)
            throws Exception {
        Path file = Signer.sign(Forms.everyKind("", "").save(folder.resolve("form.pdf")), level);
        byte[] signed = Files.readAllBytes(file);
        open(file, "");
        readForm();

        fill("name", "Łucja");
        assertThat(save(file)).isEqualTo(withValue);
        put(note("Seen"));
        assertThat(save(file)).isEqualTo(withComment);

        assertThat(Signer.isValid(file)).isTrue();
        assertThat(Files.readAllBytes(file)).startsWith(signed);
        assertThat(Qpdf.everythingIn(file).contains("(Seen)")).isEqualTo(withComment.equals("saved"));
    }

    private static Area cell(int index) {
        return new Area(0, 0, 1 / 3.0, 0.25).moved(index % 3 / 3.0, Math.floorDiv(index, 3) * 0.25);
    }

    /** It is upright once its page has been turned. */
    private static Mark example(MarkKind kind, Area cell, Ruler ruler, Rotation turn) throws IOException {
        Point middle = new Point(cell.middleX(), cell.middleY());
        Area box = kind == MarkKinds.NOTE ? ruler.around(middle, 20, 20, turn) : ruler.around(middle, 90, 24, turn);
        List<Point> corners = List.of(
                new Point(box.left(), box.top()),
                new Point(box.right(), box.top()),
                new Point(box.left(), box.bottom()),
                new Point(box.right(), box.bottom()));
        Figure figure = kind.isOnText()
                ? Figure.along(List.of(corners), 0)
                : kind == MarkKinds.INK
                        ? Figure.along(List.of(corners), 2)
                        : kind == MarkKinds.ARROW
                                ? Figure.along(List.of(corners.subList(1, 3)), 1)
                                : Figure.filling(box, kind == MarkKinds.TEXT_BOX ? 12 : 2, turn);
        Mark mark = mark(kind, figure, "Words");
        if (kind != MarkKinds.SIGNATURE) {
            return mark;
        }
        BufferedImage corner = new BufferedImage(40, 40, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 400).forEach(at -> corner.setRGB(at % 20, at / 20, TestPdf.BLUE));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(corner, "png", png);
        return mark.with(new PngFile(png.toByteArray()));
    }

    private Path theirs() throws IOException {
        return RawPdf.withPages("", THEIRS)
                .object(
                        "<</Subtype/Highlight/Rect[98 692 178 720]/QuadPoints[98 720 178 720 98 692 178 692]/C[1 1 0]/T(Counsel)/Contents(<b>Too late</b>)"
                                + "/RC(<p>Too late</p>)/Popup 6 0 R/Private(kept)>>")
                .object("<</Subtype/Popup/Parent 5 0 R/Rect[300 700 400 750]>>")
                .object("<</Subtype/Text/IRT 5 0 R/F 30/Rect[98 692 118 712]/Contents(Quillfeather agrees)>>")
                .object("<</Subtype/Stamp/Rect[100 400 200 450]/F 4/AP<</N 9 0 R>>/Restrictions(kept)>>")
                .stream("/Subtype/Form/BBox[0 0 10 10]", "0 0 1 rg 0 0 10 10 re f")
                .stream("", "BT /F 20 Tf 100 700 Td (notice of claim) Tj ET")
                .save(folder.resolve("theirs.pdf"));
    }
}
