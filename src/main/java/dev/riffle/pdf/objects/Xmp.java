package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A file's XMP metadata, changed as text so that all the rest of it stays byte for byte. */
public final class Xmp {
    private final @Nullable COSStream stream;
    private String text;

    public Xmp(COSDictionary catalog) {
        stream = catalog.getCOSStream(COSName.METADATA);
        text = stream == null ? "" : new String(Cos.readable(stream), ISO_8859_1);
    }

    /** Each character is one byte of the stream. */
    String text() {
        return text;
    }

    /** The value of a simple property such as {@code pdfaid:part}, written as an element or as an attribute. Empty if there is none. */
    public String get(String property) {
        Matcher value = valueOf(property).matcher(text);
        return value.find() ? value.group(2) : "";
    }

    public void set(String property, String value) throws IOException {
        change(valueOf(property).matcher(text).replaceAll("$1" + value));
    }

    /** Removes the properties whose names match a regular expression, with all that is inside them. */
    public void remove(String names) throws IOException {
        change(text.replaceAll("(?s)<(" + names + ")(?:\\s[^>]*)?(?<!/)>.*?</\\1>", "")
                .replaceAll("\\s(?:" + names + ")\\s*=\\s*(?:\"[^\"]*\"|'[^']*')", ""));
    }

    private static Pattern valueOf(String property) {
        return Pattern.compile("(<" + property + "(?:\\s[^>]*)?>\\s*|\\s" + property + "\\s*=\\s*[\"'])([^<\"'\\s]*)");
    }

    private void change(String next) throws IOException {
        if (stream != null && !next.equals(text)) {
            text = next;
            List.of(COSName.FILTER, COSName.DECODE_PARMS).forEach(stream::removeItem);
            try (OutputStream out = stream.createRawOutputStream()) {
                out.write(text.getBytes(ISO_8859_1));
            }
        }
    }
}
