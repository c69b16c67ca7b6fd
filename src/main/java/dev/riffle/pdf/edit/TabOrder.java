package dev.riffle.pdf.edit;

import dev.riffle.model.geometry.Area;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.pdf.objects.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The order in which Tab visits a page's widgets: by rows, by columns, by the file's tags, or else as they are listed. */
final class TabOrder {
    /** Edges within this part of the page of each other are in one row or column. */
    private static final double LEVEL = 0.005;

    private final COSDictionary catalog;
    private final IdentityHashMap<COSDictionary, Integer> places = new IdentityHashMap<>();
    private @Nullable IdentityHashMap<COSBase, Integer> tagged;

    TabOrder(COSDictionary catalog) {
        this.catalog = catalog;
    }

    int placeOf(COSDictionary widget, COSDictionary page) {
        if (!places.containsKey(widget)) {
            List<COSDictionary> order = ordered(page);
            IntStream.range(0, order.size()).forEach(place -> places.put(order.get(place), place));
        }
        return places.getOrDefault(widget, 0);
    }

    private List<COSDictionary> ordered(COSDictionary page) {
        List<COSDictionary> widgets = Cos.dictionaries(page, COSName.ANNOTS).stream()
                .filter(Widgets::isWidget)
                .toList();
        PageFrame frame = new PageFrame(page);
        ToDoubleFunction<COSDictionary> left = widget -> areaOf(widget, frame).left();
        ToDoubleFunction<COSDictionary> top = widget -> areaOf(widget, frame).top();
        return switch (page.getNameAsString("Tabs", "")) {
            case "R" -> inBands(widgets, top, left);
            case "C" -> inBands(widgets, left, top);
            case "S" ->
                widgets.stream()
                        .sorted(Comparator.comparingInt(widget -> tagged().getOrDefault(widget, Integer.MAX_VALUE)))
                        .toList();
            default -> widgets;
        };
    }

    private static Area areaOf(COSDictionary widget, PageFrame frame) {
        return frame.toShown(Cos.rectangle(widget.getDictionaryObject(COSName.RECT)));
    }

    private static List<COSDictionary> inBands(
            List<COSDictionary> widgets,
            ToDoubleFunction<COSDictionary> across,
            ToDoubleFunction<COSDictionary> along) {
        NavigableMap<Double, List<COSDictionary>> bands = new TreeMap<>();
        for (COSDictionary widget :
                widgets.stream().sorted(Comparator.comparingDouble(across)).toList()) {
            double edge = across.applyAsDouble(widget);
            bands.computeIfAbsent(
                            !bands.isEmpty() && edge - bands.lastKey() < LEVEL ? bands.lastKey() : edge,
                            first -> new ArrayList<>())
                    .add(widget);
        }
        return bands.values().stream()
                .flatMap(band -> band.stream().sorted(Comparator.comparingDouble(along)))
                .toList();
    }

    private IdentityHashMap<COSBase, Integer> tagged() {
        if (tagged == null) {
            tagged = new IdentityHashMap<>();
            for (COSDictionary tag : Trees.tagsOf(catalog)) {
                tagged.putIfAbsent(tag.getDictionaryObject(COSName.OBJ), tagged.size());
            }
        }
        return tagged;
    }
}
