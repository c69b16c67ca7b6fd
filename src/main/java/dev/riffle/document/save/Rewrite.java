package dev.riffle.document.save;

import static java.util.Objects.requireNonNull;

import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateCopies;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Fault;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.Outline;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.Target;
import dev.riffle.model.edit.Bookmark;
import dev.riffle.model.edit.Bookmarks;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.EditedOutline;
import dev.riffle.model.edit.PagePlan;
import dev.riffle.model.geometry.Area;
import dev.riffle.protocol.Append;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.Assemble.Purpose;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.Print;
import dev.riffle.protocol.ReadOutline;
import dev.riffle.protocol.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Has an engine write a draft as a PDF, and then has the result checked. It runs on a worker. */
public final class Rewrite {
    private final Map<Integer, OpenFile> files;
    private final Map<Integer, Outline> knownOutlines;
    private final Draft draft;
    private final Purpose purpose;

    /** The numbers of the files that are needed. The first gives the new file its metadata and its encryption. */
    private final List<Integer> inputs;

    /** An outline that is not among the known ones is read if it is needed. Both maps are by the numbers of the files. */
    public Rewrite(Map<Integer, OpenFile> files, Map<Integer, Outline> knownOutlines, Draft draft, Purpose purpose) {
        this.knownOutlines = knownOutlines;
        this.files = files;
        this.draft = draft.stamped();
        this.purpose = purpose;
        this.inputs = Stream.concat(
                        purpose == Purpose.EXTRACT ? Stream.empty() : Stream.of(0),
                        draft.plan().runs().stream().map(PagePlan.Run::file))
                .distinct()
                .sorted()
                .toList();
    }

    /** From the bookmarks as the window lists them. Otherwise the file's own outline is only mended. */
    static boolean writesOutlineAfresh(int inputs, Draft draft) {
        return inputs > 1 || !draft.bookmarks().equals(Bookmarks.NONE);
    }

    /** Whether this writes only a copy, so that the document keeps its own file. */
    boolean isCopy() {
        return purpose != Purpose.DOCUMENT;
    }

    interface Reading {
        void from(Source whole) throws IOException, PdfException;
    }

    /** Writes it into a private file, which lasts while it is read. */
    void withScratch(Engine engine, Supervision terms, Reading reading) throws IOException, PdfException {
        Path scratch = PrivateCopies.requireScratch(inputBytes());
        try {
            writeTo(scratch, engine, terms);
            try (Source source = sourceOf(scratch)) {
                try {
                    reading.from(source);
                } finally {
                    source.endReaders();
                }
            }
        } finally {
            engine.close();
            PrivateCopies.remove(scratch);
        }
    }

    /** The same, but a document without edits is read from its own file. */
    void withWhole(Engine engine, Supervision terms, Reading reading) throws IOException, PdfException {
        if (draft.equals(Draft.of(file(0).pages().count())) && file(0).condition() == OpenFile.Condition.SOUND) {
            reading.from(file(0).source());
        } else {
            withScratch(engine, terms, reading);
        }
    }

    private long inputBytes() {
        return inputs.stream()
                .mapToLong(input -> file(input).source().stamp().size())
                .sum();
    }

    /** Opens a file that this has written. The caller closes the source. */
    Source sourceOf(Path written) throws PdfException {
        return Source.inPlace(
                written, draft.properties().protection().after(base().source().password()));
    }

    SavePlan plan(Engine engine, Supervision terms) throws PdfException {
        List<SavePlan.Input> all = inputs.stream()
                .map(input -> new SavePlan.Input(input, file(input), editsOf(input)))
                .toList();
        return SavePlan.of(all, draft, purpose, engine, terms);
    }

    /** Copies the original's bytes, and appends the edits to them. The file must exist, and be empty. */
    void appendTo(Path file, Engine engine, Supervision terms) throws IOException, PdfException {
        base().source().copyInto(file, terms.token());
        if (!draft.edits().isEmpty()) {
            engine.write(
                    List.of(base().source()),
                    opened -> new Append(inputOf(0, opened.get(0))),
                    Optional.of(file),
                    terms);
        }
        verify(file, engine, terms);
    }

    /** Writes the whole PDF afresh. The file must exist. */
    void writeTo(Path file, Engine engine, Supervision terms) throws PdfException {
        assemble(Optional.of(file), pages -> pages, engine, terms);
        verify(file, engine, terms);
    }

    /** Assembles the PDF without writing it anywhere, to find out whether that works. */
    void rehearse(Engine engine, Supervision terms) throws PdfException {
        assemble(Optional.empty(), pages -> pages, engine, terms);
    }

    /** Writes it as a print job. The file must exist. */
    public void printTo(Path file, PrintLayout layout, Engine engine, Supervision terms) throws PdfException {
        List<LayerChoice> layers =
                inputs.stream().map(input -> file(input).layers()).toList();
        assemble(Optional.of(file), pages -> new Print(pages, layers, layout), engine, terms);
        try (Source written = sourceOf(file)) {
            if (OpenFile.pagesOf(written, engine, terms).count()
                    != layout.sheetsFor(plannedPages().stream().map(Page::size).toList())
                            .size()) {
                throw new PdfException(Fault.DAMAGED, "the job does not read back as planned");
            }
        }
    }

    private void assemble(
            Optional<Path> output, Function<Assemble, Request<Boolean>> request, Engine engine, Supervision terms)
            throws PdfException {
        List<Source> sources =
                inputs.stream().map(input -> file(input).source()).toList();
        Optional<List<Assemble.Heading>> outline =
                writesOutlineAfresh(inputs.size(), draft) ? Optional.of(headings(engine, terms)) : Optional.empty();
        engine.write(sources, opened -> request.apply(assemblyOf(opened, outline)), output, terms);
    }

    /** The bookmarks, just as the window shows them. */
    private List<Assemble.Heading> headings(Engine engine, Supervision terms) throws PdfException {
        Map<Integer, EditedOutline.File> outlines = new HashMap<>();
        for (int input : inputs) {
            Source source = file(input).source();
            Outline known = knownOutlines.get(input);
            Outline outline = known != null ? known : engine.call(source, new ReadOutline(), terms);
            outlines.put(
                    input, new EditedOutline.File(source.version(), file(input).title(), outline));
        }
        return new EditedOutline(draft, outlines, plannedPages())
                .rows().stream()
                        .map(row -> {
                            Bookmark bookmark = row.bookmark();
                            return new Assemble.Heading(
                                    bookmark.depth(),
                                    bookmark.open(),
                                    Collections.binarySearch(
                                            inputs, bookmark.origin().file()),
                                    bookmark.origin() instanceof Bookmark.Own own ? own.ordinal() : -1,
                                    bookmark.title(),
                                    row.entry()
                                            .target()
                                            .filter(Target.Destination.class::isInstance)
                                            .map(Target.Destination.class::cast));
                        })
                        .toList();
    }

    private Pages plannedPages() {
        return draft.pages(number -> file(number).pages());
    }

    private Assemble assemblyOf(List<Open> opened, Optional<List<Assemble.Heading>> outline) {
        return new Assemble(
                IntStream.range(0, inputs.size())
                        .mapToObj(at -> inputOf(inputs.get(at), opened.get(at)))
                        .toList(),
                draft.plan().singles().stream()
                        .map(page -> new Assemble.Slot(
                                Collections.binarySearch(inputs, page.file()),
                                page.from(),
                                draft.cropOf(page.firstPage()),
                                page.turn()))
                        .toList(),
                outline,
                indexLinks(),
                draft.numbering().relabelled(),
                draft.properties(),
                purpose);
    }

    /** An extract has those that lead to its own pages. */
    private List<Assemble.Link> indexLinks() {
        List<PageKey> pages =
                draft.plan().singles().stream().map(PagePlan.Run::firstPage).toList();
        Map<PageKey, Integer> positions = new HashMap<>();
        pages.forEach(page -> positions.put(page, positions.size()));
        List<Assemble.Link> links = new ArrayList<>();
        for (PageKey page : pages) {
            draft.editsOf(page).content().index().ifPresent(sheet -> {
                List<Area> areas = sheet.areas();
                for (int at = 0; at < areas.size(); at++) {
                    Integer target = positions.get(sheet.lines().get(at).target());
                    if (target != null) {
                        links.add(new Assemble.Link(requireNonNull(positions.get(page)), areas.get(at), target));
                    }
                }
            });
        }
        return links;
    }

    private Assemble.Input inputOf(int input, Open opened) {
        return new Assemble.Input(opened, file(input).pages().count(), labelPrefixOf(input), editsOf(input));
    }

    /** Only the edits of pages that are kept. The letters of the others would leak into the embedded font. */
    private FileEdits editsOf(int input) {
        BitSet kept = draft.plan().pagesOf(input);
        SortedMap<Integer, PageEdits> pages = new TreeMap<>();
        draft.edits().forEach((page, edits) -> {
            if (page.file() == input && kept.get(page.index())) {
                pages.put(page.index(), edits);
            }
        });
        return new FileEdits(pages);
    }

    void verify(Path file, Engine engine, Supervision terms) throws PdfException {
        // Only the document's own file can still lack sizes.
        Pages own = file(0).withAllSizes(engine, terms).pages();
        Pages planned = draft.pages(number -> number == 0 ? own : file(number).pages());
        try (Source written = sourceOf(file)) {
            new RewriteCheck(written, engine, terms).require(planned, base().info(), draft.properties(), purpose);
        }
    }

    private String labelPrefixOf(int input) {
        return draft.plan().runs().stream()
                .filter(run -> run.file() == input)
                .map(PagePlan.Run::labelPrefix)
                .findFirst()
                .orElse("");
    }

    private OpenFile file(int number) {
        return requireNonNull(files.get(number));
    }

    private OpenFile base() {
        return file(inputs.get(0));
    }
}
