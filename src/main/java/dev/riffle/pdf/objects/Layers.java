package dev.riffle.pdf.objects;

import dev.riffle.model.Layer;
import dev.riffle.model.LayerChoice;
import dev.riffle.pdf.raw.IncrementalUpdate;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSString;

/** A file's optional content: which layers it has, and how to make PDFium, which has no call for it, switch them. */
public final class Layers {

    private final COSDictionary settings;
    private final IdentityHashMap<COSBase, Layer.Id> ids = new IdentityHashMap<>();
    private final List<COSDictionary> groups = new ArrayList<>();
    private final Set<COSBase> switched = Cos.identitySet();
    private final IdentityHashMap<COSBase, List<Integer>> rivalries = new IdentityHashMap<>();
    private final boolean usuallyOn;

    public Layers(COSDictionary catalog) {
        COSDictionary all = Cos.dictionary(catalog, COSName.OCPROPERTIES);
        settings = Cos.dictionary(all, COSName.D);
        for (COSBase item : Objects.requireNonNullElse(all.getCOSArray(COSName.OCGS), new COSArray())) {
            if (item instanceof COSObject reference
                    && reference.getKey() != null
                    && reference.getObject() instanceof COSDictionary group
                    && ids.putIfAbsent(
                                    group,
                                    new Layer.Id(
                                            (int) reference.getKey().getNumber(),
                                            reference.getKey().getGeneration()))
                            == null) {
                groups.add(group);
            }
        }
        usuallyOn = !COSName.OFF.equals(settings.getCOSName(COSName.BASE_STATE));
        switched.addAll(Cos.dictionaries(settings, usuallyOn ? COSName.OFF : COSName.ON));
        List<COSBase> sets = Cos.items(settings, COSName.getPDFName("RBGroups"));
        for (int number = 0; number < sets.size(); number++) {
            for (COSBase rival : sets.get(number) instanceof COSArray set ? Cos.items(set) : List.<COSBase>of()) {
                rivalries.computeIfAbsent(rival, none -> new ArrayList<>()).add(number);
            }
        }
    }

    /** In the file's own order and nesting. Those that it leaves out of that come last. */
    public List<Layer> list() {
        List<Layer> rows = new ArrayList<>();
        Set<COSBase> listed = Cos.identitySet();
        addRows(Cos.items(settings, COSName.ORDER), 0, listed, rows);
        addRows(List.copyOf(groups), 0, listed, rows);
        return rows.subList(0, Math.min(rows.size(), Layer.MOST));
    }

    /** The reader's choice comes first, then what a layer says about being printed, and then the file's settings. */
    public Visibility visibility(LayerChoice choice, boolean onPaper) {
        Map<Layer.Id, Boolean> chosen = choice.switches().stream()
                .collect(Collectors.toMap(LayerChoice.Switch::layer, LayerChoice.Switch::on, (first, last) -> last));
        return new Visibility(groups.stream()
                .filter(group -> !chosen.getOrDefault(
                        ids.get(group),
                        stateFor(group, "Print").filter(state -> onPaper).orElse(isOn(group))))
                .toList());
    }

    /** Adds the switched layers to an update. Each gets a /Usage, which takes precedence over the file's settings. */
    public static void switchIn(IncrementalUpdate update, LayerChoice choice) {
        for (LayerChoice.Switch each : choice.switches()) {
            update.put(
                    each.layer().number(),
                    each.layer().generation(),
                    "<</Type/OCG/Usage<</View<</ViewState/%1$s>>/Print<</PrintState/%1$s>>>>>>"
                            .formatted(each.on() ? "ON" : "OFF"));
        }
    }

    /** A list within a list has the layers beneath the one before it, or starts with a heading of its own. */
    private void addRows(List<COSBase> items, int depth, Set<COSBase> listed, List<Layer> rows) {
        for (COSBase item : items) {
            if (item instanceof COSArray inner && depth < Layer.DEEPEST && listed.add(inner)) {
                if (inner.size() > 0 && inner.getObject(0) instanceof COSString heading) {
                    rows.add(new Layer(Optional.empty(), heading.getString(), depth, true, List.of()));
                }
                addRows(Cos.items(inner), depth + 1, listed, rows);
            } else if (item instanceof COSDictionary group && ids.containsKey(group) && listed.add(group)) {
                rows.add(new Layer(
                        Optional.of(ids.get(group)),
                        group.getString(COSName.NAME, ""),
                        depth,
                        isOn(group),
                        rivalries.getOrDefault(group, List.of()).stream()
                                .limit(Layer.MOST_RIVALRIES)
                                .toList()));
            }
        }
    }

    private boolean isOn(COSDictionary group) {
        return stateFor(group, "View").orElse(switched.contains(group) != usuallyOn);
    }

    private static Optional<Boolean> stateFor(COSDictionary group, String use) {
        return Optional.ofNullable(Cos.dictionary(Cos.dictionary(group, COSName.USAGE), COSName.getPDFName(use))
                        .getNameAsString(use + "State"))
                .map(state -> !state.equals("OFF"));
    }
}
