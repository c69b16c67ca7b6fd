package dev.riffle.pdf.edit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Encryption;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.ObjectSyntax;
import dev.riffle.pdf.raw.IncrementalUpdate;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/** Writes changed objects, and the new ones that they lead to, as an incremental update. */
final class UpdateWriter {
    private final COSDocument document;
    private final IncrementalUpdate update;
    private final Encryption encryption;
    private final IdentityHashMap<COSBase, COSObjectKey> newKeys = new IdentityHashMap<>();
    private final Deque<COSBase> unwritten = new ArrayDeque<>();
    private final Set<COSString> clear = Cos.identitySet();
    private long size;

    UpdateWriter(FileObjects file, IncrementalUpdate update) {
        this.update = update;
        document = file.document.getDocument();
        encryption = Encryption.of(file.document);
        size = Math.max(
                document.getHighestXRefObjectNumber() + 1, document.getTrailer().getInt(COSName.SIZE, 0));
    }

    /** A signature's contents are never encrypted. */
    @CanIgnoreReturnValue
    UpdateWriter leavingClear(COSString contents) {
        clear.add(contents);
        return this;
    }

    byte[] write(List<COSDictionary> changed) throws IOException {
        unwritten.addAll(changed);
        while (!unwritten.isEmpty()) {
            write(unwritten.remove());
        }
        COSDictionary trailer = new COSDictionary();
        Stream.of(COSName.ROOT, COSName.INFO, COSName.ENCRYPT)
                .forEach(key -> trailer.setItem(key, document.getTrailer().getItem(key)));
        trailer.setItem(COSName.ID, Encryption.nextIdentifiers(document.getTrailer()));
        String entries =
                new String(new ObjectSyntax(Set.of(), COSBase::getKey, plain -> plain).bytesOf(trailer), ISO_8859_1);
        return update.finish(
                size, entries.substring(2, entries.length() - 2), document.isXRefStream() && !document.hasHybridXRef());
    }

    private void write(COSBase object) throws IOException {
        COSObjectKey key = keyOf(object);
        ObjectSyntax syntax = new ObjectSyntax(
                Set.of(), this::keyOf, plain -> clear.contains(plain) ? plain : encryption.encrypted(plain, key));
        String text;
        if (object instanceof COSStream stream) {
            byte[] data = encryption.bytesToWrite(stream, encryption.usualFilterOf(stream), key);
            COSDictionary head = new COSDictionary(stream);
            head.setInt(COSName.LENGTH, data.length);
            text = new String(syntax.bytesOf(head), ISO_8859_1) + "\nstream\n" + new String(data, ISO_8859_1)
                    + "\nendstream";
        } else {
            text = new String(syntax.bytesOf(object), ISO_8859_1);
        }
        update.put(key.getNumber(), key.getGeneration(), text);
    }

    private COSObjectKey keyOf(COSBase object) {
        return object.getKey() != null
                ? object.getKey()
                : newKeys.computeIfAbsent(object, unnumbered -> {
                    unwritten.add(object);
                    return new COSObjectKey(size++, 0);
                });
    }
}
