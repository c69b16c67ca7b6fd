package dev.riffle.worker;

import dev.riffle.model.Confinement;
import dev.riffle.model.ContentEdits;
import dev.riffle.model.Fault;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Recognised;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.redact.Blackout;
import dev.riffle.model.redact.Loss;
import dev.riffle.model.text.PageText;
import dev.riffle.pdf.edit.FormReader;
import dev.riffle.pdf.edit.MarkReader;
import dev.riffle.pdf.edit.SignatureWriter;
import dev.riffle.pdf.objects.Actions;
import dev.riffle.pdf.objects.Attachments;
import dev.riffle.pdf.objects.FontList;
import dev.riffle.pdf.objects.Viewports;
import dev.riffle.pdf.redact.Blackouts;
import dev.riffle.pdf.redact.Mentions;
import dev.riffle.pdf.redact.SeenWords;
import dev.riffle.pdf.script.FormScripts;
import dev.riffle.pdf.shrink.SmallerPictures;
import dev.riffle.pdf.signature.Verifier;
import dev.riffle.pdf.write.Assembler;
import dev.riffle.pdf.write.Repairer;
import dev.riffle.pdf.write.Splitter;
import dev.riffle.pdfium.PageContent;
import dev.riffle.pdfium.PdfDocument;
import dev.riffle.protocol.Append;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.CheckSignatures;
import dev.riffle.protocol.ConvertPicture;
import dev.riffle.protocol.DecodePicture;
import dev.riffle.protocol.Describe;
import dev.riffle.protocol.Encode;
import dev.riffle.protocol.FindBoxedText;
import dev.riffle.protocol.FindCarriers;
import dev.riffle.protocol.FindContent;
import dev.riffle.protocol.FindDestination;
import dev.riffle.protocol.FindPage;
import dev.riffle.protocol.FindPosture;
import dev.riffle.protocol.FindSecrets;
import dev.riffle.protocol.HasAnnotations;
import dev.riffle.protocol.HasCroppedContent;
import dev.riffle.protocol.Inspect;
import dev.riffle.protocol.IsBlank;
import dev.riffle.protocol.IsHiddenByLayer;
import dev.riffle.protocol.ListAttachments;
import dev.riffle.protocol.ListFonts;
import dev.riffle.protocol.ListLanguages;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.PlanBlackout;
import dev.riffle.protocol.PrepareSignature;
import dev.riffle.protocol.Print;
import dev.riffle.protocol.ReadAttachment;
import dev.riffle.protocol.ReadConfinement;
import dev.riffle.protocol.ReadDetails;
import dev.riffle.protocol.ReadForm;
import dev.riffle.protocol.ReadHints;
import dev.riffle.protocol.ReadLayers;
import dev.riffle.protocol.ReadLines;
import dev.riffle.protocol.ReadMarks;
import dev.riffle.protocol.ReadNumbering;
import dev.riffle.protocol.ReadOutline;
import dev.riffle.protocol.ReadRestrictions;
import dev.riffle.protocol.ReadScales;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.ReadXmp;
import dev.riffle.protocol.Recognise;
import dev.riffle.protocol.Redact;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.RenderGreys;
import dev.riffle.protocol.RenderTiles;
import dev.riffle.protocol.Reopen;
import dev.riffle.protocol.Repair;
import dev.riffle.protocol.Request;
import dev.riffle.protocol.RunScripts;
import dev.riffle.protocol.Shrink;
import dev.riffle.protocol.ShrinkPictures;
import dev.riffle.protocol.TakeFingerprint;
import dev.riffle.protocol.WireReader;
import dev.riffle.protocol.WriteParts;
import dev.riffle.worker.ocr.Recogniser;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What an engine does for each request. Requests are read on one thread, and served on PDFium's. */
final class Services {
    /** One call's work, which ends by sending an answer or by throwing. */
    interface Step {
        void run() throws IOException, PdfException;
    }

    private interface Service<R, T> {
        T serve(R request) throws IOException, PdfException;
    }

    private final Reporter reporter;
    private final Confinement confinement;
    private final OpenPages pages;
    private final RenderServices renders;
    private final ScanServices scans;
    private @Nullable Recogniser recogniser;
    private @Nullable FormScripts scripts;
    private @Nullable SmallerPictures pictures;

    Services(Reporter reporter, Confinement confinement, OpenPages pages) {
        this.reporter = reporter;
        this.confinement = confinement;
        this.pages = pages;
        renders = new RenderServices(pages, reporter);
        scans = new ScanServices(pages);
    }

    /** Reads the arguments of a request, and returns the work that answers it. */
    Step read(String name, WireReader in) throws IOException {
        return switch (name) {
            case "RenderTiles" -> renders.send(RenderTiles.CODEC.read(in));
            case "Open" -> answer(Open.CODEC.read(in), this::open);
            case "Reopen" -> answer(new Reopen(), asked -> file().freePdfium());
            case "Describe" -> answer(Describe.CODEC.read(in), this::describe);
            case "FindPage" -> answer(FindPage.CODEC.read(in), this::findPage);
            case "Render" -> answer(Render.CODEC.read(in), renders::render);
            case "RenderGreys" ->
                answer(
                        RenderGreys.CODEC.read(in),
                        asked -> scans.greysOf(asked.render().raster()));
            case "Encode" -> answer(Encode.CODEC.read(in), renders::encode);
            case "TakeFingerprint" -> answer(TakeFingerprint.CODEC.read(in), renders::fingerprint);
            case "ReadText" ->
                answer(
                        ReadText.CODEC.read(in),
                        asked -> pages.page(asked.page()).text(asked.phrase()));
            case "ReadDetails" ->
                answer(
                        ReadDetails.CODEC.read(in),
                        asked -> pages.page(asked.page()).details(asked.withLinks()));
            case "HasAnnotations" ->
                answer(
                        HasAnnotations.CODEC.read(in),
                        asked -> pages.page(asked.page()).hasAnnotations());
            case "Inspect" -> answer(new Inspect(), asked -> document().info());
            case "ReadOutline" -> answer(new ReadOutline(), asked -> document().outline());
            case "ReadConfinement" -> answer(new ReadConfinement(), asked -> confinement);
            case "ReadHints" -> answer(new ReadHints(), asked -> file().hints());
            case "ReadXmp" -> answer(new ReadXmp(), asked -> file().xmp());
            case "ListFonts" -> answer(new ListFonts(), asked -> file().read(FontList::of));
            case "ReadNumbering" -> answer(new ReadNumbering(), asked -> file().numbering());
            case "ReadLayers" -> answer(new ReadLayers(), asked -> file().layers());
            case "ListAttachments" -> answer(new ListAttachments(), asked -> file().read(Attachments::list));
            case "ReadAttachment" ->
                answer(
                        ReadAttachment.CODEC.read(in),
                        asked -> file().read(objects -> Attachments.read(objects, asked.index())));
            case "FindDestination" ->
                answer(
                        FindDestination.CODEC.read(in),
                        asked -> file().read(objects -> Actions.named(objects, asked.destination())));
            case "ReadMarks" -> answer(ReadMarks.CODEC.read(in), this::marks);
            case "ReadForm" ->
                answer(
                        ReadForm.CODEC.read(in),
                        asked -> pages.fileAt(asked.file()).read(objects -> new FormReader(objects).all()));
            case "RunScripts" ->
                answer(RunScripts.CODEC.read(in), asked -> scripts().run(asked));
            case "ReadScales" ->
                answer(
                        ReadScales.CODEC.read(in),
                        asked -> file().read(
                                        objects -> Viewports.of(objects.pages().get(asked.index()))));
            case "ReadLines" ->
                answer(
                        ReadLines.CODEC.read(in),
                        asked -> scans.linesOf(asked.render().raster()));
            case "ReadRestrictions" -> answer(ReadRestrictions.CODEC.read(in), asked -> file().restrictions(asked));
            case "Recognise" -> answer(Recognise.CODEC.read(in), this::recognise);
            case "IsBlank" -> answer(IsBlank.CODEC.read(in), asked -> scans.isBlank(asked.page()));
            case "FindContent" -> answer(FindContent.CODEC.read(in), asked -> scans.contentOf(asked.page()));
            case "FindPosture" -> answer(FindPosture.CODEC.read(in), asked -> scans.postureOf(asked, recogniser()));
            case "ListLanguages" ->
                answer(new ListLanguages(), asked -> recogniser().languages());
            case "FindSecrets" ->
                answer(FindSecrets.CODEC.read(in), asked -> file().read(new Mentions(asked)::placeIn));
            case "IsHiddenByLayer" ->
                answer(IsHiddenByLayer.CODEC.read(in), asked -> UnseenContent.isHiddenByLayer(asked, pages));
            case "HasCroppedContent" ->
                answer(HasCroppedContent.CODEC.read(in), asked -> UnseenContent.isCropped(asked, pages));
            case "FindBoxedText" -> answer(FindBoxedText.CODEC.read(in), this::hasBoxedText);
            case "PlanBlackout" -> answer(PlanBlackout.CODEC.read(in), this::blackout);
            case "FindCarriers" -> answer(FindCarriers.CODEC.read(in), asked -> file().carriers(asked, pages::content));
            case "Redact" -> answer(Redact.CODEC.read(in), this::redact);
            case "CheckSignatures" -> answer(CheckSignatures.CODEC.read(in), Verifier::check);
            case "PrepareSignature" -> answer(PrepareSignature.CODEC.read(in), SignatureWriter::prepare);
            case "Repair" -> answer(Repair.CODEC.read(in), asked -> Repairer.repair(asked, reporter.output()));
            case "ConvertPicture" ->
                answer(ConvertPicture.CODEC.read(in), asked -> PictureFiles.convert(asked, reporter.output()));
            case "DecodePicture" -> answer(DecodePicture.CODEC.read(in), PictureFiles::decode);
            case "Append" -> answer(Append.CODEC.read(in), this::append);
            case "Assemble" -> answer(Assemble.CODEC.read(in), this::assemble);
            case "WriteParts" -> answer(WriteParts.CODEC.read(in), this::split);
            case "ShrinkPictures" -> answer(ShrinkPictures.CODEC.read(in), this::shrinkPictures);
            case "Shrink" -> answer(Shrink.CODEC.read(in), this::shrink);
            case "Print" -> answer(Print.CODEC.read(in), this::print);
            default -> throw new ProtocolException("no request is named " + name);
        };
    }

    /** The work is done before the answer begins, since no pulse can go out in the middle of one. */
    private <T, R extends Request<T>> Step answer(R request, Service<R, T> service) {
        return () -> {
            T answer = service.serve(request);
            reporter.answer(out -> request.answer().write(out, answer));
        };
    }

    private int open(Open request) throws PdfException {
        pages.open(request);
        int count = document().pageCount();
        if (count < 1) {
            throw new PdfException(Fault.DAMAGED, "it has no pages");
        }
        return count;
    }

    private Describe.Described describe(Describe request) throws PdfException {
        PdfDocument open = document();
        List<PageSize> sizes = file().sizes(Math.min(request.most(), open.pageCount()));
        List<String> labels = open.hasLabels()
                ? IntStream.range(0, sizes.size()).mapToObj(open::pageLabel).toList()
                : List.of();
        return new Describe.Described(open.pageCount(), sizes, labels);
    }

    private boolean findPage(FindPage request) throws PdfException {
        var unused = document().pageSize(request.index());
        return true;
    }

    /** The page is loaded only if a mark lies on its text. */
    private List<Mark> marks(ReadMarks request) throws PdfException {
        List<Mark> marks = file().read(objects ->
                new MarkReader(objects.pages().get(request.page().index())).all());
        PageText text = marks.stream().anyMatch(mark -> mark.kind().isOnText())
                ? pages.page(document(), request.page()).details(false).text()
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
        try (PageContent content = pages.content(request.page().index())) {
            shown = recogniser().read(content, request.size(), raster, request.languages(), request.purpose());
            if (request.purpose() != Recognised.Purpose.REDACTION
                    || file().withAllLayersOn().switches().isEmpty()
                    || (content.pictorialAnnotations().isEmpty()
                            && content.objects().stream().allMatch(object -> object.isText() || object.isPlain()))) {
                return shown;
            }
        }
        try (PageContent content = pages.content(request.page().index(), PageEdits.NONE, file().withAllLayersOn())) {
            return shown.withHidden(
                    recogniser().read(content, request.size(), raster, request.languages(), request.purpose()));
        }
    }

    private FormScripts scripts() {
        scripts = scripts == null ? new FormScripts() : scripts;
        return scripts;
    }

    private Recogniser recogniser() {
        if (recogniser == null) {
            recogniser = new Recogniser();
        }
        return recogniser;
    }

    /** The engine has usually just read the file's restrictions, and so has its objects at hand. */
    private boolean append(Append request) throws PdfException {
        return pages.fileAt(request.input().file()).append(request, reporter.output());
    }

    private boolean assemble(Assemble request) throws PdfException {
        pages.close();
        Assembler.assemble(request, reporter.output());
        return true;
    }

    private List<WriteParts.Part> split(WriteParts request) throws PdfException {
        pages.close();
        return Splitter.split(
                request,
                part -> reporter.partial(out -> request.answer().write(out, List.of(part))),
                reporter.output());
    }

    private List<ShrinkPictures.Smaller> shrinkPictures(ShrinkPictures request) throws IOException, PdfException {
        pictures = pictures == null ? new SmallerPictures() : pictures;
        return pictures.of(pages.page(Page.Content.of(request.page())), request.size(), request.quality());
    }

    private boolean shrink(Shrink request) throws PdfException {
        pages.close();
        Assembler.shrink(request, reporter.output());
        return true;
    }

    private boolean print(Print request) throws PdfException {
        Assembler.print(request, reporter.output());
        return true;
    }

    private boolean hasBoxedText(FindBoxedText request) throws PdfException {
        try (PageContent content = pages.content(request.page().index())) {
            return SeenWords.areBoxedIn(content, Raster.fine(request.page(), request.size()));
        }
    }

    private Blackout blackout(PlanBlackout request) throws PdfException {
        PageText withAsides =
                pages.page(Page.Content.of(request.page())).details(false).text();
        try (PageContent content = pages.content(request.page().index())) {
            return Blackouts.plan(request, content, withAsides);
        }
    }

    private Redact.Written redact(Redact request) throws PdfException {
        pages.open(request.input().file());
        Map<Loss, Integer> lost = Assembler.redact(
                request,
                pages::content,
                index -> pages.content(index, PageEdits.of(ContentEdits.LOSING_STAMPS), LayerChoice.AS_IN_FILE),
                done -> reporter.partial(out -> request.answer().write(out, new Redact.Written(done, Map.of()))),
                reporter.output());
        return new Redact.Written(request.pages().size(), lost);
    }

    private PdfDocument document() throws PdfException {
        return file().document();
    }

    private EngineFile file() {
        return pages.file();
    }
}
