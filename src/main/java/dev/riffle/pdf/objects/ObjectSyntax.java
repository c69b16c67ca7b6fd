package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdfwriter.COSWriter;
import org.jspecify.annotations.Nullable;

/** Writes one object in PDF syntax. What is gone becomes null, and indirect objects within it become references. */
public final class ObjectSyntax {
    public interface Strings {
        COSString asWritten(COSString plain) throws IOException;
    }

    /** A dictionary with one of these is something that others refer to: a page, a field, an outline entry, a tree's root. */
    private static final List<COSName> SHARED = List.of(
            COSName.PARENT, COSName.KIDS, COSName.FIRST, COSName.RECT, COSName.T, COSName.P, COSName.K, COSName.TYPE);

    private final Set<COSBase> gone;
    private final Function<COSBase, @Nullable COSObjectKey> keys;
    private final Strings strings;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** An object that has no key is spelt out in place. */
    public ObjectSyntax(Set<COSBase> gone, Function<COSBase, @Nullable COSObjectKey> keys, Strings strings) {
        this.gone = gone;
        this.keys = keys;
        this.strings = strings;
    }

    public byte[] bytesOf(COSBase object) throws IOException {
        spell(object);
        return out.toByteArray();
    }

    private void value(@Nullable COSBase held) throws IOException {
        COSBase object = Cos.resolve(held);
        if (object == null || isGone(object)) {
            text("null");
            return;
        }
        COSObjectKey key = isIndirect(held, object) ? keys.apply(object) : null;
        if (key != null) {
            text(key.getNumber() + " " + key.getGeneration() + " R");
        } else {
            spell(object);
        }
    }

    private boolean isGone(@Nullable COSBase object) {
        return (object instanceof COSDictionary || object instanceof COSArray) && gone.contains(object);
    }

    private static boolean isIndirect(@Nullable COSBase held, COSBase object) {
        if (object instanceof COSDictionary dictionary) {
            return held instanceof COSObject
                    || dictionary instanceof COSStream
                    || dictionary.getKey() != null
                    || (!dictionary.isDirect() && SHARED.stream().anyMatch(dictionary::containsKey));
        }
        return object instanceof COSArray && held instanceof COSObject;
    }

    private void spell(COSBase object) throws IOException {
        if (object instanceof COSDictionary dictionary) {
            text("<<");
            for (Map.Entry<COSName, COSBase> entry : dictionary.entrySet()) {
                if (!isGone(Cos.resolve(entry.getValue()))) {
                    entry.getKey().writePDF(out);
                    out.write(' ');
                    value(entry.getValue());
                }
            }
            text(">>");
        } else if (object instanceof COSArray array) {
            text("[");
            for (COSBase item : array) {
                value(item);
                out.write(' ');
            }
            text("]");
        } else if (object instanceof COSString string) {
            COSWriter.writeString(strings.asWritten(string), out);
        } else if (object instanceof COSName name) {
            name.writePDF(out);
        } else if (object instanceof COSInteger number) {
            number.writePDF(out);
        } else if (object instanceof COSFloat number) {
            number.writePDF(out);
        } else {
            text(object instanceof COSBoolean flag ? Boolean.toString(flag.getValue()) : "null");
        }
    }

    private void text(String text) {
        out.writeBytes(text.getBytes(ISO_8859_1));
    }
}
