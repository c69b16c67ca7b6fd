package dev.riffle.pdf.write;

import dev.riffle.pdf.objects.Cos;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** What a file's objects hold at one moment, and which of them are gone, so that they can be taken apart and then put back. */
final class Checkpoint {
    /** An array's items, or a dictionary's keys and values in turn. */
    private record Held(COSBase holder, List<COSBase> entries) {}

    private final Set<COSBase> gone;
    private final List<Held> held;

    /** The metadata is the one stream that assembling changes in place. */
    private final @Nullable COSStream metadata;

    private final byte[] metadataBytes;

    /** It leaves out what can be reached only through objects that are gone. */
    Checkpoint(InputFile file, Set<COSBase> gone) throws IOException {
        this.gone = gone;
        List<COSBase> roots = new ArrayList<>(file.pages);
        roots.add(file.document.getDocument().getTrailer());
        held = Cos.reachedFrom(roots, object -> !gone.contains(object), Set.of()).stream()
                .map(holder -> new Held(holder, entriesOf(holder)))
                .toList();
        metadata = file.catalog.getCOSStream(COSName.METADATA);
        metadataBytes = metadata == null || !metadata.hasData() ? new byte[0] : Cos.stored(metadata);
    }

    void restore() throws IOException {
        if (metadata != null) {
            try (OutputStream out = metadata.createRawOutputStream()) {
                out.write(metadataBytes);
            }
        }
        for (Held each : held) {
            gone.remove(each.holder());
            if (!areSame(entriesOf(each.holder()), each.entries())) {
                refill(each.holder(), each.entries());
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // An array that is only equal may be a copy, which would not be put back.
    private static boolean areSame(List<COSBase> one, List<COSBase> other) {
        boolean same = one.size() == other.size();
        for (int at = 0; same && at < one.size(); at++) {
            same = one.get(at) == other.get(at);
        }
        return same;
    }

    private static List<COSBase> entriesOf(COSBase holder) {
        if (holder instanceof COSArray array) {
            return Collections.unmodifiableList(array.toList());
        }
        COSDictionary dictionary = (COSDictionary) holder;
        List<COSBase> entries = new ArrayList<>(2 * dictionary.size());
        dictionary.forEach((key, value) -> {
            entries.add(key);
            entries.add(value);
        });
        return entries;
    }

    private static void refill(COSBase holder, List<COSBase> entries) {
        if (holder instanceof COSArray array) {
            array.clear();
            array.addAll(entries);
        } else if (holder instanceof COSDictionary dictionary) {
            dictionary.clear();
            for (int at = 0; at < entries.size(); at += 2) {
                dictionary.setItem((COSName) entries.get(at), entries.get(at + 1));
            }
        }
    }
}
