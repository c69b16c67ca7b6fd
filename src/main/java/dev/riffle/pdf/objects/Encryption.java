package dev.riffle.pdf.objects;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.apache.pdfbox.pdmodel.encryption.SecurityHandler;
import org.apache.pdfbox.pdmodel.encryption.StandardSecurityHandler;
import org.jspecify.annotations.Nullable;

/**
 * A file's encryption, with the key that it was opened by. Writing with that key keeps both of its passwords, though
 * only one is known. Its crypt filters say how each kind of data is treated, and {@code Identity} leaves it clear.
 */
public final class Encryption {
    private static final COSName EMBEDDED_FILES_FILTER = COSName.getPDFName("EFF");

    private final @Nullable PDEncryption dictionary;

    public Encryption(@Nullable PDEncryption dictionary) {
        this.dictionary = dictionary;
    }

    /** A document has none once a print job has taken /Encrypt out of its trailer. */
    public static Encryption of(PDDocument document) {
        return new Encryption(
                document.getDocument().getEncryptionDictionary() == null ? null : document.getEncryption());
    }

    /**
     * The /ID of the next version. Its first part never changes, since the encryption key is made from it. The second
     * is new.
     */
    public static COSArray nextIdentifiers(COSDictionary trailer) {
        UUID random = UUID.randomUUID();
        COSString fresh = new COSString(ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(random.getMostSignificantBits())
                .putLong(random.getLeastSignificantBits())
                .array());
        COSBase lacking = trailer.containsKey(COSName.ENCRYPT) ? new COSString(new byte[0]) : fresh;
        return Cos.array(
                List.of(Cos.items(trailer, COSName.ID).stream().findFirst().orElse(lacking), fresh));
    }

    public boolean hasCryptFilters() {
        return dictionary != null && dictionary.getVersion() >= 4;
    }

    /** The crypt filter of a stream that names none. */
    public COSName usualFilterOf(COSStream stream) {
        if (!hasCryptFilters()) {
            return dictionary == null ? COSName.IDENTITY : COSName.STD_CF;
        }
        PDEncryption known = requireNonNull(dictionary);
        COSName type = stream.getCOSName(COSName.TYPE);
        if (COSName.METADATA.equals(type) && !known.isEncryptMetaData()) {
            return COSName.IDENTITY;
        }
        return COSName.EMBEDDED_FILE.equals(type)
                ? known.getCOSObject().getCOSName(EMBEDDED_FILES_FILTER, known.getStreamFilterName())
                : known.getStreamFilterName();
    }

    public COSString encrypted(COSString plain, COSObjectKey key) throws IOException {
        SecurityHandler<?> cipher = stringCipher();
        if (cipher == null) {
            return plain;
        }
        COSString copy = new COSString(plain.getBytes());
        cipher.encryptString(copy, key.getNumber(), key.getGeneration());
        return copy;
    }

    /** A stream's data as it goes into the file. */
    public byte[] bytesToWrite(COSStream plain, COSName filter, COSObjectKey key) throws IOException {
        if (!plain.hasData()) {
            return new byte[0];
        }
        SecurityHandler<?> cipher = cipherOf(filter);
        COSStream data = plain;
        if (cipher != null) {
            data = new COSStream();
            copyData(plain, data);
            cipher.encryptStream(data, key.getNumber(), key.getGeneration());
        }
        return Cos.stored(data);
    }

    /** Decrypts a stream's data, and the strings in its dictionary, where they are. */
    public void decrypt(COSStream stream, COSName filter, COSObjectKey key) throws IOException {
        SecurityHandler<?> strings = stringCipher();
        if (strings != null) {
            COSDictionary head = new COSDictionary(stream);
            strings.decrypt(head, key.getNumber(), key.getGeneration());
            stream.addAll(head);
        }
        SecurityHandler<?> cipher = cipherOf(filter);
        if (cipher != null && stream.hasData()) {
            // PDFBox empties a stream's own buffer before it has read it, so this one must read from elsewhere.
            RandomAccessRead data;
            try (InputStream in = stream.createRawInputStream()) {
                data = new RandomAccessReadBuffer(in);
            }
            COSStream copy = new COSStream(null, data.createView(0, data.length()));
            cipher.decryptStream(copy, key.getNumber(), key.getGeneration());
            copyData(copy, stream);
        }
    }

    private @Nullable SecurityHandler<?> stringCipher() throws IOException {
        return cipherOf(hasCryptFilters() ? requireNonNull(dictionary).getStringFilterName() : COSName.STD_CF);
    }

    /** Null for data that stays clear. */
    private @Nullable SecurityHandler<?> cipherOf(COSName filter) throws IOException {
        if (dictionary == null || COSName.IDENTITY.equals(filter)) {
            return null;
        }
        SecurityHandler<?> own = dictionary.getSecurityHandler();
        COSName method = Cos.dictionary(Cos.dictionary(dictionary.getCOSObject(), COSName.CF), filter)
                .getCOSName(COSName.CFM);
        if (COSName.NONE.equals(method)) {
            return null;
        }
        SecurityHandler<?> cipher = new StandardSecurityHandler();
        cipher.setEncryptionKey(own.getEncryptionKey());
        cipher.setAES(method == null ? own.isAES() : method.getName().startsWith("AES"));
        return cipher;
    }

    private static void copyData(COSStream from, COSStream to) throws IOException {
        try (InputStream in = from.createRawInputStream();
                OutputStream out = to.createRawOutputStream()) {
            in.transferTo(out);
        }
    }
}
