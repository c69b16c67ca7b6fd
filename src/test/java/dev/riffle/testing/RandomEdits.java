package dev.riffle.testing;

import dev.riffle.model.ContentEdits;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.FieldValue;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageKey;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Bookmark;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.edit.Protection;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.Style;
import dev.riffle.model.measure.Scale;
import dev.riffle.model.scan.Posture;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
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

    /** Of all kinds that need no other file. {@link #expected} follows only those that {@link #next} makes. */
    public Edit nextOfAnyKind(Draft draft) {
        PageKey first = draft.plan().runs().get(0).firstPage();
        return switch (random.nextInt(7)) {
            case 6 ->
                new Edit.All(List.of(
                        new Edit.Reverse(Positions.of(0)),
                        new Edit.Interleave(Positions.of(0), random.nextBoolean()),
                        new Edit.Crop(Map.of(first, new Area(0, random.nextDouble() / 2, 0.75, 1))),
                        new Edit.SetUpright(Map.of(
                                first,
                                new Posture(
                                        first.index() % 2 == 0 ? Rotation.NONE : Rotation.LEFT, random.nextDouble()))),
                        new Edit.Annotate(Map.of(first, PageEdits.of(ContentEdits.LOSING_STAMPS))),
                        new Edit.ChangeProperties(new FileProperties(
                                random.nextBoolean(), Map.of(DocumentInfo.Tag.AUTHOR, "“Ł"), Protection.REMOVED))));
            case 0 -> {
                int entries = draft.bookmarks().entries().size();
                int from = random.nextInt(entries + 1);
                List<Bookmark.Origin> origins = List.of(
                        new Bookmark.Own(0, random.nextInt(9)),
                        new Bookmark.Start(0),
                        new Bookmark.Place(
                                0, random.nextInt(3), OptionalDouble.of(random.nextDouble()), OptionalDouble.empty()));
                yield new Edit.ChangeBookmarks(
                        Set.of(0),
                        from,
                        random.nextInt(entries - from + 1),
                        List.of(new Bookmark(
                                random.nextInt(3),
                                Optional.of("“Ł\n").filter(any -> random.nextBoolean()),
                                random.nextBoolean(),
                                oneOf(origins))));
            }
            case 1 ->
                new Edit.Renumber(new Numbering(
                        random.nextBoolean(),
                        Optional.of(new Numbering.Stamps(
                                        "É-",
                                        random.nextInt(99),
                                        1 + random.nextInt(6),
                                        "",
                                        oneOf(List.of(PageStamp.Place.values())),
                                        9))
                                .filter(any -> random.nextBoolean())));
            case 2 -> {
                Figure figure = Figure.along(List.of(List.of(new Point(0, random.nextDouble()), new Point(1, 1))), 2);
                Style style = oneOf(List.of(
                        Style.PLAIN,
                        new Style(
                                0.5,
                                OptionalInt.of(0xAB),
                                List.of(3.0),
                                List.of("Butt", "None"),
                                1,
                                2,
                                "Final",
                                Optional.of(new Scale(0.25, "m", Scale.Origin.FILE)))));
                Mark mark = new Mark(
                        random.nextInt(5),
                        oneOf(MarkKinds.all()),
                        figure,
                        0x123456,
                        random.nextBoolean() ? Comment.by("A") : Comment.by("A").resolving(random.nextBoolean()),
                        "",
                        Optional.empty(),
                        style);
                yield new Edit.Annotate(Map.of(
                        new PageKey(0, random.nextInt(3)),
                        new PageEdits(
                                List.of(mark),
                                List.of(5L + random.nextInt(3)),
                                List.of(new FieldValue("name", List.of("" + random.nextInt()))))));
            }
            default -> next();
        };
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
