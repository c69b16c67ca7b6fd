package dev.riffle.jobs;

import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateCopies;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Fault;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Sentences;
import dev.riffle.model.form.FormFields;
import dev.riffle.model.layout.ViewHints;
import dev.riffle.protocol.Describe;
import dev.riffle.protocol.Inspect;
import dev.riffle.protocol.ReadForm;
import dev.riffle.protocol.ReadHints;
import dev.riffle.protocol.Repair;
import dev.riffle.protocol.Request;
import dev.riffle.system.Trace;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One version of a file, opened.
 *
 * @param name the one that people know it by
 * @param sized false while the sizes and labels of a long file's later pages are only guessed
 */
public record OpenFile(
        String name,
        Source source,
        Pages pages,
        DocumentInfo info,
        ViewHints hints,
        Condition condition,
        boolean sized) {

    /** How many pages have their sizes and labels read as the file opens. */
    public enum Sizes {
        /** As many as PDFium reads in about the time that it takes to draw a page. */
        FIRST(4000),
        ALL(Request.MOST_PAGES);

        private final int most;

        Sizes(int most) {
            this.most = most;
        }
    }

    public enum Condition {
        SOUND(""),
        REPAIRED("it is damaged, and was repaired in order to be read"),
        DECRYPTED("it opened without its password, since its owner's is empty, and a saved copy would have none"),
        INCOMPLETE("it is incomplete, so pages or parts of them may be missing");

        private final String remark;

        Condition(String remark) {
            this.remark = remark;
        }
    }

    public static String nameOf(Path file) {
        return KeptFiles.nameOf(file)
                .orElse(Objects.requireNonNullElse(file.getFileName(), file).toString());
    }

    /** Runs on a worker. */
    public static Pages pagesOf(Source source, Engine engine, Supervision terms) throws PdfException {
        return engine.call(source, Describe.ALL, terms).pages(source.version());
    }

    /** Its name without the extension. */
    public String title() {
        return Sentences.oneLine(name).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** What its reader should know about what is shown, as clauses. */
    public List<String> remarks() {
        String form = info.form() == DocumentInfo.Form.PURE_XFA
                ? "it is an XFA form, which Riffle cannot show or save. Its pages are only the notice that comes with it"
                : "";
        return Stream.of(condition.remark, form)
                .filter(remark -> !remark.isEmpty())
                .toList();
    }

    public OpenFile named(String other) {
        return new OpenFile(other, source, pages, info, hints, condition, sized);
    }

    /** With how it asks to be shown, which may take PDFBox to read. Runs on a worker. */
    public OpenFile withHints(Engine engine, Supervision terms) throws PdfException {
        return new OpenFile(name, source, pages, info, engine.call(source, new ReadHints(), terms), condition, sized);
    }

    /** Runs on a worker, whose engine then ends. */
    public FormFields readForm(Engine engine, Supervision terms) throws PdfException {
        return engine.write(List.of(source), opened -> new ReadForm(opened.get(0)), Optional.empty(), terms)
                .within(pages.count());
    }

    /** With every page's own size and label. Runs on a worker. */
    public OpenFile withAllSizes(Engine engine, Supervision terms) throws PdfException {
        if (sized) {
            return this;
        }
        Pages all = pagesOf(source, engine, terms);
        if (all.count() != pages.count()) {
            throw new PdfException(Fault.DAMAGED, "its number of pages is unclear");
        }
        // If the guess was right, nothing needs to be laid out again.
        boolean asGuessed =
                IntStream.range(0, pages.count()).allMatch(at -> pages.get(at).equals(all.get(at)));
        return new OpenFile(name, source, asGuessed ? pages : all, info, hints, condition, true);
    }

    public OpenFile with(LayerChoice layers) {
        return new OpenFile(
                name,
                source,
                new Pages(IntStream.range(0, pages.count())
                        .mapToObj(at -> pages.get(at).with(layers))
                        .toList()),
                info,
                hints,
                condition,
                sized);
    }

    public LayerChoice layers() {
        return pages.get(0).layers();
    }

    public Contents contents() {
        return new Contents(pages, List.of(source));
    }

    /**
     * Runs on a worker. Whoever gets the file must close its source.
     *
     * @param mustBeSound refuses an incomplete or damaged file, which another program may still be writing
     */
    static OpenFile load(Engine engine, Path file, String password, boolean mustBeSound, Sizes sizes, Supervision terms)
            throws PdfException {
        engine.warmUp();
        Trace.say("opening " + file);
        try {
            OpenFile opened = readOrRepair(engine, Source.of(file, password), mustBeSound, sizes, terms);
            if (Trace.isOn()) {
                Trace.say("opened " + file + ": " + Sentences.count(opened.pages.count(), "page")
                        + (opened.source.isCopy() ? ", from a private copy" : ", in place"));
            }
            return opened;
        } catch (PdfException failure) {
            Trace.say("could not open " + file + ": " + failure.getMessage());
            throw failure;
        }
    }

    private static OpenFile readOrRepair(
            Engine engine, Source source, boolean mustBeSound, Sizes sizes, Supervision terms) throws PdfException {
        boolean kept = false;
        try {
            if (mustBeSound && !source.isWhole()) {
                throw new PdfException(Fault.DAMAGED, "it is incomplete");
            }
            OpenFile opened =
                    read(engine, source, source.isCutShort() ? Condition.INCOMPLETE : Condition.SOUND, sizes, terms);
            kept = true;
            return opened;
        } catch (PdfException refused) {
            // PDFium takes some kinds of encryption for a wrong password.
            boolean worthATry = (refused.fault() == Fault.DAMAGED && !mustBeSound) || refused.fault() == Fault.PASSWORD;
            return (worthATry ? repaired(engine, source, sizes, terms) : Optional.<OpenFile>empty())
                    .orElseThrow(() -> refused);
        } finally {
            if (!kept) {
                source.close();
            }
        }
    }

    /** The file itself is only read. */
    private static Optional<OpenFile> repaired(Engine engine, Source source, Sizes sizes, Supervision terms) {
        Optional<Path> copy = PrivateCopies.scratch(source.stamp().size());
        Optional<OpenFile> opened = Optional.empty();
        try {
            if (copy.isPresent()) {
                Condition condition = Condition.valueOf(
                        engine.write(List.of(source), inputs -> new Repair(inputs.get(0)), copy, terms)
                                .name());
                opened = Optional.of(read(engine, source.repairedAs(copy.get()), condition, sizes, terms));
            }
        } catch (PdfException beyondRepair) {
            Trace.say("could not repair " + source.file() + ": " + beyondRepair.getMessage());
        } finally {
            if (opened.isEmpty()) {
                copy.ifPresent(PrivateCopies::remove);
            }
        }
        return opened;
    }

    static OpenFile read(Engine engine, Source source, Condition condition, Sizes sizes, Supervision terms)
            throws PdfException {
        Pages pages = engine.call(source, new Describe(sizes.most), terms).pages(source.version());
        return new OpenFile(
                nameOf(source.file()),
                source,
                pages,
                engine.call(source, new Inspect(), terms),
                ViewHints.NONE,
                condition,
                pages.count() <= sizes.most);
    }

    /** It stands for the whole of this version, in a question about that. */
    public PageId firstPage() {
        return new PageId(source.version(), 0);
    }

    /** False only for a later page of this version, before {@link #withAllSizes}. */
    public boolean knowsSizeOf(PageId page) {
        return sized || page.version() != source.version() || page.index() < Sizes.FIRST.most;
    }
}
