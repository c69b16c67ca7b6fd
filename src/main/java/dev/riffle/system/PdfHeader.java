package dev.riffle.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells a PDF by its first bytes. */
public final class PdfHeader {
    /**
     * How far into a file the header may lie. PDFium looks only through the first kilobyte, but a longer web page or
     * mail in front of the PDF is dealt with by repair.
     */
    public static final int REACH_BYTES = 1 << 20;

    private static final int USUAL_REACH_BYTES = 1024 + 5;

    private PdfHeader() {}

    public static boolean isIn(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(USUAL_REACH_BYTES), ISO_8859_1);
            return start.contains("%PDF")
                    || (start + new String(in.readNBytes(REACH_BYTES - start.length()), ISO_8859_1)).contains("%PDF-");
        }
    }

    /** Also true for a file that has lost its header, and begins with its first object. Repair makes a PDF of that. */
    public static boolean mayBePdf(Path file) throws IOException {
        if (isIn(file)) {
            return true;
        }

        try (InputStream in = Files.newInputStream(file)) {
            return Pattern.compile("(?m)^\\d+ \\d+ obj\\b")
                    .matcher(new String(in.readNBytes(USUAL_REACH_BYTES), ISO_8859_1))
                    .find();
        }
    }
}
