package dev.riffle.pdf.signature;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Says whether an object of a signed revision and one of the whole file have the same content, however each is stored. */
final class Sameness {
    private record Pair(COSBase signed, COSBase now) {
        @Override
        @SuppressWarnings("ReferenceEquality") // An array's own equality would go through all that it leads to.
        public boolean equals(@Nullable Object other) {
            return other instanceof Pair pair && signed == pair.signed && now == pair.now;
        }

        @Override
        public int hashCode() {
            return 31 * System.identityHashCode(signed) + System.identityHashCode(now);
        }
    }

    private final Set<COSDictionary> judgedApart;
    private final Map<COSObjectKey, Long> signedTable;
    private final Map<COSObjectKey, Long> table;

    private final Set<Long> reached = new HashSet<>();
    private final Set<Pair> same = new HashSet<>();

    /** A reference to one of the signed revision's objects that are judged apart need only be to the same number. */
    Sameness(FileObjects signed, FileObjects now, Set<COSDictionary> judgedApart) {
        this.judgedApart = judgedApart;

        signedTable = signed.document.getDocument().getXrefTable();
        table = now.document.getDocument().getXrefTable();
    }

    /** Whether a comparison has led to the object of a number. */
    boolean hasReached(long number) {
        return reached.contains(number);
    }

    /** The keys under which two dictionaries differ. */
    Set<String> differences(COSDictionary signed, COSDictionary now, Set<String> leftOut) throws IOException {
        Set<String> keys = new HashSet<>();
        for (COSName key : Stream.concat(signed.keySet().stream(), now.keySet().stream())
                .distinct()
                .toList()) {
            if (!leftOut.contains(key.getName()) && !holds(signed.getItem(key), now.getItem(key))) {
                keys.add(key.getName());
            }
        }
        return keys;
    }

    boolean holds(@Nullable COSBase signed, @Nullable COSBase now) throws IOException {
        Deque<Pair> ahead = new ArrayDeque<>(List.of(pairOf(signed, now)));
        Set<Pair> seen = new HashSet<>();
        while (!ahead.isEmpty()) {
            Pair pair = ahead.pop();
            if (!same.contains(pair) && seen.add(pair) && !isAlikeAtTheTop(pair.signed(), pair.now(), ahead)) {
                return false;
            }
        }
        seen.stream().filter(pair -> pair.signed() instanceof COSDictionary).forEach(same::add);
        return true;
    }

    /** Leaves what the two contain to be compared next. */
    private boolean isAlikeAtTheTop(COSBase signed, COSBase now, Deque<Pair> ahead) throws IOException {
        if (signed instanceof COSDictionary one && now instanceof COSDictionary other) {
            if (judgedApart.contains(one) && one.getKey() != null) {
                return one.getKey().equals(other.getKey());
            }
            Stream.concat(one.keySet().stream(), other.keySet().stream())
                    .distinct()
                    .forEach(key -> ahead.push(pairOf(one.getItem(key), other.getItem(key))));
            if (one instanceof COSStream data && other instanceof COSStream otherData) {
                return hasSameData(data, otherData);
            }
            return !(one instanceof COSStream || other instanceof COSStream);
        }
        if (signed instanceof COSArray one && now instanceof COSArray other) {
            IntStream.range(0, Math.min(one.size(), other.size()))
                    .forEach(at -> ahead.push(pairOf(one.get(at), other.get(at))));
            return one.size() == other.size();
        }
        if (signed instanceof COSString one && now instanceof COSString other) {
            return Arrays.equals(one.getBytes(), other.getBytes());
        }
        if (signed instanceof COSInteger one && now instanceof COSInteger other) {
            return one.longValue() == other.longValue();
        }
        if (signed instanceof COSNumber one && now instanceof COSNumber other) {
            return one.floatValue() == other.floatValue();
        }
        return signed.equals(now);
    }

    private boolean hasSameData(COSStream signed, COSStream now) throws IOException {
        if (signed.getKey() != null
                && signed.getKey().equals(now.getKey())
                && signedTable.get(signed.getKey()) != null
                && signedTable.get(signed.getKey()).equals(table.get(now.getKey()))) {
            return true;
        }
        try (InputStream one = signed.createRawInputStream();
                InputStream other = now.createRawInputStream()) {
            return Arrays.equals(one.readAllBytes(), other.readAllBytes());
        }
    }

    /** PDFBox takes an object that it cannot read for null. Two such are the same only if they are the same bytes. */
    private Pair pairOf(@Nullable COSBase signed, @Nullable COSBase now) {
        if (now instanceof COSObject reference && reference.getKey() != null) {
            reached.add(reference.getKey().getNumber());
        }
        COSBase one = Cos.resolve(signed);
        COSBase other = Cos.resolve(now);
        Long offset = one == null && signed instanceof COSObject reference ? signedTable.get(reference.getKey()) : null;
        Long offsetNow = other == null && now instanceof COSObject reference ? table.get(reference.getKey()) : null;
        if (!Objects.equals(offset, offsetNow) || (offset != null && offset < 0)) {
            throw new UncheckedIOException(new IOException("an object cannot be read"));
        }
        return new Pair(Objects.requireNonNullElse(one, COSNull.NULL), Objects.requireNonNullElse(other, COSNull.NULL));
    }
}
