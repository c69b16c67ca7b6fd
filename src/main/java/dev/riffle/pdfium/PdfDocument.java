package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.ongres.saslprep.SASLprep;
import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.NativeLongByReference;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Fault;
import dev.riffle.model.Outline;
import dev.riffle.model.PdfException;
import dev.riffle.model.geometry.PageSize;
import io.github.abacef.pdfium.fpdf_formfill.FPDF_FORMFILLINFO;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An open file. It owns its pages, and keeps the last few loaded. */
public final class PdfDocument implements AutoCloseable {

    private final Pointer handle;
    private final Pointer form;
    private final DictionaryReader beyond;
    private final @Nullable UpdatedFile updated;

    /** PDFium holds this by address for as long as the form environment lives. */
    private final FPDF_FORMFILLINFO formCallbacks = new FPDF_FORMFILLINFO();

    private final Memory size = new Memory(2L * Float.BYTES);
    private final FloatBuffer sizeFloats = size.getByteBuffer(0, size.size()).asFloatBuffer();

    /** The most recently used first. */
    private final Deque<PdfPage> loaded = new ArrayDeque<>();

    private boolean closed;

    PdfDocument(Pointer handle, DictionaryReader beyond, @Nullable UpdatedFile updated) {
        this.handle = handle;
        this.beyond = beyond;
        this.updated = updated;
        formCallbacks.version = 1;
        this.form = PDFIUM.FPDFDOC_InitFormFillEnvironment(handle, formCallbacks);
    }

    /** The update, which may be empty, is read as if it were at the end of the file. */
    public static PdfDocument open(String path, String password, byte[] update, DictionaryReader beyond)
            throws PdfException {
        return open(path, password, Long.MAX_VALUE, update, beyond);
    }

    /** The revision that ends at an offset, as PDFium alone draws it. */
    public static PdfDocument openRevision(String path, String password, long end) throws PdfException {
        return open(path, password, end, new byte[0], new NothingBeyond());
    }

    private static PdfDocument open(String path, String password, long end, byte[] update, DictionaryReader beyond)
            throws PdfException {
        try {
            return load(path, password, end, update, beyond);
        } catch (PdfException refused) {
            // AES-256 files hash the password after SASLprep, which PDFium leaves to its caller.
            if (refused.fault() != Fault.PASSWORD || password.isEmpty()) {
                throw refused;
            }
            try {
                return load(path, new SASLprep().prepareQuery(password), end, update, beyond);
            } catch (IllegalArgumentException prohibited) {
                throw refused;
            }
        }
    }

    public int pageCount() {
        return PDFIUM.FPDF_GetPageCount(handle);
    }

    /** Parses no content. A page that is broken or has no area is given a plain size, so that it can still be shown. */
    public PageSize pageSize(int index) {
        boolean known =
                Direct.FPDF_GetPageSizeByIndexF(Pointer.nativeValue(handle), index, Pointer.nativeValue(size)) != 0;
        float width = sizeFloats.get(0);
        float height = sizeFloats.get(1);
        return known && PageSize.isPossible(width, height) ? new PageSize(width, height) : PageSize.LETTER;
    }

    /**
     * Asks about the first page only. In a file with labels, PDFium gives a string even for a page whose label is
     * missing or empty.
     */
    public boolean hasLabels() {
        return PDFIUM.FPDF_GetPageLabel(handle, 0, size, new NativeLong(0)).longValue() > 0;
    }

    public String pageLabel(int index) {
        return Strings.utf16((buffer, length) -> PDFIUM.FPDF_GetPageLabel(handle, index, buffer, length));
    }

    public DocumentInfo info() {
        Map<DocumentInfo.Tag, String> tags = new EnumMap<>(DocumentInfo.Tag.class);
        for (DocumentInfo.Tag tag : DocumentInfo.Tag.values()) {
            tags.put(
                    tag, Strings.utf16((buffer, length) -> PDFIUM.FPDF_GetMetaText(handle, tag.key(), buffer, length)));
        }
        int[] version = {0};
        PDFIUM.FPDF_GetFileVersion(handle, version);
        return new DocumentInfo(
                tags,
                version[0],
                PDFIUM.FPDF_GetSecurityHandlerRevision(handle) >= 0,
                PDFIUM.FPDF_GetDocUserPermissions(handle).intValue(),
                switch (PDFIUM.FPDF_GetFormType(handle)) {
                    case 1 -> DocumentInfo.Form.ACROFORM;
                    case 2 -> DocumentInfo.Form.PURE_XFA;
                    case 3 -> DocumentInfo.Form.XFA_OVER_PAGES;
                    default -> DocumentInfo.Form.NONE;
                },
                PDFIUM.FPDF_GetSignatureCount(handle),
                IntStream.range(0, Math.min(PDFIUM.FPDFDoc_GetAttachmentCount(handle), DocumentInfo.MOST_ATTACHMENTS))
                        .mapToObj(at -> Strings.utf16((buffer, length) -> PDFIUM.FPDFAttachment_GetName(
                                PDFIUM.FPDFDoc_GetAttachment(handle, at), buffer, length)))
                        .toList());
    }

    public Outline outline() {
        return Targets.outline(handle, beyond);
    }

    /** Empty if it is missing or too long. */
    public byte[] attachment(int index, int longest) {
        Pointer attachment = PDFIUM.FPDFDoc_GetAttachment(handle, index);
        NativeLongByReference length = new NativeLongByReference(new NativeLong(0));
        PDFIUM.FPDFAttachment_GetFile(attachment, null, new NativeLong(0), length);
        long bytes = length.getValue().longValue();
        if (bytes < 1 || bytes > longest) {
            return new byte[0];
        }
        // PDFium fills the buffer only if it has exactly this length.
        try (Memory buffer = new Memory(bytes)) {
            PDFIUM.FPDFAttachment_GetFile(attachment, buffer, new NativeLong(bytes), length);
            return buffer.getByteArray(0, (int) bytes);
        }
    }

    public boolean isBoundOnTheRight() {
        return Strings.utf8((buffer, length) -> PDFIUM.FPDF_VIEWERREF_GetName(handle, "Direction", buffer, length))
                .equals("R2L");
    }

    public boolean printsAtActualSize() {
        return PDFIUM.FPDF_VIEWERREF_GetPrintScaling(handle) == 0;
    }

    /**
     * The page stays valid until the next call of this method. At most {@code kept} pages stay loaded, this one among
     * them.
     */
    public PdfPage page(int index, int kept) throws PdfException {
        for (PdfPage page : loaded) {
            if (page.index() == index) {
                loaded.remove(page);
                loaded.push(page);
                keepPages(kept);
                return page;
            }
        }
        keepPages(kept - 1);
        Pointer page = PDFIUM.FPDF_LoadPage(handle, index);
        if (page == null) {
            throw PdfException.damagedPage();
        }
        loaded.push(new PdfPage(index, handle, page, form, beyond));
        return loaded.element();
    }

    /** Closes all but the most recently used pages, which frees their objects and decoded images. */
    private void keepPages(int count) {
        while (loaded.size() > count) {
            loaded.removeLast().close();
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            keepPages(0);
            PDFIUM.FPDFDOC_ExitFormFillEnvironment(form);
            PDFIUM.FPDF_CloseDocument(handle);
            Optional.ofNullable(updated).ifPresent(UpdatedFile::close);
        }
    }

    private static PdfDocument load(String path, String password, long end, byte[] update, DictionaryReader beyond)
            throws PdfException {
        UpdatedFile updated;
        try {
            updated = update.length == 0 && end == Long.MAX_VALUE ? null : new UpdatedFile(path, end, update);
        } catch (IOException unreadable) {
            throw new PdfException(Fault.UNREADABLE, "it cannot be read", unreadable);
        }
        Pointer handle = updated == null
                ? PDFIUM.FPDF_LoadDocument(path, password)
                : PDFIUM.FPDF_LoadCustomDocument(updated.struct(), password);
        if (handle != null) {
            return new PdfDocument(handle, beyond, updated);
        }
        int error = Binding.lastError();
        Optional.ofNullable(updated).ifPresent(UpdatedFile::close);
        throw switch (error) {
            case PdfiumApi.FPDF_ERR_PASSWORD ->
                new PdfException(
                        Fault.PASSWORD, password.isEmpty() ? PdfException.NEEDS_PASSWORD : PdfException.WRONG_PASSWORD);
            case PdfiumApi.FPDF_ERR_FILE -> new PdfException(Fault.UNREADABLE, "it cannot be read");
            case PdfiumApi.FPDF_ERR_SECURITY ->
                new PdfException(Fault.DAMAGED, "it is encrypted in a way that Riffle does not support");
            default -> new PdfException(Fault.DAMAGED, "it is damaged or incomplete");
        };
    }
}
