package dev.riffle.document.save;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Fault;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.protocol.Assemble.Purpose;
import dev.riffle.protocol.Inspect;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a newly written file back, and makes sure that it is what was planned. It was written from PDFBox's objects and
 * is read by PDFium in a new process, so the writer does not judge its own work. It runs on a worker.
 */
record RewriteCheck(Source written, Engine engine, Supervision terms) {
    /** @param original the facts of the file that gave the new one its metadata and its encryption */
    void require(Pages planned, DocumentInfo original, FileProperties edits, Purpose purpose) throws PdfException {
        DocumentInfo expected = edits.applyTo(original);
        Pages found = OpenFile.pagesOf(written, engine, terms);
        DocumentInfo info = engine.call(written, new Inspect(), terms);
        boolean asPlanned = written.isWhole()
                && hasSamePages(found, planned)
                && info.encrypted() == expected.encrypted()
                && hasMetadata(info, expected, edits)
                && (purpose == Purpose.EXTRACT
                        || info.attachments().size() >= expected.attachments().size());
        if (!asPlanned) {
            throw new PdfException(Fault.DAMAGED, "a rewritten copy does not read back as planned");
        }
    }

    /** Compares their number, their sizes, and the labels of those that are meant to have one. */
    private static boolean hasSamePages(Pages found, Pages planned) {
        return found.count() == planned.count()
                && IntStream.range(0, planned.count())
                        .allMatch(at -> hasSizeOf(found.get(at), planned.get(at))
                                && (planned.get(at).label().isEmpty()
                                        || found.nameAt(at).equals(planned.nameAt(at))));
    }

    /** A crop box is written in floats. */
    private static boolean hasSizeOf(Page found, Page planned) {
        PageSize size = planned.size();
        return planned.crop().isWhole()
                ? found.size().equals(size)
                : Math.abs(found.size().widthPoints() / size.widthPoints() - 1) < 0.001
                        && Math.abs(found.size().heightPoints() / size.heightPoints() - 1) < 0.001;
    }

    /** It may have a tag that PDFium could not read in the original. */
    private static boolean hasMetadata(DocumentInfo found, DocumentInfo expected, FileProperties edits) {
        return Stream.of(DocumentInfo.Tag.values())
                .filter(tag -> edits.withoutMetadata()
                        || edits.tags().containsKey(tag)
                        || !expected.text(tag).isEmpty())
                .allMatch(tag -> expected.text(tag).equals(found.text(tag)));
    }
}
