package dev.riffle.pdf.objects;

import static java.util.Objects.requireNonNull;

import dev.riffle.protocol.Open;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdfparser.PDFObjectStreamParser;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/**
 * PDFBox's parser, taught about crypt filters. By itself it decrypts every stream alike, which garbles one that the
 * file left clear and leaves one encrypted that has a filter of its own. Here every stream comes out clear, and without
 * its {@code /Crypt} entry.
 */
public class Parser extends PDFParser {
    private record Held(COSObjectKey key, @Nullable COSBase type) {}

    private final IdentityHashMap<COSStream, Held> held = new IdentityHashMap<>();
    private final IdentityHashMap<COSStream, COSName> namedFilters = new IdentityHashMap<>();

    /** For each object stream that has been read, by its number: those of its objects that nobody has asked for yet. */
    private final Map<Long, Map<COSObjectKey, COSBase>> parsedStreams = new HashMap<>();

    public Parser(Open file) throws IOException {
        this(new RandomAccessReadBufferedFile(file.path()), file.password());
    }

    public Parser(RandomAccessRead bytes, String password) throws IOException {
        super(bytes, password);
    }

    /** Closing the document closes the file, and so does a failure. */
    public PDDocument open() throws IOException {
        try {
            return parse();
        } catch (IOException | RuntimeException failure) {
            source.close();
            throw failure;
        }
    }

    /** The crypt filter that a stream named for itself. */
    public Optional<COSName> namedFilterOf(COSStream stream) {
        return Optional.ofNullable(namedFilters.get(stream));
    }

    @Override
    protected COSStream parseCOSStream(COSDictionary head) throws IOException {
        COSStream stream = super.parseCOSStream(head);
        COSName type = stream.getCOSName(COSName.TYPE);
        if (head.getKey() != null
                && !COSName.XREF.equals(type)
                && !COSName.OBJ_STM.equals(type)
                && (Cos.items(stream, COSName.FILTER).contains(COSName.CRYPT) || isMistreated(stream))) {
            // Disguised as a cross-reference stream, the one kind that PDFBox never decrypts. It is decrypted below
            // instead.
            held.put(stream, new Held(head.getKey(), stream.getItem(COSName.TYPE)));
            stream.setItem(COSName.TYPE, COSName.XREF);
        }
        return stream;
    }

    @Override
    protected synchronized COSBase parseObjectDynamically(COSObjectKey key, boolean uncompressed) throws IOException {
        COSBase object = super.parseObjectDynamically(key, uncompressed);
        if (object instanceof COSStream stream && held.containsKey(stream)) {
            Held was = requireNonNull(held.remove(stream));
            stream.setItem(COSName.TYPE, was.type());
            takeNamedFilter(stream).ifPresent(name -> namedFilters.put(stream, name));
            Encryption encryption = new Encryption(getEncryption());
            encryption.decrypt(stream, namedFilterOf(stream).orElse(encryption.usualFilterOf(stream)), was.key());
        }
        return object;
    }

    /**
     * PDFBox would index all of the file's objects anew for each object stream, which takes seconds for a long manual.
     */
    @Override
    protected @Nullable COSBase parseObjectStreamObject(long objectStream, COSObjectKey key) {
        if (!parsedStreams.containsKey(objectStream)) {
            parsedStreams.put(objectStream, new HashMap<>());
            parsedStreams.put(objectStream, parseObjectStream(objectStream));
        }
        return requireNonNull(parsedStreams.get(objectStream)).remove(key);
    }

    private Map<COSObjectKey, COSBase> parseObjectStream(long objectStream) {
        if (!(document.getObjectFromPool(getObjectKey(objectStream, 0)).getObject() instanceof COSStream stream)) {
            return new HashMap<>();
        }
        try (InputStream data = stream.createInputStream()) {
            ArrayRead bytes = new ArrayRead(data.readAllBytes());
            COSStream decoded = new COSStream() {
                @Override
                public RandomAccessRead createView() {
                    return bytes;
                }
            };
            decoded.addAll(stream);
            return new PDFObjectStreamParser(decoded, document) {
                @Override
                protected COSObjectKey getObjectKey(long number, int generation) {
                    return Parser.this.getObjectKey(number, generation);
                }
            }.parseAllObjects();
        } catch (IOException damaged) {
            // Its objects are then missing, as they are to any reader.
            return new HashMap<>();
        }
    }

    /** PDFBox knows only the filter for streams in general, and where that is Identity, skips their strings too. */
    private boolean isMistreated(COSStream stream) throws IOException {
        Encryption encryption = new Encryption(getEncryption());
        return encryption.hasCryptFilters()
                && (COSName.IDENTITY.equals(encryption.usualFilterOf(stream))
                        || COSName.EMBEDDED_FILE.equals(stream.getCOSName(COSName.TYPE)));
    }

    private static Optional<COSName> takeNamedFilter(COSStream stream) {
        List<COSBase> filters = Cos.items(stream, COSName.FILTER);
        List<COSBase> parameters = Cos.items(stream, COSName.DECODE_PARMS);
        int at = filters.indexOf(COSName.CRYPT);
        if (at < 0) {
            return Optional.empty();
        }
        filters.remove(at);
        COSBase own = at < parameters.size() ? parameters.remove(at) : COSNull.NULL;
        stream.setItem(COSName.FILTER, filters.isEmpty() ? null : Cos.array(filters));
        stream.setItem(COSName.DECODE_PARMS, parameters.isEmpty() ? null : Cos.array(parameters));
        return Optional.of(
                own instanceof COSDictionary named
                        ? named.getCOSName(COSName.NAME, COSName.IDENTITY)
                        : COSName.IDENTITY);
    }

    /** Puts a {@code /Crypt} entry first among the filters of a stream's dictionary. */
    public static void nameFilter(COSDictionary head, COSName filter) {
        List<COSBase> filters = Cos.items(head, COSName.FILTER);
        List<COSBase> parameters = Cos.items(head, COSName.DECODE_PARMS);
        COSDictionary own = new COSDictionary();
        own.setItem(COSName.NAME, filter);
        filters.add(0, COSName.CRYPT);
        parameters.add(0, own);
        parameters.addAll(Collections.nCopies(Math.max(0, filters.size() - parameters.size()), COSNull.NULL));
        head.setItem(COSName.FILTER, Cos.array(filters));
        head.setItem(COSName.DECODE_PARMS, Cos.array(parameters));
    }
}
