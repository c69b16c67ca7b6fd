package dev.riffle.pdf.edit;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.Widgets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** A file's widgets by the names of their fields. They are found from the pages, since a form may have lost track of some. */
final class FormWidgets {
    record Placed(int page, COSDictionary widget) {}

    private FormWidgets() {}

    static Map<String, List<Placed>> of(FileObjects file) {
        Map<String, List<Placed>> byName = new LinkedHashMap<>();
        List<COSDictionary> pages = file.pages();
        for (int page = 0; page < pages.size(); page++) {
            List<COSDictionary> annotations = Cos.dictionaries(pages.get(page), COSName.ANNOTS);
            for (int at = 0; at < annotations.size(); at++) {
                if (Widgets.isWidget(annotations.get(at))) {
                    String name = Widgets.nameOf(annotations.get(at));
                    byName.computeIfAbsent(
                                    name.isEmpty() ? "field " + (at + 1) + " of page " + (page + 1) : name,
                                    first -> new ArrayList<>())
                            .add(new Placed(page, annotations.get(at)));
                }
            }
        }
        return byName;
    }

    /** The state that ticks a box. If its appearances name none, a radio button uses its index in its group. */
    static COSName stateOf(List<Placed> all, int index) {
        COSDictionary widget = all.get(index).widget();
        return Widgets.tickedState(widget)
                .orElseGet(() -> Widgets.has(Widgets.inherited(widget, new COSDictionary()), Widgets.RADIO)
                        ? COSName.getPDFName(Integer.toString(index))
                        : COSName.YES);
    }
}
