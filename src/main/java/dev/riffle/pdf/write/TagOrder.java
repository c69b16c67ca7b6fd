package dev.riffle.pdf.write;

import static java.util.Objects.requireNonNull;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.protocol.Assemble;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * Puts a file's tags, which are the order that it is read aloud in, into the new order of its pages. Pages that still
 * follow each other keep their tags as they were. A tag whose pages have been parted is split in two.
 */
final class TagOrder {
    /**
     * Something that a tag holds and that holds no tag itself.
     *
     * @param path the tags that lead to it, from the root
     * @param block which stretch of pages it is on, counted in the new order
     */
    private record Leaf(
            List<COSDictionary> path,
            COSBase item,
            @Nullable COSBase page,
            int block) {}

    private static final int DEEPEST = 256;
    private static final List<COSName> NOT_REPEATED = List.of(COSName.ID, COSName.ACTUAL_TEXT, COSName.ALT, COSName.E);

    private final COSDictionary root;
    private final IdentityHashMap<COSBase, Integer> blocks;
    private final NavigableMap<Integer, COSBase> parents;
    private final List<Leaf> leaves = new ArrayList<>();
    private final Set<COSDictionary> visited = Cos.identitySet();
    private final Set<COSDictionary> refilled = Cos.identitySet();

    private TagOrder(COSDictionary root, IdentityHashMap<COSBase, Integer> blocks) {
        this.root = root;
        this.blocks = blocks;
        this.parents = Trees.numberTree(Cos.dictionary(root, COSName.PARENT_TREE));
    }

    static void follow(Assembly assembly) {
        COSDictionary root = assembly.base().tags();
        IdentityHashMap<COSBase, Integer> blocks = blocksOf(assembly);
        if (root.containsKey(COSName.K) && blocks.containsValue(1)) {
            new TagOrder(root, blocks).reorder();
        }
    }

    /** A block ends where a page is not followed by the one that followed it, deleted pages aside. */
    private static IdentityHashMap<COSBase, Integer> blocksOf(Assembly assembly) {
        List<Assemble.Slot> order = assembly.request().slots().stream()
                .filter(slot -> assembly.files().get(slot.input()).tags().containsKey(COSName.K))
                .toList();
        Comparator<Assemble.Slot> inFiles =
                Comparator.comparingInt(Assemble.Slot::input).thenComparingInt(Assemble.Slot::index);
        List<Assemble.Slot> before = order.stream().sorted(inFiles).toList();
        IdentityHashMap<COSBase, Integer> blocks = new IdentityHashMap<>();
        int block = 0;
        int last = 0;
        for (Assemble.Slot slot : order) {
            int place = Collections.binarySearch(before, slot, inFiles);
            block += blocks.isEmpty() || place == last + 1 ? 0 : 1;
            last = place;
            blocks.put(assembly.files().get(slot.input()).pages.get(slot.index()), block);
        }
        return blocks;
    }

    private void reorder() {
        collect(List.of(root), null);
        leaves.sort(Comparator.comparingInt(Leaf::block));
        List<COSDictionary> path = List.of();
        List<COSDictionary> open = new ArrayList<>();
        for (Leaf leaf : leaves) {
            int shared = 0;
            while (shared < Math.min(path.size(), leaf.path().size())
                    && path.get(shared).equals(leaf.path().get(shared))) {
                shared++;
            }
            path = leaf.path();
            open.subList(shared, open.size()).clear();
            for (COSDictionary tag : path.subList(shared, path.size())) {
                COSDictionary part = emptyPartOf(tag);
                if (!open.isEmpty()) {
                    adopt(open.get(open.size() - 1), part);
                }
                open.add(part);
            }
            adopt(open.get(open.size() - 1), leaf.item());
            pointBack(leaf, open.get(open.size() - 1));
        }
        root.setItem(COSName.PARENT_TREE, Trees.numberTreeOf(parents));
    }

    private void collect(List<COSDictionary> path, @Nullable COSBase page) {
        for (COSBase kid : Cos.items(path.get(path.size() - 1), COSName.K)) {
            COSBase own = kid instanceof COSDictionary named && named.containsKey(COSName.PG)
                    ? named.getDictionaryObject(COSName.PG)
                    : page;
            if (kid instanceof COSDictionary tag && !Cos.items(tag, COSName.K).isEmpty() && path.size() < DEEPEST) {
                if (visited.add(tag)) {
                    collect(Stream.concat(path.stream(), Stream.of(tag)).toList(), own);
                }
            } else {
                // What is on no page stays behind whatever came before it.
                int last = leaves.isEmpty() ? 0 : leaves.get(leaves.size() - 1).block();
                leaves.add(new Leaf(path, kid, own, blocks.getOrDefault(own, last)));
            }
        }
    }

    /** The tag itself the first time, and after that a copy. */
    private COSDictionary emptyPartOf(COSDictionary tag) {
        COSDictionary part = tag;
        if (!refilled.add(tag)) {
            part = new COSDictionary(tag);
            NOT_REPEATED.forEach(part::removeItem);
        }
        part.setDirect(false);
        part.setItem(COSName.K, new COSArray());
        return part;
    }

    private static void adopt(COSDictionary parent, COSBase kid) {
        requireNonNull(parent.getCOSArray(COSName.K)).add(kid);
        if (kid instanceof COSDictionary tag && tag.containsKey(COSName.S)) {
            tag.setItem(COSName.P, parent);
        }
    }

    /** The parent tree leads from content to its tag, which may now be the copy. */
    private void pointBack(Leaf leaf, COSDictionary tag) {
        COSDictionary reference = leaf.item() instanceof COSDictionary named ? named : new COSDictionary();
        parents.replace(Cos.dictionary(reference, COSName.OBJ).getInt(COSName.STRUCT_PARENT, -1), tag);
        int mark = leaf.item() instanceof COSInteger number ? number.intValue() : reference.getInt(COSName.MCID, -1);
        COSBase content = reference.containsKey("Stm") ? reference.getDictionaryObject("Stm") : leaf.page();
        if (content instanceof COSDictionary holder
                && parents.get(holder.getInt(COSName.STRUCT_PARENTS, -1)) instanceof COSArray tags
                && mark >= 0
                && mark < tags.size()) {
            tags.set(mark, tag);
        }
    }
}
