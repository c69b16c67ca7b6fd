package dev.riffle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.model.Fault;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Priority;
import dev.riffle.protocol.ReadMarks;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.RenderTiles;
import dev.riffle.protocol.Reopen;
import dev.riffle.system.UserFolders;
import dev.riffle.system.WholeFiles;
import dev.riffle.testing.Engines;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EngineTest extends EngineFixture {
    @Test
    void aReopenedFileIsDrawnAndReadAsBefore() throws Exception {
        open(new TestPdf().coloured(2));
        Pixels before = render(1);
        assertThat(engine.call(source, new ReadMarks(pages.get(1).id()), unwatched()))
                .isEmpty();

        engine.call(source, new Reopen(), unwatched());

        assertThat(render(1)).usingRecursiveComparison().isEqualTo(before);
        assertThat(engine.call(source, new ReadMarks(pages.get(1).id()), unwatched()))
                .isEmpty();
    }

    @Test
    void aRenderThatCanPauseStopsWithoutAKill() throws Exception {
        open(new TestPdf().slowButPausable().coloured(1));
        List<ProcessHandle> before = Engines.alive();

        assertThatThrownBy(() -> renderUntilUnderWay(0, Supervision.by(token), partial -> cancel(Reason.SCROLLED_AWAY)))
                .isInstanceOf(CancellationException.class);

        assertThat(render(1).at(5, 5)).isEqualTo(TestPdf.colourOf(1));
        assertThat(Engines.alive()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(Reason.class)
    void aRenderThatCannotPauseIsKilledAndTheNextOneWorks(Reason reason) throws Exception {
        open(new TestPdf().endless().coloured(1));
        ProcessHandle stuck = Engines.alive().get(0);

        assertThatThrownBy(() -> renderUntilUnderWay(0, Supervision.by(token), partial -> cancel(reason)))
                .isInstanceOf(CancellationException.class);

        assertThat(stuck.isAlive()).isFalse();
        assertThat(render(1).at(5, 5)).isEqualTo(TestPdf.colourOf(1));
    }

    @Test
    void aSlowRenderShowsWhatItHasDrawnSoFar() throws Exception {
        open(new TestPdf().endless());
        List<Pixels> seen = new ArrayList<>();

        assertThatThrownBy(() -> renderUntilUnderWay(0, Supervision.by(token), partial -> {
                    seen.add(partial);
                    cancel(Reason.USER);
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(seen.get(0).at(5, 5)).isEqualTo(TestPdf.RED);
    }

    @Test
    void aCrashFailsThatCallAlone() throws Exception {
        open(new TestPdf().endless().coloured(1));

        assertFault(
                Fault.CRASHED,
                () -> renderUntilUnderWay(
                        0, unwatched(), partial -> Engines.alive().forEach(ProcessHandle::destroyForcibly)));

        assertThat(render(1).at(5, 5)).isEqualTo(TestPdf.colourOf(1));
    }

    @Test
    void whatPdfiumTakesToFindALatePageIsNoReasonToReplaceItsEngine() throws Exception {
        // Each of these dictionaries takes some 12 KiB once it is parsed.
        String[] entries =
                Collections.nCopies(25_000, "/Filler[" + "1 ".repeat(300) + "]").toArray(String[]::new);
        open(RawPdf.withPages("", entries).save(folder.resolve("long.pdf")), "");
        engine.close();
        engine.prepare(source, pages.get(24_990).id(), unwatched());
        List<ProcessHandle> first = Engines.alive();

        for (int position = 24_990; position < 25_000; position++) {
            engine.prepare(source, pages.get(position).id(), unwatched());
            render(position);
        }

        assertThat(engine.memoryBytes()).isGreaterThan(220L << 20);
        assertThat(Engines.alive()).isEqualTo(first);
    }

    @Test
    void anEngineThatHadAVeryLongFileIsReplacedBeforeItsCapFalls() throws Exception {
        open(new TestPdf().coloured(1));
        source.notePageCount(1_000_000);
        List<ProcessHandle> first = Engines.alive();

        open(new TestPdf().coloured(2));

        assertThat(first).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        assertThat(render(1).at(5, 5)).isEqualTo(TestPdf.colourOf(1));
    }

    @Test
    void onlyAFileThatIsReallyLongRaisesTheCapOnMemory() {
        assertThat(MemoryBudget.extraFor(30_000, 1L << 30)).isZero();
        assertThat(MemoryBudget.extraFor(1_000_000, 300L << 20)).isGreaterThan(2L << 30);
        assertThat(MemoryBudget.extraFor(1_000_000, 2000)).isLessThan(1L << 20);
    }

    @Test
    void anEngineThatDiedWhileIdleIsReplacedWithoutBlamingAPage() throws Exception {
        open(new TestPdf().coloured(1));
        ProcessHandle idle = Engines.alive().get(0);
        idle.destroyForcibly();
        idle.onExit().join();

        assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.colourOf(0));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFrozenEngineIsReplacedWithoutBlamingAPage() throws Exception {
        open(new TestPdf().coloured(1));
        ProcessHandle frozen = Engines.alive().get(0);
        new ProcessBuilder("sh", "-c", "kill -STOP " + frozen.pid()).start().waitFor();

        assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.colourOf(0));
        assertThat(frozen.isAlive()).isFalse();
    }

    @Test
    void dismissalKillsAnEngineInAnyCallAndStartsNoOther() throws Exception {
        CancelToken dismissal = new CancelToken();
        open(new TestPdf().endless());
        engine.close();
        RenderTiles endless = new RenderTiles(whole(0));

        try (Engine dismissed = new Engine(dismissal, Archive.DRAWING)) {
            assertThatThrownBy(() -> dismissed.call(
                            source, endless, unwatched(), partial -> dismissal.cancel(Reason.SHUTDOWN, "by the test")))
                    .isInstanceOf(CancellationException.class);

            assertThat(Engines.alive()).isEmpty();
        }
    }

    @Test
    void anEngineThatCannotStartIsNotStartedAgainAtOnce() throws Exception {
        Path file = new TestPdf().coloured(1).save(folder.resolve("a.pdf"));
        String javaHome = System.setProperty("java.home", folder.toString());
        try {
            Throwable first = org.assertj.core.api.Assertions.catchThrowable(() -> open(file, ""));

            assertThat(first).hasMessageStartingWith("the PDF engine could not start");
            assertThatThrownBy(() -> open(file, "")).isSameAs(first);
        } finally {
            System.setProperty("java.home", javaHome);
        }
    }

    @Test
    void aPageThatPassesTheMemoryCapFailsAlone() throws Exception {
        open(new TestPdf().hungry().coloured(1));

        assertFault(
                Fault.OUT_OF_MEMORY,
                () -> engine.call(
                        source, whole(0), new Supervision(token, new CancelToken(), 200L << 20, Priority.FULL)));

        assertThat(render(1).at(5, 5)).isEqualTo(TestPdf.colourOf(1));
    }

    @Test
    void aPasswordIsNeededAndIsPreparedAsTheStandardSays() throws Exception {
        Path file = new TestPdf().coloured(1).locked("fine").save(folder.resolve("locked.pdf"));

        assertFault(Fault.PASSWORD, () -> open(file, ""));
        assertFault(Fault.PASSWORD, () -> open(file, "wrong\u0007"));
        open(file, "\ufb01\u00adne");

        assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.colourOf(0));
    }

    @Test
    void theOriginalIsFreeToChangeWhileItsCopyIsRead() throws Exception {
        open(new TestPdf().coloured(3));
        Files.writeString(folder.resolve("test.pdf"), "half written");
        engine.close();

        assertThat(render(2).at(5, 5)).isEqualTo(TestPdf.colourOf(2));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanReachACopy() throws Exception {
        open(new TestPdf().coloured(1));

        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(Engines.privateCopies().get(0))))
                .isEqualTo("rwx------");
    }

    @Test
    void aLargeFileIsReadInPlaceAndNeverMixedWithItsNextVersion() throws Exception {
        Path file = new TestPdf().coloured(2).save(folder.resolve("大きい файл.pdf"));
        byte[] pdf = Files.readAllBytes(file);
        try (RandomAccessFile padded = new RandomAccessFile(file.toFile(), "rw")) {
            padded.seek(129L << 20);
            padded.write(pdf, pdf.length - 40, 40);
        }
        open(file, "");
        assertThat(Engines.privateCopies()).isEmpty();
        assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.colourOf(0));

        Files.write(file, pdf);

        assertFault(Fault.CHANGED, () -> render(1));
    }

    @Test
    void theCopiesAndTheHalfSavedFileOfADeadProcessAreSweptUp() throws Exception {
        open(new TestPdf().coloured(1));
        long dead = Engines.alive().get(0).pid();
        engine.close();
        Path orphan = Files.createDirectory(folder.resolve("riffle-copy-" + dead + "-1"));
        Path ours = Files.createDirectory(
                folder.resolve("riffle-copy-" + ProcessHandle.current().pid() + "-2"));
        Files.createFile(orphan.resolve("document.pdf"));

        Path numberInUse = Files.createDirectory(
                folder.resolve("riffle-copy-" + ProcessHandle.current().pid() + "-4"));
        Files.createFile(numberInUse.resolve("lock"));
        Path inAContainer = Files.createDirectory(folder.resolve("riffle-copy-" + dead + "-5"));
        FileChannel held = FileChannel.open(Files.createFile(inAContainer.resolve("lock")), StandardOpenOption.WRITE);
        held.lock();
        Path links = Files.createDirectory(folder.resolve("riffle-work-" + dead + "-3"));
        Path halfSaved = Files.createFile(WholeFiles.partBeside(folder.resolve("saved.pdf")));
        Files.createSymbolicLink(links.resolve("part"), halfSaved);
        Files.createSymbolicLink(links.resolve("other"), source.file());

        PrivateFolders.sweep(folder, Files.getOwner(ours));
        PrivateFolders.sweep(UserFolders.temporary(), Files.getOwner(ours));

        assertThat(List.of(orphan, numberInUse, links, halfSaved)).noneMatch(Files::exists);
        held.close();
        assertThat(List.of(inAContainer, source.file())).allMatch(Files::exists);
        assertThat(Engines.privateCopies()).hasSize(1);
        assertThat(ours).exists();
    }

    @Test
    void anEmbeddedPdfiumIsUnpackedOnceAndAgainIfItWasCutShort() throws Exception {
        Path unpacked = PdfiumFile.expandInto(folder);
        Path built = PdfiumFile.locate();
        Files.write(unpacked, new byte[9]);

        assertThat(PdfiumFile.expandInto(folder)).isEqualTo(unpacked);
        assertThat(Files.mismatch(unpacked, built)).isEqualTo(-1);
        assertThat(unpacked.getParent().toFile().list()).hasSize(1);
    }

    @Test
    void aMissingPdfiumIsNamedAsTheCause() throws Exception {
        String lib = System.setProperty("riffle.lib", folder.toString());
        try {
            assertFault(Fault.NO_ENGINE, () -> open(new TestPdf().coloured(1)));
        } finally {
            System.setProperty("riffle.lib", lib);
        }
    }

    private static void assertFault(Fault fault, org.assertj.core.api.ThrowableAssert.ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        PdfException.class,
                        failure -> assertThat(failure.fault()).isEqualTo(fault));
    }

    @Test
    void aBadRequestEndsTheEngineButLeavesThePrivateCopy() throws Exception {
        open(new TestPdf().coloured(1));

        assertThatThrownBy(() -> engine.call(source, new ReadText(Page.Content.of(new PageId(0, -1))), unwatched()))
                .isInstanceOf(PdfException.class);

        assertThat(render(0).at(9, 9)).isEqualTo(TestPdf.colourOf(0));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatIsReadInPlaceOutlastsATouchARenameAndANewFileUnderItsName() throws Exception {
        Path file = new TestPdf().filled(TestPdf.RED).saveLarge(folder.resolve("large.pdf"));
        open(file, "");

        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        Files.move(
                new TestPdf().filled(TestPdf.BLUE).save(folder.resolve("next.pdf")),
                file,
                StandardCopyOption.ATOMIC_MOVE);
        engine.close();

        assertThat(source.isCopy()).isFalse();
        assertThat(render(0).at(9, 9)).isEqualTo(TestPdf.RED);
    }

    @Test
    void onceSecuredItAlsoOutlastsBeingWrittenInto() throws Exception {
        Path file = new TestPdf().filled(TestPdf.RED).saveLarge(folder.resolve("large.pdf"));
        open(file, "");

        Path copy = source.secure(token);
        new TestPdf().filled(TestPdf.BLUE).save(file);

        assertThat(render(0).at(9, 9)).isEqualTo(TestPdf.RED);
        source.close();
        assertThat(copy).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCallInTheBackgroundYieldsToOtherProgramsAndTheNextOneNeedNot() throws Exception {
        open(new TestPdf().coloured(1));
        int own = nicenessOf(ProcessHandle.current()).get(0);
        assumeTrue(own < 19, "nothing can be nicer than this process");

        Pixels drawn = engine.call(source, whole(0), new Supervision(token, new CancelToken(), 1L << 30, Priority.IDLE))
                .get(0);

        assertThat(nicenessOf(Engines.alive().get(0)))
                .filteredOn(thread -> thread != own)
                .containsExactly(19);
        assertThat(render(0).argb()).isEqualTo(drawn.argb());
    }

    /** Of each of its threads. */
    private static List<Integer> nicenessOf(ProcessHandle process) throws IOException {
        Process ps = new ProcessBuilder("ps", "-L", "-o", "nice=", "-p", Long.toString(process.pid())).start();
        return ps.inputReader().lines().map(String::strip).map(Integer::valueOf).toList();
    }
}
