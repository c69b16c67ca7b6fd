package dev.riffle.pdf.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.pdf.objects.Cos;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Finds the font programs, pictures and colour profiles that several files have alike, so that each is written once. */
final class Duplicates {
    private static final Set<String> SHARED_SUBTYPES = Set.of("Image", "Type1C", "CIDFontType0C", "OpenType");

    /** A picture's mask and colours are within this depth. Whatever is deeper is not compared, and so not shared. */
    private static final int DEEPEST = 6;

    /** Most streams have a length of their own, and are never read for this. */
    private final Map<Long, Optional<COSStream>> undigestedByLength = new HashMap<>();

    private final Map<String, COSStream> byDigest = new HashMap<>();
    private final IdentityHashMap<COSStream, COSStream> firsts = new IdentityHashMap<>();

    /** The first object that was like this one. */
    COSBase firstLike(COSBase object) {
        return object instanceof COSStream stream && canBeShared(stream)
                ? firsts.computeIfAbsent(stream, this::find)
                : object;
    }

    private static boolean canBeShared(COSStream stream) {
        // A layer or a tag is known by its identity.
        return Stream.of(COSName.OC, COSName.STRUCT_PARENT).noneMatch(stream::containsKey)
                && (SHARED_SUBTYPES.contains(stream.getNameAsString(COSName.SUBTYPE, ""))
                        || stream.containsKey(COSName.LENGTH1)
                        || stream.containsKey(COSName.N));
    }

    private COSStream find(COSStream stream) {
        Optional<COSStream> earlier = undigestedByLength.putIfAbsent(stream.getLength(), Optional.of(stream));
        if (earlier == null) {
            return stream;
        }
        undigestedByLength.put(stream.getLength(), Optional.empty());
        earlier.ifPresent(this::firstWithItsDigest);
        return firstWithItsDigest(stream);
    }

    @CanIgnoreReturnValue
    private COSStream firstWithItsDigest(COSStream stream) {
        try {
            return byDigest.computeIfAbsent(digestOf(stream, DEEPEST), unknown -> stream);
        } catch (IOException | NoSuchAlgorithmException incomparable) {
            return stream;
        }
    }

    private static String digestOf(@Nullable COSBase held, int depth) throws IOException, NoSuchAlgorithmException {
        COSBase object = Cos.resolve(held);
        if (depth == 0) {
            throw new IOException("it is too deep");
        }
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        List<String> parts = new ArrayList<>();
        if (object instanceof COSDictionary dictionary) {
            for (COSName key : new TreeSet<>(dictionary.keySet())) {
                parts.add(key + digestOf(dictionary.getItem(key), depth - 1));
            }
        } else if (object instanceof COSArray array) {
            for (COSBase item : array) {
                parts.add(digestOf(item, depth - 1));
            }
        } else {
            parts.add(object instanceof COSString string ? "(" + string.toHexString() : String.valueOf(object));
        }
        digest.update(parts.toString().getBytes(UTF_8));
        if (object instanceof COSStream stream) {
            try (InputStream in = new DigestInputStream(stream.createRawInputStream(), digest)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
