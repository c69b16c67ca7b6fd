package dev.riffle.worker;

import static java.util.Objects.requireNonNull;

import dev.riffle.image.Picture;
import dev.riffle.model.Confinement;
import dev.riffle.model.Fault;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.Look;
import dev.riffle.model.Mark;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageSize;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Recognised;
import dev.riffle.model.Rect;
import dev.riffle.model.compare.Fingerprint;
import dev.riffle.model.redact.Blackout;
import dev.riffle.model.redact.Loss;
import dev.riffle.model.text.PageText;
import dev.riffle.pdf.redact.Blackouts;
import dev.riffle.pdf.redact.SeenWords;
import dev.riffle.pdf.write.Assembler;
import dev.riffle.pdf.write.Repairer;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.pdfium.PageContent;
import dev.riffle.pdfium.PdfDocument;
import dev.riffle.pdfium.PdfPage;
import dev.riffle.pdfium.SamplePage;
import dev.riffle.protocol.Append;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.Command;
import dev.riffle.protocol.Describe;
import dev.riffle.protocol.Encode;
import dev.riffle.protocol.FindBoxedText;
import dev.riffle.protocol.FindCarriers;
import dev.riffle.protocol.FindDestination;
import dev.riffle.protocol.FindPage;
import dev.riffle.protocol.FindSecrets;
import dev.riffle.protocol.HasAnnotations;
import dev.riffle.protocol.Inspect;
import dev.riffle.protocol.ListAttachments;
import dev.riffle.protocol.ListLanguages;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.PlanBlackout;
import dev.riffle.protocol.Print;
import dev.riffle.protocol.ReadAttachment;
import dev.riffle.protocol.ReadDetails;
import dev.riffle.protocol.ReadForm;
import dev.riffle.protocol.ReadHints;
import dev.riffle.protocol.ReadLayers;
import dev.riffle.protocol.ReadMarks;
import dev.riffle.protocol.ReadOutline;
import dev.riffle.protocol.ReadRestrictions;
import dev.riffle.protocol.ReadScales;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.ReadXmp;
import dev.riffle.protocol.Recognise;
import dev.riffle.protocol.Redact;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.RenderTiles;
import dev.riffle.protocol.Repair;
import dev.riffle.protocol.TakeFingerprint;
import dev.riffle.protocol.WireReader;
import dev.riffle.protocol.WireWriter;
import dev.riffle.worker.ocr.Recogniser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

    private final Reporter reporter;
    private final GrantedFiles granted;
    private final Confinement confinement;
    private final BooleanSupplier cancelled;
    private @Nullable EngineFile file;
    private @Nullable Recogniser recogniser;
    private boolean shortOfMemory;
    private boolean isWarm;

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

    /** Whether it has a file open, and its first page would still have to load all that drawing needs. */
    boolean isCold() {
        return file != null && !isWarm;
    }

    void warmUp() throws IOException {
        isWarm = true;
        RenderTiles request = new RenderTiles(Render.whole(SamplePage.RASTER));
        try (Bitmap bitmap = new Bitmap(SamplePage.RASTER.bounds())) {
            SamplePage.draw(bitmap);
            request.writeAnswer(new WireWriter(OutputStream.nullOutputStream()), bitmap.bytes(), bitmap.area());
        } catch (PdfException noLoss) {
            // A real page will meet the same fault, and report it.
        }
    }

    private Step stepFor(Command command, WireReader in) throws IOException {
        return switch (command) {
            case OPEN -> open(granted.locate(Open.readFrom(in)));
            case DESCRIBE -> describe(Describe.readMost(in));
            case REACH ->
                answering(
                        FindPage.readFrom(in),
                        asked -> document().pageSize(asked.index()),
                        (out, size) -> out.flag(true));
            case INSPECT -> answering(() -> document().info(), Inspect::writeAnswer);
            case RENDER -> render(Render.readFrom(in));
            case RENDER_TILES -> render(new RenderTiles(Render.readFrom(in)));
            case ENCODE -> answering(Encode.readFrom(in), this::encode, WireWriter::blob);
            case READ_TEXT ->
                answering(
                        ReadText.readFrom(in),
                        asked -> page(asked.page()).text(asked.phrase()),
                        (out, text) -> out.text(text, PageText.MOST_CHARS));
            case READ_DETAILS ->
                answering(ReadDetails.readFrom(in), asked -> page(asked.page()).details(), ReadDetails::writeAnswer);
            case READ_OUTLINE -> answering(() -> document().outline(), ReadOutline::writeAnswer);
            case READ_ATTACHMENT ->
                answering(ReadAttachment.readFrom(in), asked -> file().attachment(asked.index()), WireWriter::blob);
            case READ_CONFINEMENT -> answering(() -> confinement, WireWriter::choice);
            case HAS_ANNOTATIONS ->
                answering(
                        HasAnnotations.readFrom(in), asked -> page(asked.page()).hasAnnotations(), WireWriter::flag);
            case FINGERPRINT ->
                answering(Render.readFrom(in).raster(), this::fingerprint, TakeFingerprint::writeAnswer);
            case READ_HINTS -> answering(() -> file().hints(), ReadHints::writeAnswer);
            case READ_XMP -> answering(() -> file().xmp(), ReadXmp::writeAnswer);
            case READ_LAYERS -> answering(() -> file().layers(), ReadLayers::writeAnswer);
            case LIST_ATTACHMENTS -> answering(() -> file().attachments(), ListAttachments::writeAnswer);
            case FIND_DESTINATION ->
                answering(
                        FindDestination.readFrom(in),
                        asked -> file().destination(asked.name()),
                        FindDestination::writeAnswer);
            case REPAIR -> answering(Repair.readFrom(in, granted::locate), this::repair, WireWriter::flag);
            case READ_MARKS -> answering(ReadMarks.readFrom(in), this::marks, ReadMarks::writeAnswer);
            case READ_FORM -> answering(() -> file().fields(), ReadForm::writeAnswer);
            case READ_SCALES ->
                answering(ReadScales.readFrom(in), asked -> file().scales(asked.index()), ReadScales::writeAnswer);
            case READ_RESTRICTIONS ->
                answering(
                        ReadRestrictions.readFrom(in),
                        asked -> file().restrictions(asked),
                        ReadRestrictions::writeAnswer);
            case RECOGNISE -> answering(Recognise.readFrom(in), this::recognise, Recognise::writeAnswer);
            case LIST_LANGUAGES -> answering(() -> recogniser().languages(), ListLanguages::writeAnswer);
            case FIND_SECRETS ->
                answering(FindSecrets.readFrom(in), asked -> file().mentions(asked), FindSecrets::writeAnswer);
            case FIND_BOXED_TEXT -> answering(FindBoxedText.readFrom(in), this::hasBoxedText, WireWriter::flag);
            case PLAN_BLACKOUT -> answering(PlanBlackout.readFrom(in), this::blackout, PlanBlackout::writeAnswer);
            case FIND_CARRIERS ->
                answering(
                        FindCarriers.readFrom(in),
                        asked -> file().carriers(asked, this::content),
                        FindCarriers::writeAnswer);
            case REDACT -> answering(Redact.readFrom(in, granted::locate), this::redact, Redact::writeAnswer);
            case APPEND -> answering(Append.readFrom(in, granted::locate), this::append, WireWriter::flag);
            case ASSEMBLE -> answering(Assemble.readFrom(in, granted::locate), this::assemble, WireWriter::flag);
            case PRINT -> answering(Print.readFrom(in, granted::locate), this::print, WireWriter::flag);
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

    private Step describe(int most) {
        return () -> {
            PdfDocument open = document();
            int count = open.pageCount();
            List<PageSize> sizes = file().sizes(Math.min(most, count));
            List<String> labels = new ArrayList<>();
            boolean labelled = open.hasLabels();
            for (int index = 0; index < sizes.size(); index++) {
                labels.add(labelled ? open.pageLabel(index) : "");
            }
            reporter.answer(out -> Describe.writeAnswer(out, count, sizes, labels));
        };
    }

    private Step render(Render request) {
        return () -> {
            try (Bitmap bitmap = new Bitmap(Rect.around(request.areas()))) {
                draw(request.raster(), bitmap, null);
                reporter.answer(out -> request.writeAnswer(out, bitmap.bytes(), bitmap.area()));
            }
        };
    }

    private Step render(RenderTiles request) {
        return () -> {
            Raster raster = request.render().raster();
            try (Bitmap bitmap = new Bitmap(Rect.around(request.render().areas()))) {
                Reporter.Body tiles = out -> request.writeAnswer(out, bitmap.bytes(), bitmap.area());
                // A dark page is light until it is finished.
                draw(raster, bitmap, raster.look() == Look.DARK ? null : new PartialPicture(bitmap, tiles));
                reporter.answer(tiles);
            }
        };
    }

    private byte[] encode(Encode request) throws IOException, PdfException {
        Raster raster = request.render().raster();
        ByteArrayOutputStream image = new ByteArrayOutputStream();
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            draw(raster, bitmap, null);
            new Picture(bitmap.bytes().asIntBuffer(), raster.width(), raster.height(), request.pixelsPerPoint())
                    .write(request.format(), image);
        }
        return image.toByteArray();
    }

    private Fingerprint fingerprint(Raster raster) throws PdfException {
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            draw(raster, bitmap, null);
            return Fingerprint.of(bitmap.bytes(), raster.width());
        }
    }

    /** The page is loaded only if a mark lies on its text. */
    private List<Mark> marks(ReadMarks request) throws PdfException {
        List<Mark> marks = file().marks(request.page().index());
        PageText text = marks.stream().anyMatch(mark -> mark.kind().isOnText())
                ? page(document(), request.page()).details().text()
                : PageText.NONE;
        return marks.stream()
                .map(mark -> mark.kind().isOnText()
                        ? mark.quoting(text.within(mark.figure().parts()))
                        : mark)
                .toList();
    }

    private Recognised recognise(Recognise request) throws PdfException {
        Raster raster = Raster.fine(request.page(), request.size());
        Recognised shown;
        try (PageContent content = content(request.page().index())) {
            shown = recogniser().read(content, request.size(), raster, request.languages(), request.purpose());
            if (request.purpose() != Recognised.Purpose.REDACTION
                    || file().withAllLayersOn().switches().isEmpty()
                    || (content.pictorialAnnotations().isEmpty()
                            && content.objects().stream().allMatch(object -> object.isText() || object.isPlain()))) {
                return shown;
            }
        }
        try (PageContent content = content(request.page().index(), file().withAllLayersOn())) {
            return shown.withHidden(
                    recogniser().read(content, request.size(), raster, request.languages(), request.purpose()));
        }
    }

    private Recogniser recogniser() {
        if (recogniser == null) {
            recogniser = new Recogniser();
        }
        return recogniser;
    }

    /** The engine has usually just read the file's restrictions, and so has its objects at hand. */
    private boolean append(Append request) throws PdfException {
        Open wanted = request.input().file();
        EngineFile source = file != null && file.isAt(wanted) ? file : new EngineFile(wanted);
        return source.append(request, reporter.output());
    }

    private boolean repair(Repair request) throws PdfException {
        return Repairer.repair(request, reporter.output());
    }

    private boolean assemble(Assemble request) throws PdfException {
        closeFile();
        Assembler.assemble(request, reporter.output());
        return true;
    }

    private boolean print(Print request) throws PdfException {
        Assembler.print(request, reporter.output());
        return true;
    }

    private boolean hasBoxedText(FindBoxedText request) throws PdfException {
        try (PageContent content = content(request.page().index())) {
            return SeenWords.areBoxedIn(content, Raster.fine(request.page(), request.size()));
        }
    }

    private Blackout blackout(PlanBlackout request) throws PdfException {
        PageText withAsides = page(Page.Content.of(request.page())).details().text();
        try (PageContent content = content(request.page().index())) {
            return Blackouts.plan(request, content, withAsides);
        }
    }

    private Redact.Written redact(Redact request) throws PdfException {
        closeFile();
        file = new EngineFile(request.input().file());
        Map<Loss, Integer> lost = Assembler.redact(
                request,
                this::content,
                pictures -> reporter.partial(out -> Redact.writeAnswer(out, new Redact.Written(pictures, Map.of()))),
                reporter.output());
        return new Redact.Written(request.pages().size(), lost);
    }

    private PageContent content(int index) throws PdfException {
        return content(index, LayerChoice.AS_IN_FILE);
    }

    private PageContent content(int index, LayerChoice layers) throws PdfException {
        PageId id = new PageId(0, index);
        return page(file().document(Page.Content.of(id), layers), id).content(cancelled);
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
        isWarm = true;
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

    /** The same for a request with arguments, which the reading thread has already taken from the pipe. */
    private <R, T> Step answering(R request, Service<R, T> service, Format<T> format) {
        return answering(() -> service.serve(request), format);
    }

    private interface Service<R, T> {
        T serve(R request) throws IOException, PdfException;
    }

    private interface Work<T> {
        T run() throws IOException, PdfException;
    }

    private interface Format<T> {
        void write(WireWriter out, T answer) throws IOException;
    }
}
