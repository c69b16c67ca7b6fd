package dev.riffle.document;

import static dev.riffle.testing.Conditions.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import dev.riffle.document.recovery.Journal;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Milestone;
import dev.riffle.model.ContentEdits;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageKey;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Words;
import dev.riffle.model.edit.Bookmark;
import dev.riffle.model.edit.Bookmarks;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.edit.History;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.edit.Protection;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.PngFile;
import dev.riffle.model.mark.Style;
import dev.riffle.model.measure.Scale;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.RandomEdits;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Closing a document without an answer leaves its journal, as a kill does. {@link KilledWindowTest} really kills. */
class RecoveryTest extends SavingFixture {
    @Test
    void editsComeBackWithTheirHistoryAndTheirInsertedFiles() throws Exception {
        Path file = open(new TestPdf().coloured(5).frontMatter(2));
        Path guest = new TestPdf().coloured(2).save(folder.resolve("guest.pdf"));
        delete(0);
        insert(guest, "", 1);
        document.edit(new Edit.Turn(Positions.of(1, 3), Rotation.LEFT));
        move(4, 0);
        document.undo();
        History history = document.workingCopy().history();
        close();
        Files.delete(guest);
        assertThat(journals().waiting()).containsExactly(file.toRealPath());

        open(file, "");

        assertThat(document.workingCopy().history()).isEqualTo(history);
        assertThat(document.pages().nameAt(1)).isEqualTo("guest-1");
        assertThat(save(file)).isEqualTo("saved");
        assertThat(pagesIn(file)).isEqualTo(6);
        awaitNoJournal();
    }

    @Test
    void looksForWaitingEditsDoNotHideThemFromEachOther() throws Exception {
        Path file = open(new TestPdf().coloured(2));
        delete(0);
        close();

        Supplier<List<List<Path>>> looks = () ->
                Stream.generate(journals()::waiting).limit(2000).distinct().toList();

        CompletableFuture<List<List<Path>>> others = CompletableFuture.supplyAsync(looks);

        assertThat(looks.get()).containsExactly(List.of(file.toRealPath())).isEqualTo(others.get());
    }

    @Test
    void anotherProcessThatLooksForWaitingEditsDoesNotKeepThemFromComingBack() throws Exception {
        Path file = open(new TestPdf().coloured(3));
        delete(0);
        close();
        Process looking = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Looking.class.getName(),
                        journalFiles("lock").get(0).toString())
                .start();
        OutputStream untilClosed = looking.getOutputStream();
        try (untilClosed) {
            assertThat(looking.getInputStream().read()).isNotNegative();
            assertThat(journals().waiting()).hasSize(1);
            document = Document.open(file, journals(), loop);
            eventually(() -> assertThat(
                            Thread.getAllStackTraces().values().stream().flatMap(Stream::of))
                    .anyMatch(frame -> frame.getMethodName().equals("claimFor")));
        }

        await(Conditions.reaching(document, Milestone.TRIED));
        assertThat(document.pages().count()).isEqualTo(2);
        assertThat(looking.waitFor()).isZero();
    }

    /** Takes the lock of a process that looks at a journal, says so, and keeps it until its input ends. */
    static final class Looking {
        public static void main(String[] arguments) throws IOException {
            try (FileChannel lock = FileChannel.open(Path.of(arguments[0]))) {
                System.out.println(lock.lock(0, Long.MAX_VALUE, true));
                System.in.readAllBytes();
            }
        }
    }

    @Test
    void editsAfterASaveComeBackAndSoDoesUndoPastIt() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        delete(0);
        assertThat(save(file)).isEqualTo("saved");
        delete(0);

        open(file, "");

        assertThat(document.pages().count()).isEqualTo(3);
        document.undo();
        assertThat(document.hasUnsavedEdits()).isFalse();
        document.undo();
        assertThat(save(file)).isEqualTo("saved");
        assertThat(pagesIn(file)).isEqualTo(5);
    }

    @Test
    void anEditDuringSaveAsWaitsUnderTheNewName() throws Exception {
        open(new TestPdf().coloured(5));
        Path other = folder.toRealPath().resolve("other.pdf");
        delete(0);
        CompletableFuture<String> saving = startSaving(other, risks -> false);
        delete(0);
        await(saving);
        close();

        assertThat(journals().waiting()).containsExactly(other);
    }

    @Test
    void editsToAFileThatHasChangedAreSavedUnderAnotherNameAndNeverOverItUnasked() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        delete(0);
        close();
        new TestPdf().coloured(9).save(file);

        open(file, "");

        assertThat(save(file)).isEqualTo("refused");
        document.undo();
        document.redo();
        assertThat(save(folder.resolve("other.pdf"))).isEqualTo("saved");
        assertThat(List.of(pagesIn(file), pagesIn(folder.resolve("other.pdf")))).containsExactly(9, 4);
        awaitNoJournal();
    }

    @Test
    void discardingShowsTheFileAsItIsNowAndRemovesTheJournal() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        delete(0);
        close();
        new TestPdf().coloured(9).save(file);
        open(file, "");

        document.discardEdits();

        awaitThat(() -> document.pages().count() == 9);
        awaitNoJournal();
    }

    @Test
    void undoingEverythingRemovesTheJournalAndRedoingBringsItBack() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        delete(0);
        awaitThat(() -> !journalFiles("edits.log").isEmpty());

        document.undo();
        awaitNoJournal();
        document.redo();

        open(file, "");
        assertThat(document.pages().count()).isEqualTo(4);
    }

    @Test
    void editsThatWereUndoneOutlastAnyChangeOnDiskUntilTheUserReloads() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        delete(0);
        document.undo();

        new TestPdf().coloured(9).save(file);
        awaitThat(document.reloader()::isStale);

        assertThat(document.workingCopy().history().canRedo()).isTrue();
        document.resumeAll();
        awaitThat(() -> document.pages().count() == 9);
    }

    @Test
    void aFileWhoseInsertIsOutOfTheHistoryIsNeitherKeptNorAskedFor() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        delete(0);
        insert(new TestPdf().coloured(1).locked("barley").save(folder.resolve("guest.pdf")), "barley", 0);
        awaitThat(() -> !journalFiles("source-1.pdf").isEmpty());
        document.undo();
        delete(0);

        open(file, "");

        assertThat(document.pages().count()).isEqualTo(3);
        assertThat(journalFiles("source-1.pdf")).isEmpty();
    }

    @Test
    void aNewTimeAloneIsNoChangeEvenAfterASave() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        delete(0);
        assertThat(save(file)).isEqualTo("saved");
        delete(0);
        close();
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        open(file, "");

        assertThat(document.workingCopy().saved().stamp()).isPresent();
        Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
        assertThat(save(file)).isEqualTo("saved");
    }

    @Test
    void aJournalThatIsInUseIsNeitherListedNorTaken() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        delete(0);
        awaitThat(() -> !journalFiles("edits.log").isEmpty());

        Document second = Document.open(file, journals(), loop);
        await(Conditions.reaching(second, Milestone.TRIED));

        assertThat(second.pages().count()).isEqualTo(5);
        assertThat(journals().waiting()).isEmpty();
        await(second.close());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aJournalIsItsOwnersAlone() throws Exception {
        open(new TestPdf().coloured(5));
        delete(0);
        close();

        try (Stream<Path> all = Files.walk(folder.resolve("recovery"))) {
            assertThat(all)
                    .hasSize(5)
                    .allSatisfy(path -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                            .endsWith("------"));
        }
    }

    @Test
    void nothingOfAnEncryptedFileIsInTheClearAndEachPasswordIsAskedFor() throws Exception {
        Path file = new TestPdf().text("SECRET").text().locked("sesame").save(folder.resolve("locked.pdf"));
        open(file, "sesame");
        delete(1);
        insert(new TestPdf().text("SECRET").locked("barley").save(folder.resolve("guest.pdf")), "barley", 0);
        close();
        try (Stream<Path> all = Files.walk(folder.resolve("recovery"))) {
            assertThat(all.filter(Files::isRegularFile))
                    .hasSize(4)
                    .allSatisfy(path -> assertThat(Files.readString(path, ISO_8859_1))
                            .doesNotContain("SECRET", "sesame", "barley", "delete", "guest"));
        }

        startOpening(file);
        assertThat(document.state()).isEqualTo(new DocumentState.NeedsPassword("locked.pdf", false, true));
        unlock("wrong");
        assertThat(document.state()).isEqualTo(new DocumentState.NeedsPassword("locked.pdf", true, true));
        unlock("sesame");
        assertThat(document.state()).isEqualTo(new DocumentState.NeedsPassword("guest.pdf", false, true));
        unlock("barley");

        assertThat(document.workingCopy().history().done()).isEqualTo(2);
    }

    @Test
    void aJournalThatCannotBeUsedIsSaidToBeSoAndKeptUntilItIsDiscarded() throws Exception {
        Path file = open(new TestPdf().coloured(5));
        delete(0);
        close();
        Files.delete(journalFiles("source-0.pdf").get(0));
        new TestPdf().coloured(9).save(file);

        document = Document.open(file, journals(), loop);

        assertThat(awaitNext(Journal.Unrecoverable.class, lost -> true).reason())
                .contains("document.pdf as it was");
        assertThat(document.pages().count()).isEqualTo(9);
        assertThat(journals().waiting()).hasSize(1);
        document.journal().discardUnrecoverable();
        awaitNoJournal();
    }

    @Test
    void editsThatCannotBeWrittenDownAreSaidToBeSoUntilTheyCan() throws Exception {
        open(new TestPdf().coloured(5));
        Path inTheWay = Files.createFile(folder.resolve("recovery"));

        delete(0);
        awaitNext(Journal.Trouble.class, trouble -> trouble.reason().isPresent());
        Files.delete(inTheWay);
        delete(0);

        awaitNext(Journal.Trouble.class, trouble -> trouble.reason().isEmpty());
    }

    /** The text is what the first release wrote. It must open for ever. */
    @Test
    void format1Opens() throws Exception {
        Path file = new TestPdf().coloured(4).save(folder.toRealPath().resolve("a.pdf"));
        writeJournal(file, """
{"version":1,"file":%s}
{"record":"source","number":0,"name":"a.pdf","path":"/gone/a.pdf","pages":4,"size":1,"modified":"2027-01-01T09:30:00.5Z"}
{"record":"source","number":1,"name":"b.pdf","path":"/gone/b.pdf","pages":4,"size":1,"modified":"2027-01-01T09:30:00Z"}
{"record":"saved","steps":0,"size":1,"modified":"2027-01-01T09:30:00.5Z"}
{"record":"edit","step":1,"edit":{"kind":"delete","pages":"1,3-4"}}
{"record":"edit","step":2,"edit":{"kind":"insert","source":1,"count":4,"labelPrefix":"b-","after":1}}
{"record":"edit","step":3,"edit":{"kind":"turn","pages":"1","degrees":270}}
{"record":"edit","step":4,"edit":{"kind":"move","pages":"5","after":0}}
{"record":"edit","step":5,"edit":{"kind":"delete","pages":"1"}}
{"record":"done","steps":4}
""");

        open(file, "");

        assertThat(RandomEdits.listOf(document.pages()))
                .extracting(page -> page.label() + " " + page.id().index() + " " + page.rotation())
                .containsExactly("b-4 3 NONE", " 1 LEFT", "b-1 0 NONE", "b-2 1 NONE", "b-3 2 NONE");
    }

    @Test
    void format2Opens() throws Exception {
        Path file = new TestPdf().coloured(4).save(folder.toRealPath().resolve("a.pdf"));
        writeJournal(file, """
{"version":2,"file":%s}
{"record":"source","number":0,"name":"a.pdf","path":"/a.pdf","pages":4,"size":1,"modified":"2027-01-01T09:30:00Z"}
{"record":"saved","steps":0}
{"record":"edit","step":1,"edit":{"kind":"annotate","changes":[{"source":0,"page":2,"removed":[3],"values":{"name":["Łucja"]},"marks":[{"id":5000000000,"kind":"strike_out","box":[0,0,1,0.5],"paths":[[[0,0],[1,0.5]]],"size":2,"degrees":90,"colour":"#00ff80","text":"Why?","author":"A reader","time":"2027-01-01T09:31:00Z","parent":1,"quote":"this","picture":"AQI="}]}]}}""");

        open(file, "");

        Figure figure = new Figure(
                new Area(0, 0, 1, 0.5), List.of(List.of(new Point(0, 0), new Point(1, 0.5))), 2, Rotation.RIGHT);
        Comment comment =
                new Comment("Why?", "A reader", Optional.of(Instant.parse("2027-01-01T09:31:00Z")), OptionalLong.of(1));
        Mark mark = new Mark(
                5_000_000_000L,
                MarkKinds.STRIKE_OUT,
                figure,
                0x00FF80,
                comment,
                "this",
                Optional.of(new PngFile(new byte[] {1, 2})),
                Style.PLAIN);
        assertThat(document.workingCopy().draft().edits())
                .isEqualTo(Map.of(
                        new PageKey(0, 1),
                        new PageEdits(List.of(mark), List.of(3L), List.of(new FieldValue("name", List.of("Łucja"))))));
    }

    @Test
    void format3Opens() throws Exception {
        Path file = new TestPdf().coloured(4).save(folder.toRealPath().resolve("a.pdf"));
        writeJournal(file, """
{"version":3,"file":%s}
{"record":"source","number":0,"name":"a.pdf","path":"/a.pdf","pages":4,"size":1,"modified":"2027-01-01T09:30:00Z"}
{"record":"source","number":1,"name":"b.pdf","path":"/b.pdf","pages":4,"size":1,"modified":"2027-01-01T09:30:00Z"}
{"record":"saved","steps":0}
{"record":"edit","step":1,"edit":{"kind":"insert","source":1,"count":4,"labelPrefix":"","title":"b","after":4}}
{"record":"edit","step":2,"edit":{"kind":"bookmarks","sources":[0,1],"after":0,"removed":0,"inserted":[{"depth":0,"title":"b","open":true,"source":1},{"depth":1,"open":false,"source":1,"entry":2},{"depth":0,"title":"New","open":false,"source":0,"page":3,"y":500}]}}
{"record":"edit","step":3,"edit":{"kind":"number","relabelled":true,"prefix":"A","first":7,"digits":3,"suffix":"z","place":"top_centre","size":9}}
{"record":"edit","step":4,"edit":{"kind":"annotate","changes":[{"source":0,"page":1,"removed":[],"values":{},"marks":[],"words":"Łucja\\n","boxes":[0,2500,5000,10000,1]}]}}""");

        open(file, "");

        Draft draft = document.workingCopy().draft();
        assertThat(draft.bookmarks())
                .isEqualTo(new Bookmarks(
                        Map.of(1, "b"),
                        Set.of(0, 1),
                        List.of(
                                new Bookmark(0, Optional.of("b"), true, new Bookmark.Start(1)),
                                new Bookmark(1, Optional.empty(), false, new Bookmark.Own(1, 2)),
                                new Bookmark(
                                        0,
                                        Optional.of("New"),
                                        false,
                                        new Bookmark.Place(0, 2, OptionalDouble.empty(), OptionalDouble.of(500))))));
        assertThat(draft.numbering())
                .isEqualTo(new Numbering(
                        true, Optional.of(new Numbering.Stamps("A", 7, 3, "z", PageStamp.Place.TOP_CENTRE, 9))));
        assertThat(draft.editsOf(new PageKey(0, 0)).words().orElseThrow().list())
                .containsExactly(new Words.Word("Łucja", new Quad(0, 1, 0, -0.75, 0.5, 0), "\n"));
    }

    @Test
    void format4Opens() throws Exception {
        Path file = new TestPdf().coloured(4).save(folder.toRealPath().resolve("a.pdf"));
        writeJournal(file, """
                {"version":4,"file":%s}
                {"record":"source","number":0,"name":"a.pdf","path":"/elsewhere/a.pdf","pages":4,"size":1,"modified":"2027-01-01T09:30:00Z"}
                {"record":"saved","steps":0}
                {"record":"edit","step":1,"edit":{"kind":"annotate","changes":[{"source":0,"page":1,"marks":[],"removed":[],"values":{},"words":"Łucja\\t","quads":[0,2500,5000,625,-625,1250],"replacing":true}]}}""");

        open(file, "");

        Words words = document.workingCopy()
                .draft()
                .editsOf(new PageKey(0, 0))
                .words()
                .orElseThrow();
        assertThat(words.list())
                .containsExactly(new Words.Word("Łucja", new Quad(0, 0.25, 0.5, 0.0625, -0.0625, 0.125), "\t"));
        assertThat(words.replacesLayer()).isTrue();
    }

    @Test
    void format5Opens() throws Exception {
        Path file = new TestPdf().coloured(4).save(folder.toRealPath().resolve("a.pdf"));
        writeJournal(file, """
                {"version":5,"file":%s}
                {"record":"source","number":0,"name":"a.pdf","path":"/elsewhere/a.pdf","pages":4,"size":1,"modified":"2027-01-01T09:30:00Z"}
                {"record":"saved","steps":0}
                {"record":"edit","step":1,"edit":{"kind":"annotate","changes":[{"source":0,"page":1,"removed":[],"values":{},"marks":[{"id":4294967296,"kind":"cloud","box":[0.1,0.2,0.3,0.4],"paths":[],"size":2,"degrees":0,"colour":"#ff0000","text":"","author":"","quote":"","style":{"opacity":0.5,"fill":"#00ff00","dashes":[4,2],"ends":["None","Square"],"border":1,"alignment":2,"name":"Final"}}]}]}}""");

        open(file, "");

        Mark mark = document.workingCopy()
                .draft()
                .editsOf(new PageKey(0, 0))
                .marks()
                .get(0);
        assertThat(mark.kind().name()).isEqualTo("cloud");
        assertThat(mark.style())
                .isEqualTo(new Style(
                        0.5,
                        OptionalInt.of(0x00FF00),
                        List.of(4.0, 2.0),
                        List.of("None", "Square"),
                        1,
                        2,
                        "Final",
                        Optional.empty()));
    }

    @Test
    void format8Opens() throws Exception {
        Path file = new TestPdf().coloured(1).save(folder.toRealPath().resolve("a.pdf"));
        writeJournal(file, """
                {"version":8,"file":%s}
                {"record":"source","number":0,"name":"a.pdf","path":"/elsewhere/a.pdf","pages":1,"size":1,"modified":"2027-01-01T09:30:00Z"}
                {"record":"saved","steps":0}
                {"record":"edit","step":1,"edit":{"kind":"annotate","changes":[{"source":0,"page":1,"removed":[],"values":{},"marks":[\
                {"id":4294967296,"kind":"length","box":[0,0.5,1,0.5],"paths":[[[0,0.5],[1,0.5]]],"size":1,"degrees":0,"colour":"#ff0000","text":"5 m","author":"","quote":"",\
                "style":{"opacity":1,"dashes":[],"ends":[],"border":0,"alignment":0,"name":"","unitsPerPoint":0.25,"unit":"m"}},\
                {"id":4294967297,"kind":"callout","box":[0,0,0.2,0.1],"paths":[[[0.5,0.5]]],"size":11,"degrees":0,"colour":"#ff0000","text":"Here","author":"","quote":""}]}]}}""");

        open(file, "");

        List<Mark> marks =
                document.workingCopy().editsOf(document.pages().get(0).id()).marks();
        assertThat(marks).map(mark -> mark.kind().title()).containsExactly("Length", "Callout");
        assertThat(marks.get(0).style().scale()).contains(new Scale(0.25, "m", Scale.Origin.FILE));
    }

    @Test
    void format7Opens() throws Exception {
        Path file = new TestPdf().coloured(4).save(folder.toRealPath().resolve("a.pdf"));
        writeJournal(file, """
                {"version":7,"file":%s}
                {"record":"source","number":0,"name":"a.pdf","path":"/elsewhere/a.pdf","pages":4,"size":1,"modified":"2027-01-01T09:30:00Z"}
                {"record":"saved","steps":0}
                {"record":"edit","step":1,"edit":{"kind":"all","edits":[{"kind":"reverse","pages":"1-4"},{"kind":"interleave","pages":"1-4","lastBackFirst":true}]}}
                {"record":"edit","step":2,"edit":{"kind":"crop","changes":[{"source":0,"page":1,"box":[0,0.25,0.5,1]}]}}
                {"record":"edit","step":3,"edit":{"kind":"upright","changes":[{"source":0,"page":1,"degrees":180,"tilt":-1.5}]}}
                {"record":"edit","step":4,"edit":{"kind":"annotate","changes":[{"source":0,"page":1,"removed":[],"marks":[],"values":{},"losesStamps":true}]}}
                {"record":"edit","step":5,"edit":{"kind":"properties","withoutMetadata":true,"tags":{"title":"T"},"password":"set"}}
                {"record":"edit","step":6,"edit":{"kind":"index","source":0,"sheets":[{"width":612,"height":792,"levels":2,"first":true,"lines":[{"source":0,"page":3,"depth":1,"title":"Claim","number":"B-3"}]}]}}
                {"record":"done","steps":5}""");

        open(file, "");

        Draft draft = document.workingCopy().draft();
        assertThat(document.pages().stream().map(page -> page.id().index())).containsExactly(3, 0, 2, 1);
        Page changed = document.pages().get(1);
        assertThat(changed.crop()).isEqualTo(new Area(0, 0.25, 0.5, 1));
        assertThat(changed.rotation()).isEqualTo(Rotation.HALF);
        assertThat(changed.edits().content())
                .isEqualTo(new ContentEdits(Optional.empty(), Optional.empty(), Optional.empty(), true, -1.5));
        assertThat(draft.properties())
                .isEqualTo(new FileProperties(
                        true, Map.of(DocumentInfo.Tag.TITLE, "T"), new Protection(Protection.Change.SET, "")));
        assertThat(document.workingCopy().history().steps().get(5).edit())
                .isEqualTo(new Edit.SetIndex(
                        0,
                        List.of(new IndexSheet(
                                PageSize.LETTER,
                                2,
                                true,
                                List.of(new IndexSheet.Line(1, "Claim", "B-3", new PageKey(0, 2)))))));
    }

    @Test
    void format6Opens() throws Exception {
        Path file = new TestPdf().coloured(4).save(folder.toRealPath().resolve("a.pdf"));
        writeJournal(file, """
                {"version":6,"file":%s}
                {"record":"source","number":0,"name":"a.pdf","path":"/elsewhere/a.pdf","pages":4,"size":1,"modified":"2027-01-01T09:30:00Z"}
                {"record":"saved","steps":0}
                {"record":"edit","step":1,"edit":{"kind":"annotate","changes":[{"source":0,"page":1,"removed":[],"marks":[],"values":{"a":{"items":["15"],"chosen":[0],"shown":"L","status":"UNCALCULATED","properties":{"displays":["NO_PRINT"],"readOnly":true,"required":false,"textColour":[0.5],"fillColour":[],"borderColour":[1,0,0],"options":[["15","Large"]]}}}}]}}""");

        open(file, "");

        assertThat(document.workingCopy().draft().editsOf(new PageKey(0, 0)).values())
                .containsExactly(new FieldValue(
                        "a",
                        List.of("15"),
                        List.of(0),
                        Optional.of("L"),
                        Optional.of(new FieldProperties(
                                List.of(FieldProperties.Display.NO_PRINT),
                                true,
                                false,
                                List.of(0.5),
                                List.of(),
                                List.of(1.0, 0.0, 0.0),
                                List.of(new FieldProperties.Option("15", "Large")))),
                        FieldValue.Status.UNCALCULATED));
    }

    @Test
    void theJournalOfALaterReleaseIsLeftAlone() throws Exception {
        Path file = new TestPdf().coloured(4).save(folder.toRealPath().resolve("a.pdf"));
        writeJournal(file, "{\"version\":99,\"file\":%s}\nanything");

        document = Document.open(file, journals(), loop);

        assertThat(awaitNext(Journal.Unrecoverable.class, lost -> true).reason())
                .contains("a later release");
        assertThat(journalFiles("edits.log")).hasSize(1);
    }

    private void writeJournal(Path file, String lines) throws IOException {
        Path journal = Files.createDirectories(folder.resolve("recovery/any"));
        Files.createFile(journal.resolve("lock"));
        Files.copy(file, journal.resolve("source-0.pdf"));
        Files.copy(file, journal.resolve("source-1.pdf"));
        Files.write(
                journal.resolve("edits.log"),
                lines.formatted(new JsonPrimitive(file.toString()))
                        .lines()
                        .map(line -> {
                            CRC32 checksum = new CRC32();
                            checksum.update(line.getBytes(UTF_8));
                            return "%08x %s".formatted(checksum.getValue(), line);
                        })
                        .toList());
    }

    private void awaitNoJournal() throws Exception {
        awaitThat(() -> journalFiles("").isEmpty());
    }
}
