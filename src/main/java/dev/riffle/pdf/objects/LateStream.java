package dev.riffle.pdf.objects;

import java.io.IOException;
import org.apache.pdfbox.cos.COSStream;

/** Stands for a stream that is made only when it is written, so that thousands of pictures need not be in memory at once. */
public abstract class LateStream extends COSStream {
    public abstract COSStream make() throws IOException;
}
