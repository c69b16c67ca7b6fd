package dev.riffle.testing;

import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.Rotation;
import dev.riffle.model.edit.PagePlan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes random edits to a plan, and the same ones to a plain list. */
public final class RandomEdits {
    public final Pages original;
    public final List<Page> expected;

    private final Random random;

    public RandomEdits(long seed, Pages original) {
        this.random = new Random(seed);
        this.original = original;
        this.expected = new ArrayList<>(listOf(original));
    }

    public static List<Page> listOf(Pages pages) {
        return IntStream.range(0, pages.count()).mapToObj(pages::get).toList();
    }

    public PagePlan next(PagePlan plan, Iterator<Pages> others) {
        BitSet chosen = new BitSet();
        random.ints(random.nextInt(4), 0, expected.size()).forEach(chosen::set);
        List<Page> picked = chosen.stream().mapToObj(expected::get).toList();
        int gap = random.nextInt(expected.size() + 1);
        int kind = random.nextInt(4);
        if (kind == 0 && picked.size() < expected.size()) {
            expected.removeAll(picked);
            return plan.without(chosen);
        }
        if (kind == 1 && others.hasNext()) {
            Pages other = others.next();
            expected.addAll(gap, listOf(other));
            return plan.with(other, gap);
        }
        if (kind == 2) {
            expected.removeAll(picked);
            expected.addAll(gap - chosen.get(0, gap).cardinality(), picked);
            return plan.moved(chosen, gap);
        }
        Rotation by = Rotation.of(random.nextInt(4));
        chosen.stream()
                .forEach(position ->
                        expected.set(position, expected.get(position).turned(by)));
        return plan.turned(chosen, by);
    }
}
