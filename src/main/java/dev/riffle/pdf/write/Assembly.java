package dev.riffle.pdf.write;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.protocol.Assemble;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSStream;

/**
 * A file in the making, which the passes of a save work on in turn.
 *
 * @param pages the new file's pages, one for each slot of the request
 * @param gone objects that the writer must follow no reference to
 * @param replaced pages that stay, but with none of their content
 * @param streamChanges each is applied to every stream as that is written, so that no more than one is in memory
 */
record Assembly(
        Assemble request,
        List<InputFile> files,
        List<COSDictionary> pages,
        Set<COSBase> gone,
        Set<COSBase> replaced,
        List<StreamChange> streamChanges,
        OutputStream out) {
    interface StreamChange {
        /** Returns the stream itself, or one to write in its place. */
        COSStream applyTo(COSStream stream) throws IOException;
    }

    static Assembly of(Assemble request, List<InputFile> files, Set<COSBase> gone, OutputStream out) {
        List<COSDictionary> pages = request.slots().stream()
                .map(slot -> files.get(slot.input()).pages.get(slot.index()))
                .toList();
        return new Assembly(request, files, pages, gone, Cos.identitySet(), new ArrayList<>(), out);
    }

    /** The file whose catalog, metadata and encryption the new one has. */
    InputFile base() {
        return files.get(0);
    }

    /** The files that only give pages. */
    List<InputFile> guests() {
        return files.subList(1, files.size());
    }

    COSDictionary catalog() {
        return base().catalog;
    }

    /** Those that will be written. */
    List<COSDictionary> dictionaries() {
        return Cos.reachedFrom(List.of(catalog()), object -> !gone.contains(object), Set.of()).stream()
                .filter(COSDictionary.class::isInstance)
                .map(COSDictionary.class::cast)
                .toList();
    }

    COSDictionary trailer() {
        return base().document.getDocument().getTrailer();
    }
}
