package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.PageStamp;
import dev.riffle.model.Pages;
import dev.riffle.model.Target;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.EditedOutline;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.testing.Forms;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.TestPdf;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** Bookmarks, numbers and redaction, as they are shown and as they are saved. */
@EnabledIf(Reader.ARE_PRESENT)
class BundleTest extends MarkingFixture {
    @Test
    void theOutlineIsSavedAsItIsShownThroughInsertsEditsAndDeletions() throws Exception {
        TestPdf claim = new TestPdf().coloured(3);
        claim.bookmark(null, "Facts", 0);
        claim.bookmark(null, "Law", 2);
        TestPdf exhibit = new TestPdf().coloured(2);
        exhibit.bookmark(exhibit.bookmark(null, "Letter", 0), "Reply", 1);
        Path file = open(claim);
        insert(exhibit.save(folder.resolve("Exhibit A.pdf")), "", 1);
        assertThat(shown()).containsExactly("Facts 1", "Exhibit A 2", " Letter 2", "  Reply 3", "Law 5");

        document.edit(outline().renaming(4, "Prawo ł"));
        document.edit(outline()
                .adding(
                        "Costs",
                        new Target.Destination(
                                document.pages().get(3).id(), OptionalDouble.empty(), OptionalDouble.empty())));
        document.edit(outline().moving(4, 0, 0).orElseThrow());
        document.edit(outline().moving(5, 5, 1).orElseThrow());
        delete(1);
        List<String> planned = List.of("Costs 3", "Facts 1", "Exhibit A 2", " Letter 2", "  Reply 2", " Prawo ł 4");
        assertThat(shown()).isEqualTo(planned);
        assertThat(outline().moving(2, 4, 2)).isEmpty();

        open(file, "");
        assertThat(shown()).as("from the journal").isEqualTo(planned);
        assertThat(save(file)).isEqualTo("saved");
        open(file, "");
        assertThat(shown()).as("from the file").isEqualTo(planned);
        assertThat(Qpdf.run("--check", file)).contains("No syntax");
    }

    @Test
    void numbersFollowMovesComeBackFromTheJournalAndStayInAnExtract() throws Exception {
        Path file = open(new TestPdf().text("one").text("two").text("three").frontMatter(2));
        document.edit(new Edit.Renumber(
                new Numbering(true, Optional.of(new Numbering.Stamps("A", 7, 3, "z", PageStamp.Place.TOP_CENTRE, 9)))));
        move(0, 3);
        open(file, "");

        assertThat(document.pages().hasLabels()).isFalse();
        Reader.assertNear(
                Reader.inkIn(drawn(), new Area(0, 0, 1, 0.05)).orElseThrow(),
                new Area(0.478, 0.023, 0.522, 0.031),
                0.004,
                "in an export");
        assertThat(extract(folder.resolve("last.pdf"), 2)).isEqualTo("saved");
        assertThat(Programs.say("pdftotext", folder.resolve("last.pdf"), "-").split("\\s+", 0))
                .containsExactlyInAnyOrder("A009z", "one");
    }

    @Test
    void anAreaTakesTheDrawingAndTheFieldBeneathItAndAMarkAloneHidesNothing() throws Exception {
        Path file = Forms.everyKind("", "/Contents 23 0 R").stream(
                        "", "1 0 0 rg 420 765 40 20 re f BT 0 g /F 12 Tf 100 60 Td (Stays) Tj ET")
                .save(folder.resolve("form.pdf"));
        open(file, "");
        Area area = new Area(0.1, 0.05, 0.9, 0.1);
        put(mark(MarkKinds.REDACTION, Figure.along(List.of(area.corners()), 0), ""));
        assertThat(save(file)).isEqualTo("saved");
        assertThat(Reader.POPPLER.draw(file, "").getRGB(880, 134)).isEqualTo(TestPdf.RED);
        open(file, "");
        Path out = folder.resolve("out.pdf");
        CompletableFuture<String> result = new CompletableFuture<>();

        document.redactions().apply(List.of(), false, out, listener(result, risks -> false), report -> {});

        assertThat(await(result)).isEqualTo("saved");
        assertThat(Qpdf.everythingIn(out))
                .doesNotContain("Quillfeather", "/Redact", "420 765")
                .contains("(address)");
        assertThat(Reader.MUPDF.draw(out, "").getRGB(880, 134)).isEqualTo(TestPdf.BLACK);
        assertThat(Programs.say("pdftotext", out, "-")).contains("Stays");
    }

    @Test
    void theOtherHalfOfASplitSpreadKeepsNothingOfAMarkedPage() throws Exception {
        open(
                RawPdf.withPages("", "/Contents 6 0 R/CropBox[0 0 297 842]", "/Contents 6 0 R/CropBox[297 0 595 842]")
                        .stream("", "BT /F 12 Tf 72 760 Td (Quillfeather) Tj 300 0 Td (Facing) Tj ET")
                        .save(folder.resolve("spread.pdf")),
                "");
        put(mark(MarkKinds.REDACTION, Figure.along(List.of(new Area(0.1, 0.05, 0.9, 0.15).corners()), 0), ""));
        Path out = folder.resolve("out.pdf");
        CompletableFuture<String> result = new CompletableFuture<>();

        document.redactions().apply(List.of(), false, out, listener(result, risks -> false), report -> {});

        assertThat(await(result)).isEqualTo("saved");
        assertThat(Qpdf.everythingIn(out)).doesNotContain("Quillfeather");
        assertThat(Programs.say("pdftotext", out, "-").strip()).isEqualTo("Facing");
    }

    private EditedOutline outline() throws Exception {
        awaitThat(() -> document.outline().forEditing().isPresent());
        return document.outline().forEditing().orElseThrow();
    }

    private List<String> shown() throws Exception {
        return outline().outline().entries().stream()
                .map(entry -> " ".repeat(entry.depth()) + entry.title() + " "
                        + Pages.numberAt(entry.positionIn(document.pages()).orElseThrow()))
                .toList();
    }
}
