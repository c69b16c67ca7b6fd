package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSString;

/** Reads and builds name trees and number trees, and walks the tree of tags. A tree that is read may be damaged, or have a loop. */
public final class Trees {
    /** PDF/A-1 allows an array 8,191 items, and an entry of a tree takes two. */
    public static final int MOST_KIDS = 4000;

    private static final int DEEPEST = 256;

    private Trees() {}

    /** A name tree's entries. The keys are the names' bytes, which is how they are ordered and matched. */
    public static NavigableMap<String, COSBase> names(COSDictionary tree) {
        NavigableMap<String, COSBase> entries = new TreeMap<>();
        walk(tree, COSName.NAMES, Cos.identitySet(), 0, (key, value) -> entries.put(Cos.keyOf(key), value));
        return entries;
    }

    /** One of the name trees that a catalog lists under /Names, such as its destinations. Empty if there is none. */
    public static COSDictionary ofCatalog(COSDictionary catalog, COSName kind) {
        return Cos.dictionary(Cos.dictionary(catalog, COSName.NAMES), kind);
    }

    /** A file's tags in reading order, from the root. A tag that is reached again is listed again, but not its children. */
    public static List<COSDictionary> tagsOf(COSDictionary catalog) {
        List<COSDictionary> tags = new ArrayList<>();
        Deque<COSDictionary> ahead = new ArrayDeque<>(Cos.dictionaries(catalog, COSName.STRUCT_TREE_ROOT));
        for (Set<COSDictionary> seen = Cos.identitySet(); !ahead.isEmpty(); ) {
            COSDictionary tag = ahead.pop();
            tags.add(tag);
            List<COSDictionary> kids = seen.add(tag) ? Cos.dictionaries(tag, COSName.K) : List.of();
            for (int at = kids.size() - 1; at >= 0; at--) {
                ahead.push(kids.get(at));
            }
        }
        return tags;
    }

    /** A name tree's values, in the order of the file. */
    public static List<COSBase> namedValues(COSDictionary tree) {
        List<COSBase> values = new ArrayList<>();
        walk(tree, COSName.NAMES, Cos.identitySet(), 0, (key, value) -> values.add(value));
        return values;
    }

    public static NavigableMap<Integer, COSBase> numberTree(COSDictionary tree) {
        NavigableMap<Integer, COSBase> entries = new TreeMap<>();
        walk(
                tree,
                COSName.NUMS,
                Cos.identitySet(),
                0,
                (key, value) -> entries.put(key instanceof COSNumber number ? number.intValue() : 0, value));
        return entries;
    }

    public static COSDictionary nameTree(SortedMap<String, COSBase> entries) {
        return tree(
                COSName.NAMES,
                entries.entrySet().stream()
                        .map(entry -> List.of(new COSString(entry.getKey().getBytes(ISO_8859_1)), entry.getValue()))
                        .toList());
    }

    public static COSDictionary numberTreeOf(SortedMap<Integer, COSBase> entries) {
        return tree(
                COSName.NUMS,
                entries.entrySet().stream()
                        .map(entry -> List.of(COSInteger.get(entry.getKey()), entry.getValue()))
                        .toList());
    }

    /** A name tree or a number tree. Each entry is a key and its value, and they are in order. */
    public static COSDictionary tree(COSName leaves, List<List<COSBase>> entries) {
        COSDictionary tree = new COSDictionary();
        if (entries.size() <= MOST_KIDS) {
            tree.setItem(
                    leaves, Cos.array(entries.stream().flatMap(List::stream).toList()));
            return tree;
        }
        COSArray kids = new COSArray();
        for (List<List<COSBase>> batch : batches(entries)) {
            COSDictionary kid = tree(leaves, batch);
            kid.setItem(
                    COSName.LIMITS,
                    Cos.array(List.of(
                            batch.get(0).get(0), batch.get(batch.size() - 1).get(0))));
            kids.add(new COSObject(kid));
        }
        tree.setItem(COSName.KIDS, kids);
        return tree;
    }

    public static <T> List<List<T>> batches(List<T> items) {
        return IntStream.iterate(0, from -> from < items.size(), from -> from + MOST_KIDS)
                .mapToObj(from -> items.subList(from, Math.min(items.size(), from + MOST_KIDS)))
                .toList();
    }

    private static void walk(
            COSDictionary node,
            COSName leaves,
            Set<COSDictionary> seen,
            int depth,
            BiConsumer<COSBase, COSBase> visit) {
        if (depth < DEEPEST && seen.add(node)) {
            List<COSBase> flat = Cos.items(node, leaves);
            for (int at = 0; at + 1 < flat.size(); at += 2) {
                visit.accept(flat.get(at), flat.get(at + 1));
            }
            Cos.dictionaries(node, COSName.KIDS).forEach(kid -> walk(kid, leaves, seen, depth + 1, visit));
        }
    }
}
