package dev.riffle.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells a PDF by its first bytes. */
public final class PdfHeader {
    /** PDFium looks this far for it. */
    private static final int REACH_BYTES = 1024 + 5;

    private PdfHeader() {}

    public static boolean isIn(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(REACH_BYTES), ISO_8859_1).contains("%PDF");
        }
    }
}
