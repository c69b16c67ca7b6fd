package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Corpus;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FindCommandTest extends CommandFixture {
    static Stream<Arguments> searches() throws IOException {
        return Corpus.rows("searches.tsv");
    }

    @EnabledIf(Corpus.IS_PRESENT)
    @ParameterizedTest(name = "{1} in {0}")
    @MethodSource("searches")
    void findsWhatTheCorpusLists(String name, String query, int hits) {
        assertThat(riffle("find", Corpus.file(name), query).out().lines()).hasSize(hits);
    }

    @Test
    void hitsComeInOrderWithTheirLabelAndContext() throws Exception {
        Path file = save(
                new TestPdf()
                        .text("An exam-", "ple here")
                        .coloured(40)
                        .text("Examples too")
                        .frontMatter(1),
                "a.pdf");

        assertThat(riffle("find", file, "example").out().lines())
                .containsExactly("1\ti\tAn example here", "42\t41\tExamples too");
        assertThat(riffle("find", file, "example", "--words").out().lines()).hasSize(1);
        assertThat(riffle("find", file, "Example", "--case").out().lines()).hasSize(1);
    }

    @Test
    void aQueryPastTheLimitIsRefused() throws Exception {
        Path file = save(new TestPdf().text("here"), "a.pdf");

        assertThat(riffle("find", file, "a".repeat(1000)).status()).isEqualTo(1);
        assertThat(riffle("find", file, "a".repeat(1001)))
                .matches(result -> result.status() == 2 && result.err().contains("at most 1000 characters"));
    }

    @Test
    void theStatusIsGreps() throws Exception {
        Path file = save(new TestPdf().text("here").coloured(2), "a.pdf");

        assertThat(riffle("find", file, "here").status()).isZero();
        assertThat(riffle("find", file, "absent"))
                .matches(result -> result.status() == 1 && result.err().contains("no text on 2 pages"));
        assertThat(riffle("find", file, " ").status()).isEqualTo(2);
        assertThat(riffle("find", folder.resolve("missing.pdf"), "here").status())
                .isEqualTo(2);
    }

    @Test
    void aPageThatCannotBeReadIsTroubleButLosesNoOtherHit() throws Exception {
        Result result = riffle("find", save(new TestPdf().hungry().text("here"), "a.pdf"), "here");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).startsWith("2\t2\there");
        assertThat(result.err()).contains("page 1: it ran out of memory");
    }

    @Test
    void aFolderIsSearchedInOrderAndABadOrLockedFileIsNamedAndSkipped() throws Exception {
        Path first = save(new TestPdf().coloured(30).text("Invoice 17"), "all/a.pdf");
        Path locked = save(new TestPdf().text("Invoice 18").locked("key"), "all/b.pdf");
        Path bad = Files.writeString(folder.resolve("all/c.pdf"), "not one");
        Path deep = save(new TestPdf().text("Invoice 19"), "all/more/d.PDF");
        Path named = save(new TestPdf().text("Invoice 20", "Invoice x"), "e.pdf");
        Files.writeString(folder.resolve("all/notes.txt"), "Invoice 21");

        Result result = riffle("find", folder.resolve("all"), named, "invoice \\d+", "--regex");

        assertThat(result.out().lines())
                .containsExactly(
                        first + "\t31\t31\tInvoice 17",
                        deep + "\t1\t1\tInvoice 19",
                        named + "\t1\t1\tInvoice 20 Invoice x");
        assertThat(result.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains(locked.toString(), "password"),
                        line -> assertThat(line).contains(bad.toString(), "not a PDF"));
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void aWrongExpressionIsWrongUsage() {
        Result result = riffle("find", "a.pdf", "[a", "--regex");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("missing closing ]");
    }

    @Test
    void aPhraseIsFoundAcrossAPageBreak() throws Exception {
        Path file = save(
                new TestPdf()
                        .text("seen by Orla Pen-")
                        .text("hallow today")
                        .text("Orla")
                        .text("Penhallow"),
                "broken.pdf");

        assertThat(riffle("find", file, "Orla Penhallow").out())
                .isEqualTo("1\t1\tseen by Orla Pen-hallow today\n3\t3\tOrla Penhallow\n");
    }
}
