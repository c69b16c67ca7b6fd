package dev.riffle.pdf.write;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.IntUnaryOperator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;

/** Puts the tags of inserted files behind a document's own, for {@link TagOrder} to sort in. */
final class TagMerger {
    private TagMerger() {}

    static void mergeAll(Assembly assembly) {
        assembly.guests().forEach(guest -> merge(guest, assembly));
    }

    private static void merge(InputFile guest, Assembly assembly) {
        COSDictionary theirs = guest.tags();
        if (!theirs.containsKey(COSName.K)) {
            renumber(guest, key -> -1);
            return;
        }
        COSDictionary ours = Cos.ensure(assembly.catalog(), COSName.STRUCT_TREE_ROOT);
        NavigableMap<Integer, COSBase> parents = Trees.numberTree(Cos.dictionary(ours, COSName.PARENT_TREE));
        int first = parents.isEmpty() ? 0 : parents.lastKey() + 1;
        renumber(guest, key -> first + key);
        Trees.numberTree(Cos.dictionary(theirs, COSName.PARENT_TREE))
                .forEach((key, tags) -> parents.put(first + key, tags));
        ours.setItem(COSName.TYPE, COSName.STRUCT_TREE_ROOT);
        ours.setDirect(false);
        ours.setItem(COSName.PARENT_TREE, Trees.numberTreeOf(parents));
        ours.setInt(COSName.PARENT_TREE_NEXT_KEY, parents.isEmpty() ? 0 : parents.lastKey() + 1);

        List<COSDictionary> tops = Cos.dictionaries(theirs, COSName.K);
        for (COSDictionary top : tops) {
            top.setItem(COSName.P, ours);
            top.setItem(
                    COSName.LANG,
                    top.containsKey(COSName.LANG) ? top.getItem(COSName.LANG) : guest.catalog.getItem(COSName.LANG));
        }
        Cos.append(ours, COSName.K, tops);
        COSName namespaces = COSName.getPDFName("Namespaces");
        Cos.append(ours, namespaces, Cos.dictionaries(theirs, namespaces));
        for (COSName map : List.of(COSName.ROLE_MAP, COSName.CLASS_MAP)) {
            Cos.dictionary(theirs, map).forEach((name, meaning) -> {
                if (!Cos.dictionary(ours, map).containsKey(name)) {
                    Cos.ensure(ours, map).setItem(name, meaning);
                }
            });
        }
        SortedMap<String, COSBase> ids = Trees.names(Cos.dictionary(theirs, COSName.ID_TREE));
        if (!ids.isEmpty()) {
            ids.putAll(Trees.names(Cos.dictionary(ours, COSName.ID_TREE)));
            ours.setItem(COSName.ID_TREE, Trees.nameTree(ids));
        }
        assembly.gone().add(theirs);
    }

    /**
     * Pages, annotations and forms find their tags by keys into the parent tree, which are unique only within one file.
     * A key that becomes negative is removed.
     */
    private static void renumber(InputFile guest, IntUnaryOperator change) {
        Set<COSDictionary> seen = Cos.identitySet();
        Deque<COSDictionary> holders = new ArrayDeque<>(guest.pages);
        while (!holders.isEmpty()) {
            COSDictionary holder = holders.pop();
            if (seen.add(holder)) {
                for (COSName key : List.of(COSName.STRUCT_PARENT, COSName.STRUCT_PARENTS)) {
                    int number = holder.containsKey(key) ? change.applyAsInt(holder.getInt(key)) : -1;
                    holder.setItem(key, number < 0 ? null : COSInteger.get(number));
                }
                holders.addAll(Cos.dictionaries(holder, COSName.ANNOTS));
                holders.addAll(Cos.values(Cos.dictionary(Cos.dictionary(holder, COSName.RESOURCES), COSName.XOBJECT)));
            }
        }
    }
}
