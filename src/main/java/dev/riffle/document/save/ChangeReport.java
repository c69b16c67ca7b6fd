package dev.riffle.document.save;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.compare.ComparedPages;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateCopies;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.formats.PlainPdf;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.model.ContentEdits;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Fault;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.Paper;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Target;
import dev.riffle.model.Tile;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.compare.ChangeList;
import dev.riffle.model.compare.ReportPages;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.edit.Protection;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Mark;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.Open;
import dev.riffle.system.Links;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Writes a report of a comparison: a linked list of the changes, and a picture of each changed sheet's overlay with the user's new marks
 * on it. It runs on a worker.
 */
final class ChangeReport implements Attempt {
    private static final double PIXELS_PER_POINT = 200 / PageSize.POINTS_PER_INCH;
    private static final int LONGEST_SIDE = 4800;

    private final WorkingCopy snapshot;
    private final ComparedPages compared;
    private final ChangeList changes;
    private final List<ChangeList.Entry> sheets;
    private final List<IndexSheet> list;
    private final String title;
    private final Path target;
    private final boolean isOpenToAll;
    private final PageStages stages;

    ChangeReport(
            WorkingCopy snapshot,
            ComparedPages compared,
            ChangeList changes,
            Path target,
            boolean isOpenToAll,
            PageStages stages) {
        this.isOpenToAll = isOpenToAll;
        this.snapshot = snapshot;
        this.compared = compared;
        this.changes = changes;
        this.target = target;
        this.stages = stages;
        String name = OpenFile.nameOf(snapshot.saved().path());
        title = "Changes to " + name;
        sheets = changes.entries().stream()
                .filter(ChangeList.Entry::isWorthSeeing)
                .toList();
        list = ReportPages.listOf(
                compared.earlierName(), name, changes, sheets, Paper.usualHere().size());
    }

    int pageCount() {
        return list.size() + sheets.size();
    }

    @Override
    public Result run(Engine engine, Supervision terms) throws IOException, PdfException {
        Path resolved = Links.resolved(target);
        for (Path input : Stream.concat(
                        Stream.of(snapshot.saved().path()),
                        compared.earlier().sources().stream().map(Source::file))
                .toList()) {
            if (Links.resolved(input).equals(resolved)) {
                throw new IOException("a report cannot replace a version that it compares");
            }
        }
        Path scratch = PrivateCopies.requireScratch(0);
        try (Replacement replacement = new Replacement(target)) {
            drawSheets(scratch, terms);
            try (Source pictures = Source.inPlace(scratch, "");
                    engine) {
                engine.write(
                        List.of(pictures), opened -> assemblyOf(opened.get(0)), Optional.of(replacement.part()), terms);
                try (Source written =
                        Source.inPlace(replacement.part(), protection().password())) {
                    if (OpenFile.pagesOf(written, engine, terms).count() != pageCount()) {
                        throw new PdfException(Fault.DAMAGED, "the report does not read back as planned");
                    }
                }
            }
            terms.token().throwIfCancelled();
            var unused = replacement.commit();
            return new Written(Optional.empty());
        } finally {
            PrivateCopies.remove(scratch);
        }
    }

    /** It asks nothing. */
    @Override
    public Attempt accepting(Asked asked) {
        return this;
    }

    @Override
    public void tell() {}

    /** The sheets as their files show them, and then blank pages for the list. */
    private void drawSheets(Path file, Supervision terms) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            PlainPdf pdf = new PlainPdf(out);
            List<Page> pages = sheets.stream().map(this::pageOf).toList();
            Map<PageId, Integer> indexes = new HashMap<>();
            pages.forEach(page -> indexes.put(page.id(), indexes.size()));
            var unused = stages.run(
                    "Drawing the changes",
                    Rank.BULK,
                    compared.both()::sourceOf,
                    pages,
                    page -> (engine, ownTerms) -> {
                        int index = requireNonNull(indexes.get(page.id()));
                        PageSize size = page.sizeInFile();
                        Raster raster = Raster.of(
                                page.bare(), Math.min(PIXELS_PER_POINT, size.scaleToFit(LONGEST_SIDE, LONGEST_SIDE)));
                        int[] argb = compared.draw(
                                        compared.overlayOf(
                                                page.id(), sheets.get(index).changes()),
                                        new Tile(raster, raster.bounds()),
                                        engine,
                                        ownTerms)
                                .argb();
                        int width = raster.width();
                        return pdf.add(
                                index,
                                size,
                                Rotation.NONE,
                                PlainPdf.Picture.deflated(
                                        width,
                                        raster.height(),
                                        false,
                                        y -> Arrays.copyOfRange(argb, y * width, (y + 1) * width)),
                                size);
                    },
                    terms);
            for (int at = 0; at < list.size(); at++) {
                pdf.addBlank(sheets.size() + at, list.get(at).paper());
            }
            pdf.finish();
        }
    }

    private Assemble assemblyOf(Open pictures) {
        SortedMap<Integer, PageEdits> edits = new TreeMap<>();
        List<Assemble.Slot> slots = new ArrayList<>();
        List<Assemble.Link> links = new ArrayList<>();
        List<Assemble.Heading> outline = new ArrayList<>(List.of(headingOf(changes.summary(), sheets.size())));
        for (IndexSheet sheet : list) {
            List<Area> areas = sheet.areas();
            for (int line = 0; line < areas.size(); line++) {
                PageKey to = sheet.lines().get(line).target();
                if (!to.equals(ReportPages.NOWHERE)) {
                    links.add(new Assemble.Link(slots.size(), areas.get(line), list.size() + to.index()));
                }
            }
            edits.put(sheets.size() + slots.size(), PageEdits.of(ContentEdits.listing(sheet)));
            slots.add(new Assemble.Slot(0, sheets.size() + slots.size(), Rotation.NONE));
        }
        for (int at = 0; at < sheets.size(); at++) {
            Page page = pageOf(sheets.get(at));
            edits.put(
                    at,
                    PageEdits.putting(
                            Stream.concat(ReportPages.framesOf(sheets.get(at), page).stream(), newMarksOn(page.id()))
                                    .toList()));
            slots.add(new Assemble.Slot(0, at, page.rotation()));
            outline.add(headingOf(sheets.get(at).describe(), at));
        }
        return new Assemble(
                List.of(new Assemble.Input(pictures, pageCount(), "", new FileEdits(edits))),
                slots,
                Optional.of(outline),
                links,
                false,
                new FileProperties(false, Map.of(DocumentInfo.Tag.TITLE, title), protection()),
                Assemble.Purpose.COPY);
    }

    private static Assemble.Heading headingOf(String title, int index) {
        return new Assemble.Heading(
                0,
                false,
                0,
                -1,
                Optional.of(title),
                Optional.of(
                        new Target.Destination(new PageId(0, index), OptionalDouble.empty(), OptionalDouble.empty())));
    }

    /** The file's own marks are in the picture, so replies to those are left out. */
    private Stream<Mark> newMarksOn(PageId page) {
        return Discussion.among(
                        page,
                        snapshot.editsOf(page).marks().stream()
                                .filter(Mark::isNew)
                                .toList())
                .stream()
                .flatMap(discussion -> Stream.concat(Stream.of(discussion.mark()), discussion.replies().stream()));
    }

    private Page pageOf(ChangeList.Entry entry) {
        return snapshot.contents()
                .pages()
                .withId(entry.page())
                .orElseGet(
                        () -> compared.overlayOf(entry.page(), Optional.empty()).page());
    }

    /** It shows both versions, so it has the later one's password, or else the earlier one's. */
    private Protection protection() {
        return Stream.concat(
                        Stream.of(snapshot.passwordOfCopy()),
                        compared.earlier().sources().stream().map(Source::password))
                .filter(password -> !password.isEmpty() && !isOpenToAll)
                .findFirst()
                .map(password -> new Protection(Protection.Change.SET, password))
                .orElse(Protection.AS_IT_IS);
    }
}
