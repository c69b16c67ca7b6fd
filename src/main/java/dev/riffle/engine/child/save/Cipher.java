package dev.riffle.engine.child.save;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.apache.pdfbox.pdmodel.encryption.SecurityHandler;
import org.jspecify.annotations.Nullable;

/** Encrypts with a file's own key, so that both its passwords still open it, though only one is known. */
final class Cipher {
    private final @Nullable SecurityHandler<?> handler;
    private final boolean strings;
    private final boolean streams;
    private final boolean metadata;

    Cipher(PDDocument document) throws IOException {
        PDEncryption encryption = document.getEncryption();
        handler = encryption == null ? null : encryption.getSecurityHandler();
        boolean selective = encryption != null && encryption.getVersion() >= 4;
        strings = !selective
                || !COSName.IDENTITY.equals(requireNonNull(encryption).getStringFilterName());
        streams = !selective
                || !COSName.IDENTITY.equals(requireNonNull(encryption).getStreamFilterName());
        metadata = !selective || requireNonNull(encryption).isEncryptMetaData();
    }

    COSString string(COSString plain, int objectNumber) throws IOException {
        if (handler == null || !strings) {
            return plain;
        }
        COSString copy = new COSString(plain.getBytes());
        handler.encryptString(copy, objectNumber, 0);
        return copy;
    }

    /** A stream with the bytes to write: the given one, or an encrypted copy. */
    COSStream stream(COSStream plain, int objectNumber) throws IOException {
        boolean exempt = (!metadata && COSName.METADATA.equals(plain.getCOSName(COSName.TYPE)))
                || Cos.items(plain, COSName.FILTER).contains(COSName.CRYPT);
        if (handler == null || !streams || exempt || !plain.hasData()) {
            return plain;
        }
        COSStream copy = new COSStream();
        try (InputStream in = plain.createRawInputStream();
                OutputStream out = copy.createRawOutputStream()) {
            in.transferTo(out);
        }
        handler.encryptStream(copy, objectNumber, 0);
        return copy;
    }
}
