package dev.riffle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.pdfparser.PDFStreamParser;

public final class Dictionaries {
    private Dictionaries() {}

    /** From its entries in PDF's syntax, without references. */
    public static COSDictionary of(String entries) throws IOException {
        return (COSDictionary) new PDFStreamParser(("<<" + entries + ">>").getBytes(ISO_8859_1)).parseNextToken();
    }
}
