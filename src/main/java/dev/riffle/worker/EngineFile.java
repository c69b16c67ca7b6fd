package dev.riffle.worker;

import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Layer;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.Page;
import dev.riffle.model.PdfException;
import dev.riffle.model.Rect;
import dev.riffle.model.Target;
import dev.riffle.model.edit.SavedNumbering;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.ViewHints;
import dev.riffle.pdf.edit.FileEditor;
import dev.riffle.pdf.marks.MarkAppearance;
import dev.riffle.pdf.objects.Actions;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.Layers;
import dev.riffle.pdf.objects.NumberingNotes;
import dev.riffle.pdf.objects.Visibility;
import dev.riffle.pdf.objects.XmpTags;
import dev.riffle.pdf.raw.FeatureScan;
import dev.riffle.pdf.raw.ImageDictionaries;
import dev.riffle.pdf.raw.IncrementalUpdate;
import dev.riffle.pdf.redact.Carriers;
import dev.riffle.pdf.redact.PageContents;
import dev.riffle.pdf.write.Appender;
import dev.riffle.pdfium.DictionaryReader;
import dev.riffle.pdfium.PdfDocument;
import dev.riffle.protocol.Append;
import dev.riffle.protocol.FindCarriers;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.ReadRestrictions;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The file that an engine has open: in PDFium, and in PDFBox too from when something needs that. */
public final class EngineFile implements DictionaryReader, AutoCloseable {
    interface Reading<T> {
        T from(FileObjects objects) throws IOException, PdfException;
    }

    private static final Target UNREADABLE = new Target.Refused("it is damaged");

    private final Open request;
    private @Nullable PdfDocument document;
    private LayerChoice layers = LayerChoice.AS_IN_FILE;

    /** The one page whose edits PDFium has been given, if any. */
    private Optional<Page.Content> edited = Optional.empty();

    private @Nullable FileObjects objects;
    private @Nullable FileEditor editor;
    private @Nullable PdfException refusedByPdfbox;
    private @Nullable List<COSDictionary> bookmarks;
    private @Nullable FeatureScan features;
    private @Nullable ImageDictionaries images;
    private @Nullable LayerChoice allOn;

    /** What the present layers show, by whether it is for paper. */
    private final Map<Boolean, Visibility> visibilities = new HashMap<>();

    public EngineFile(Open request) {
        this.request = request;
    }

    /** With whatever layers and edits it had last, for work that does not depend on them. */
    PdfDocument document() throws PdfException {
        return document == null ? reopen(layers, edited) : document;
    }

    PdfDocument document(Page.Content page) throws PdfException {
        return document(page, layers);
    }

    PdfDocument document(Page.Content page, LayerChoice wanted) throws PdfException {
        boolean hasItsEdits = page.edits().isEmpty()
                ? edited.isEmpty()
                        || (edited.get().id().index() != page.id().index()
                                && edited.get().edits().values().isEmpty())
                : edited.equals(Optional.of(page));
        // Compares the lists, since the first call of a record's equals would add 20 ms to the start of every engine.
        return document != null && hasItsEdits && wanted.switches().equals(layers.switches())
                ? document
                : reopen(wanted, page.edits().isEmpty() ? Optional.empty() : Optional.of(page));
    }

    /** The sizes of the first pages, in points. */
    List<PageSize> sizes(int count) throws PdfException {
        PdfDocument open = document();
        List<PageSize> sizes = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            sizes.add(open.pageSize(index));
        }
        if (features().userUnits()) {
            List<COSDictionary> pages = readOr(List.of(), FileObjects::pages);
            boolean samePages = pages.size() == open.pageCount();
            for (int index = 0; samePages && index < count; index++) {
                sizes.set(index, sizes.get(index).scaled(FileObjects.unitOf(pages.get(index))));
            }
        }
        return sizes;
    }

    ViewHints hints() throws PdfException {
        boolean any = features().hints();
        String layout = any
                ? readOr("", file -> file.catalog.getNameAsString(COSName.PAGE_LAYOUT, ""))
                : features().layout();
        return new ViewHints(
                any ? readOr(Optional.empty(), Actions::opening) : Optional.empty(),
                !layout.startsWith("Two") ? Spread.ONE : layout.endsWith("Right") ? Spread.TWO_WITH_COVER : Spread.TWO,
                document().isBoundOnTheRight(),
                any && readOr(false, file -> file.catalog.containsKey(COSName.COLLECTION)),
                document().printsAtActualSize(),
                features().layers());
    }

    Map<DocumentInfo.Tag, String> xmp() throws PdfException {
        return features().metadata() ? readOr(Map.of(), file -> XmpTags.of(file.catalog)) : Map.of();
    }

    SavedNumbering numbering() throws PdfException {
        return features().numbering() ? readOr(SavedNumbering.NONE, NumberingNotes::in) : SavedNumbering.NONE;
    }

    List<Layer> layers() throws PdfException {
        return read(file -> new Layers(file.catalog).list());
    }

    LayerChoice withAllLayersOn() throws PdfException {
        if (allOn == null) {
            allOn = features().layers() ? LayerChoice.of(layers(), any -> true) : LayerChoice.AS_IN_FILE;
        }
        return allOn;
    }

    ReadRestrictions.Restrictions restrictions(ReadRestrictions asked) throws PdfException {
        return read(file -> Appender.restrictionsOf(file, request.path(), asked));
    }

    List<Integer> carriers(FindCarriers asked, PageContents contents) throws PdfException {
        List<Integer> found = read(file -> Carriers.in(file, asked, contents));
        // The search has trimmed PDFBox's objects.
        closePdfbox();
        return found;
    }

    /** Frees what PDFium has parsed, and keeps what PDFBox has. */
    boolean freePdfium() throws PdfException {
        Optional.ofNullable(images).ifPresent(ImageDictionaries::close);
        images = null;
        reopen(layers, Optional.empty());
        return true;
    }

    boolean isAt(Open other) {
        return request.path().equals(other.path());
    }

    /** This leaves PDFBox's objects changed, which does no harm, since an engine ends after it has written. */
    boolean append(Append asked, OutputStream out) throws PdfException {
        return read(file -> {
            Appender.append(file, asked.input(), out);
            return true;
        });
    }

    @Override
    public Optional<DictionaryReader.Appearance> appearanceOf(int page, int annotation) {
        return readOr(
                Optional.empty(),
                file -> MarkAppearance.of(file.annotation(page, annotation))
                        .map(look -> new DictionaryReader.Appearance(
                                look.content(),
                                look.bounds().getMinX(),
                                look.bounds().getMinY(),
                                look.bounds().getMaxX(),
                                look.bounds().getMaxY())));
    }

    @Override
    public Optional<DictionaryReader.Samples> samplesOfPlainPicture(int page, Rect size, long storedBytes) {
        try {
            images = images == null ? new ImageDictionaries(request.path(), this::openWith) : images;
            return images.samplesOf(page, size, storedBytes);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    @Override
    public boolean isHiddenByLayer(int page, int annotation, boolean onPaper) {
        return readOr(
                false,
                file -> visibilities
                        .computeIfAbsent(onPaper, unknown -> new Layers(file.catalog).visibility(layers, onPaper))
                        .hides(file.annotation(page, annotation)));
    }

    @Override
    public Target targetOfLink(int page, int annotation) {
        return readOr(UNREADABLE, file -> Actions.targetOf(file, file.annotation(page, annotation)));
    }

    @Override
    public Target targetOfBookmark(int ordinal) {
        return readOr(UNREADABLE, file -> {
            bookmarks = bookmarks == null ? Actions.bookmarks(file) : bookmarks;
            return Actions.targetOf(file, bookmarks.get(ordinal));
        });
    }

    @Override
    public void close() {
        Optional.ofNullable(images).ifPresent(ImageDictionaries::close);
        closePdfium();
        closePdfbox();
    }

    /** PDFium reads the file with an incremental update behind it, made as a save would make it. */
    private PdfDocument reopen(LayerChoice wanted, Optional<Page.Content> page) throws PdfException {
        byte[] update = wanted.switches().isEmpty() && page.isEmpty()
                ? new byte[0]
                : read(file -> updateFor(file, wanted, page));
        closePdfium();
        document = openWith(update);
        layers = wanted;
        edited = page;
        visibilities.clear();
        return document;
    }

    private PdfDocument openWith(byte[] update) throws PdfException {
        return PdfDocument.open(request.path(), request.password(), update, this);
    }

    private byte[] updateFor(FileObjects file, LayerChoice wanted, Optional<Page.Content> page) throws IOException {
        IncrementalUpdate update = new IncrementalUpdate(request.path());
        Layers.switchIn(update, wanted);
        editor = editor == null ? new FileEditor(file) : editor;
        return page.isPresent() ? editor.preview(page.get(), update) : editor.finish(update);
    }

    private FeatureScan features() throws PdfException {
        features = features == null ? FeatureScan.at(request.path(), document().pageCount(), this::openWith) : features;
        return features;
    }

    /** Reads with PDFBox, which is started if need be. */
    <T> T read(Reading<T> reading) throws PdfException {
        if (refusedByPdfbox != null) {
            throw refusedByPdfbox;
        }
        FileObjects open = objects;
        try {
            open = open == null ? FileObjects.explaining(() -> new FileObjects(request)) : open;
        } catch (PdfException refused) {
            refusedByPdfbox = refused;
            throw refused;
        }
        FileObjects file = open;
        objects = file;
        return FileObjects.explaining(() -> reading.from(file));
    }

    /** For extras, without which the pages are still worth showing. */
    private <T> T readOr(T otherwise, Reading<T> reading) {
        try {
            return read(reading);
        } catch (PdfException unreadable) {
            return otherwise;
        }
    }

    private void closePdfium() {
        Optional.ofNullable(document).ifPresent(PdfDocument::close);
        document = null;
    }

    private void closePdfbox() {
        IOUtils.closeQuietly(objects == null ? null : objects.document);
        objects = null;
        editor = null;
        bookmarks = null;
        visibilities.clear();
    }
}
