package dev.riffle.engine.child;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.jna.NativeLibrary;
import dev.riffle.engine.child.ocr.Recogniser;
import dev.riffle.engine.child.redact.PagePicture;
import dev.riffle.engine.child.save.Assembler;
import dev.riffle.engine.child.save.Repairer;
import dev.riffle.engine.image.Picture;
import dev.riffle.engine.wire.Append;
import dev.riffle.engine.wire.Assemble;
import dev.riffle.engine.wire.Command;
import dev.riffle.engine.wire.Describe;
import dev.riffle.engine.wire.Encode;
import dev.riffle.engine.wire.FindDestination;
import dev.riffle.engine.wire.FindSecrets;
import dev.riffle.engine.wire.HasAnnotations;
import dev.riffle.engine.wire.Inspect;
import dev.riffle.engine.wire.ListAttachments;
import dev.riffle.engine.wire.ListLanguages;
import dev.riffle.engine.wire.Open;
import dev.riffle.engine.wire.Print;
import dev.riffle.engine.wire.Reach;
import dev.riffle.engine.wire.ReadAttachment;
import dev.riffle.engine.wire.ReadDetails;
import dev.riffle.engine.wire.ReadForm;
import dev.riffle.engine.wire.ReadHints;
import dev.riffle.engine.wire.ReadLayers;
import dev.riffle.engine.wire.ReadMarks;
import dev.riffle.engine.wire.ReadOutline;
import dev.riffle.engine.wire.ReadScales;
import dev.riffle.engine.wire.ReadSeal;
import dev.riffle.engine.wire.ReadText;
import dev.riffle.engine.wire.ReadXmp;
import dev.riffle.engine.wire.Recognise;
import dev.riffle.engine.wire.Redact;
import dev.riffle.engine.wire.Render;
import dev.riffle.engine.wire.Repair;
import dev.riffle.engine.wire.TakeFingerprint;
import dev.riffle.engine.wire.WireReader;
import dev.riffle.engine.wire.WireWriter;
import dev.riffle.model.Confinement;
import dev.riffle.model.Fault;
import dev.riffle.model.Look;
import dev.riffle.model.Mark;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageSize;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.compare.Fingerprint;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.pdfium.PdfDocument;
import dev.riffle.pdfium.PdfPage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What an engine does for each request. Requests are read on one thread, and served on PDFium's. */
final class Services {
    /** One call's work, which ends by sending an answer or by throwing. */
    interface Step {
        void run() throws IOException, PdfException;
    }

    /** Loading a page parses all of its content, so the last few stay loaded unless memory is short. */
    private static final int KEPT_PAGES = 3;

    /** Against a thread of usual priority, this gets about a sixth of a core. */
    private static final int NICENESS = 8;

    private static final int MOST_NICENESS = 19;

    private final Reporter reporter;
    private final GrantedFiles granted;
    private final Confinement confinement;
    private final BooleanSupplier cancelled;
    private @Nullable EngineFile file;
    private @Nullable Recogniser recogniser;
    private boolean shortOfMemory;

    Services(Reporter reporter, GrantedFiles granted, Confinement confinement, BooleanSupplier cancelled) {
        this.granted = granted;
        this.confinement = confinement;
        this.reporter = reporter;
        this.cancelled = cancelled;
    }

    /** Reads the rest of a request. */
    Step read(Command command, WireReader in) throws IOException {
        boolean lean = in.flag();
        Step step = stepFor(command, in);
        return () -> {
            shortOfMemory = lean;
            step.run();
        };
    }

    private Step stepFor(Command command, WireReader in) throws IOException {
        return switch (command) {
            case OPEN -> open(granted.locate(Open.readFrom(in)));
            case DESCRIBE -> this::describe;
            case REACH -> reach(Reach.readFrom(in));
            case INSPECT -> answering(() -> document().info(), Inspect::writeAnswer);
            case RENDER -> render(Render.readFrom(in));
            case ENCODE -> encode(Encode.readFrom(in));
            case READ_TEXT -> text(ReadText.readFrom(in));
            case READ_DETAILS -> details(ReadDetails.readFrom(in));
            case READ_OUTLINE -> answering(() -> document().outline(), ReadOutline::writeAnswer);
            case READ_ATTACHMENT -> attachment(ReadAttachment.readFrom(in));
            case LOWER_PRIORITY -> answering(() -> lowerPriority(NICENESS), WireWriter::flag);
            case READ_CONFINEMENT -> answering(() -> confinement, WireWriter::choice);
            case HAS_ANNOTATIONS -> annotated(HasAnnotations.readFrom(in));
            case FINGERPRINT -> fingerprint(Render.readFrom(in).raster());
            case READ_HINTS -> answering(() -> file().hints(), ReadHints::writeAnswer);
            case READ_XMP -> answering(() -> file().xmp(), ReadXmp::writeAnswer);
            case READ_LAYERS -> answering(() -> file().layers(), ReadLayers::writeAnswer);
            case LIST_ATTACHMENTS -> answering(() -> file().attachments(), ListAttachments::writeAnswer);
            case FIND_DESTINATION -> destination(FindDestination.readFrom(in));
            case REPAIR -> repair(Repair.readFrom(in, granted::locate));
            case READ_MARKS -> marks(ReadMarks.readFrom(in));
            case READ_FORM -> answering(() -> file().fields(), ReadForm::writeAnswer);
            case READ_SCALES -> scales(ReadScales.readFrom(in));
            case READ_SEAL -> seal(ReadSeal.readFrom(in));
            case RECOGNISE -> recognise(Recognise.readFrom(in));
            case LIST_LANGUAGES -> answering(() -> recogniser().languages(), ListLanguages::writeAnswer);
            case FIND_SECRETS -> secrets(FindSecrets.readFrom(in));
            case REDACT -> redact(Redact.readFrom(in, granted::locate));
            case APPEND -> append(Append.readFrom(in, granted::locate));
            case ASSEMBLE -> assemble(Assemble.readFrom(in, granted::locate));
            case PRINT -> print(Print.readFrom(in, granted::locate));
            case CANCEL -> throw new ProtocolException("a cancel is no request");
        };
    }

    private Step open(Open request) {

        return () -> {
            closeFile();
            file = new EngineFile(request);
            int count = document().pageCount();
            if (count < 1) {
                throw new PdfException(Fault.DAMAGED, "it has no pages");
            }

            reporter.answer(out -> out.number(count));
        };
    }

    private void describe() throws IOException, PdfException {
        List<PageSize> sizes = file().sizes();
        PdfDocument open = document();
        List<String> labels = new ArrayList<>();
        boolean labelled = open.hasLabels();
        for (int index = 0, count = open.pageCount(); index < count; index++) {

            labels.add(labelled ? open.pageLabel(index) : "");
        }
        reporter.answer(out -> Describe.writeAnswer(out, sizes, labels));
    }

    private Step reach(Reach request) {
        return answering(() -> document().pageSize(request.index()), (out, size) -> out.flag(true));
    }

    private Step render(Render request) {
        return () -> {
            try (Bitmap bitmap = new Bitmap(Rect.around(request.areas()))) {
                Reporter.Body picture = out -> request.writeAnswer(out, bitmap.bytes(), bitmap.area());
                // A dark page is light until it is finished.
                boolean partials = request.partials() && request.raster().look() != Look.DARK;
                draw(request.raster(), bitmap, partials ? new PartialPicture(bitmap, picture) : null);
                reporter.answer(picture);
            }
        };
    }

    private Step encode(Encode request) {
        return answering(
                () -> {
                    Raster raster = request.render().raster();
                    ByteArrayOutputStream file = new ByteArrayOutputStream();
                    try (Bitmap bitmap = new Bitmap(raster.bounds())) {
                        draw(raster, bitmap, null);
                        new Picture(
                                        bitmap.bytes().asIntBuffer(),
                                        raster.width(),
                                        raster.height(),
                                        request.pixelsPerPoint())
                                .write(request.format(), file);
                    }
                    return file.toByteArray();
                },
                WireWriter::blob);
    }

    private Step text(ReadText request) {
        return answering(() -> page(request.page()).text(), (out, text) -> out.text(text, PageText.MOST_CHARS));
    }

    private Step details(ReadDetails request) {
        return answering(() -> page(request.page()).details(), ReadDetails::writeAnswer);
    }

    private Step attachment(ReadAttachment request) {
        return answering(() -> file().attachment(request.index()), WireWriter::blob);
    }

    private Step destination(FindDestination request) {
        return answering(() -> file().destination(request.name()), FindDestination::writeAnswer);
    }

    /** The page is loaded only if a mark lies on its text. */
    private Step marks(ReadMarks request) {
        return answering(
                () -> {
                    List<Mark> marks = file().marks(request.page().index());
                    PageText text = marks.stream().anyMatch(mark -> mark.kind().isOnText())
                            ? page(document(), request.page()).details().text()
                            : PageText.NONE;
                    return marks.stream()
                            .map(mark -> mark.kind().isOnText()
                                    ? mark.quoting(text.within(mark.figure().parts()))
                                    : mark)
                            .toList();
                },
                ReadMarks::writeAnswer);
    }

    private Step recognise(Recognise request) {
        Raster raster = request.picture().raster();
        return answering(
                () -> recogniser().read(page(Page.Content.of(raster.page())), raster, request.languages(), cancelled),
                Recognise::writeAnswer);
    }

    private Recogniser recogniser() throws PdfException {
        if (recogniser == null) {
            recogniser = new Recogniser();
            lowerPriority(MOST_NICENESS);
        }
        return recogniser;
    }

    private Step scales(ReadScales request) {
        return answering(() -> file().scales(request.index()), ReadScales::writeAnswer);
    }

    private Step seal(ReadSeal request) {
        return answering(() -> file().seal(request), ReadSeal::writeAnswer);
    }

    /** The engine has usually just read the file's seal, and so has its objects at hand. */
    private Step append(Append request) {
        return answering(
                () -> (file != null && file.isAt(request.input().file())
                                ? file
                                : new EngineFile(request.input().file()))
                        .append(request, reporter.output()),
                WireWriter::flag);
    }

    private Step repair(Repair request) {
        return answering(() -> Repairer.repair(request, reporter.output()), WireWriter::flag);
    }

    /** On Linux this is the calling thread's, which is the one that works. Java's own priorities do nothing there. */
    @CanIgnoreReturnValue
    private static boolean lowerPriority(int by) {
        return !com.sun.jna.Platform.isWindows()
                && NativeLibrary.getProcess().getFunction("nice").invokeInt(new Object[] {by}) >= 0;
    }

    private Step annotated(HasAnnotations request) {
        return answering(() -> page(request.page()).hasAnnotations(), WireWriter::flag);
    }

    private Step fingerprint(Raster raster) {
        return answering(
                () -> {
                    try (Bitmap bitmap = new Bitmap(raster.bounds())) {
                        draw(raster, bitmap, null);
                        return Fingerprint.of(bitmap.bytes(), raster.width());
                    }
                },
                TakeFingerprint::writeAnswer);
    }

    private Step assemble(Assemble request) {

        return () -> {
            closeFile();
            Assembler.assemble(request, reporter.output());
            reporter.answer(out -> out.flag(true));
        };
    }

    private Step secrets(FindSecrets request) {
        return answering(() -> file().mentions(request.secrets()), WireWriter::flag);
    }

    private Step redact(Redact request) {
        return () -> {
            closeFile();
            file = new EngineFile(request.input().file());
            Assembler.redact(
                    request,
                    new PagePicture.Painter() {
                        @Override
                        public void draw(Raster raster, Bitmap bitmap) throws PdfException {
                            page(Page.Content.of(raster.page())).render(bitmap, raster, cancelled);
                        }

                        @Override
                        public PageDetails detailsOf(PageId page) throws PdfException {
                            return page(Page.Content.of(page)).details();
                        }
                    },
                    reporter.output());
            reporter.answer(out -> out.flag(true));
        };
    }

    private Step print(Print request) {

        return () -> {
            Assembler.print(request, reporter.output());
            reporter.answer(out -> out.flag(true));
        };
    }

    private void draw(Raster raster, Bitmap bitmap, @Nullable PartialPicture partial) throws PdfException {
        PdfPage page =
                page(file().document(new Page.Content(raster.page(), raster.edits()), raster.layers()), raster.page());
        reporter.watch(partial);
        try {
            page.render(bitmap, raster, cancelled);
        } finally {
            reporter.watch(null);
        }
    }

    private PdfPage page(Page.Content content) throws PdfException {
        return page(file().document(content), content.id());
    }

    private PdfPage page(PdfDocument document, PageId id) throws PdfException {
        PdfPage page = document.page(id.index(), shortOfMemory ? 1 : KEPT_PAGES);
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return page;
    }

    private PdfDocument document() throws PdfException {
        return file().document();
    }

    private void closeFile() {
        Optional.ofNullable(file).ifPresent(EngineFile::close);
        file = null;
    }

    private EngineFile file() {
        return requireNonNull(file);
    }

    /** The work is done before the answer begins, since no pulse can go out in the middle of one. */
    private <T> Step answering(Work<T> work, Format<T> format) {
        return () -> {
            T answer = work.run();
            reporter.answer(out -> format.write(out, answer));
        };
    }

    private interface Work<T> {
        T run() throws IOException, PdfException;
    }

    private interface Format<T> {
        void write(WireWriter out, T answer) throws IOException;
    }
}
