package dev.riffle.testing;

import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Rotation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes up random edits, and carries them out on a plain list. */
public final class RandomEdits {

    public final List<Page> expected;

    private final Random random;
    private final List<Pages> files;
    private int inserted;

    /** Each file after the first is inserted at most once. */
    public RandomEdits(long seed, List<Pages> files) {
        this.random = new Random(seed);
        this.files = files;
        this.expected = new ArrayList<>(listOf(files.get(0)));
    }

    public static List<Page> listOf(Pages pages) {
        return IntStream.range(0, pages.count()).mapToObj(pages::get).toList();
    }

    public Edit next() {
        BitSet chosen = new BitSet();
        random.ints(random.nextInt(4), 0, expected.size()).forEach(chosen::set);
        List<Page> picked = chosen.stream().mapToObj(expected::get).toList();
        int gap = random.nextInt(expected.size() + 1);
        int kind = random.nextInt(4);
        if (kind == 0 && picked.size() < expected.size()) {
            expected.removeAll(picked);
            return new Edit.Delete(Positions.of(chosen));
        }
        if (kind == 1 && inserted + 1 < files.size()) {
            Pages other = files.get(++inserted);
            expected.addAll(gap, listOf(other));
            return new Edit.Insert(inserted, other.count(), "", "", gap);
        }
        if (kind == 2) {
            expected.removeAll(picked);
            expected.addAll(gap - chosen.get(0, gap).cardinality(), picked);
            return new Edit.Move(Positions.of(chosen), gap);
        }
        Rotation by = Rotation.of(random.nextInt(4));
        chosen.stream()
                .forEach(position ->
                        expected.set(position, expected.get(position).turned(by)));
        return new Edit.Turn(Positions.of(chosen), by);
    }
}
