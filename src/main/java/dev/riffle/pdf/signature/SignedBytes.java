package dev.riffle.pdf.signature;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.pdf.objects.Cos;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.bouncycastle.cms.CMSProcessable;

/**
 * The bytes of a file that a signature covers: all up to the end of a revision, but for the signature itself.
 *
 * @param gapStart the offset of the signature's opening bracket
 * @param gapEnd the offset behind its closing one
 */
record SignedBytes(Path file, long gapStart, long gapEnd, long end) implements CMSProcessable {
    static final String WRONG_RANGE = "it leaves out a part of the file";

    /** The gap must hold the signature's contents, and nothing else. */
    static SignedBytes of(COSDictionary signature, Path file) throws Unsound, IOException {
        long[] range = Cos.items(signature, COSName.BYTERANGE).stream()
                .mapToLong(item -> item instanceof COSInteger number ? number.longValue() : -1)
                .toArray();
        if (range.length != 4 || range[0] != 0 || range[1] <= 0 || range[2] <= range[1] || range[3] <= 0) {
            throw Unsound.invalid(WRONG_RANGE);
        }
        long size = Files.size(file);
        if (range[2] > size || range[3] > size - range[2]) {
            throw Unsound.invalid(Container.ALTERED);
        }
        byte[] contents = contentsOf(signature);
        if (range[2] - range[1] != 2L * contents.length + 2) {
            throw Unsound.invalid(WRONG_RANGE);
        }
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(range[1]);
            if (!new String(in.readNBytes(2 * contents.length + 2), ISO_8859_1)
                    .equalsIgnoreCase("<" + HexFormat.of().formatHex(contents) + ">")) {
                throw Unsound.invalid(Container.ALTERED);
            }
        }
        return new SignedBytes(file, range[1], range[2], range[2] + range[3]);
    }

    static byte[] contentsOf(COSDictionary signature) {
        return signature.getDictionaryObject(COSName.CONTENTS) instanceof COSString string
                ? string.getBytes()
                : new byte[0];
    }

    @Override
    public void write(OutputStream out) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            copy(in, gapStart, out);
            in.skipNBytes(gapEnd - gapStart);
            copy(in, end - gapEnd, out);
        }
    }

    @Override
    public Object getContent() {
        return file;
    }

    private static void copy(InputStream in, long count, OutputStream out) throws IOException {
        byte[] buffer = new byte[1 << 16];
        for (long left = count; left > 0; ) {
            int read = in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length));
            if (read == 0) {
                throw new EOFException();
            }
            out.write(buffer, 0, read);
            left -= read;
        }
    }
}
