package dev.riffle.pdf.raw;

import dev.riffle.model.PdfException;
import dev.riffle.pdfium.PdfDocument;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * Has PDFium decrypt streams of a file. It has no call for that, but gives out attachments, so it is shown the file with
 * a new catalog that attaches them.
 */
final class DecryptedStreams implements AutoCloseable {

    private final PdfDocument document;

    private final long[] numbers;

    /** The numbers are sorted, and the size is one more than the file's highest. */
    DecryptedStreams(String path, FeatureScan.Opener opener, long[] numbers, long size) throws IOException {
        this.numbers = numbers;
        IncrementalUpdate update = new IncrementalUpdate(path);
        String attached = Arrays.stream(numbers)
                .mapToObj(number -> "()<</F/Any/EF<</F " + number + " 0 R>>>>")
                .collect(Collectors.joining());
        update.put(
                size,
                0,
                "<</Type/Catalog/Pages " + (size + 1) + " 0 R/Names<</EmbeddedFiles<</Names[" + attached + "]>>>>>>");
        update.put(size + 1, 0, "<</Type/Pages/Count 1/Kids[<</Type/Page>>]>>");
        try {
            document = opener.open(update.finish(size + 2, "/Root " + size + " 0 R", false));
        } catch (PdfException refused) {
            throw new IOException(refused);
        }
    }

    /** A stream's bytes, decrypted and decoded. Empty if they cannot be read. */
    byte[] bytesOf(long number, int longest) {
        return document.attachment(Arrays.binarySearch(numbers, number), longest);
    }

    @Override
    public void close() {
        document.close();
    }
}
