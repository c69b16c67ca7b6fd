package dev.riffle.pdf.write;

import dev.riffle.model.geometry.Rotation;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.protocol.Assemble;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * Makes the marks and values of a flat copy part of its pages. Links and attached files stay, since they can be
 * clicked.
 */
final class Flattener {
    private static final Set<String> KEPT = Set.of("Link", "FileAttachment");

    private Flattener() {}

    static void flatten(Assembly assembly) throws IOException {
        if (assembly.request().purpose() != Assemble.Purpose.FLAT_COPY) {
            return;
        }
        COSDictionary form = Cos.dictionary(assembly.catalog(), COSName.ACRO_FORM);
        for (COSDictionary page : assembly.pages()) {
            flatten(page, form, assembly);
        }
        assembly.catalog().removeItem(COSName.ACRO_FORM);
    }

    private static void flatten(COSDictionary page, COSDictionary form, Assembly assembly) throws IOException {
        Map<Boolean, List<COSDictionary>> byKept = Cos.dictionaries(page, COSName.ANNOTS).stream()
                .collect(Collectors.partitioningBy(
                        annotation -> KEPT.contains(annotation.getNameAsString(COSName.SUBTYPE, ""))));
        List<COSDictionary> flat = byKept.getOrDefault(false, List.of());
        if (flat.isEmpty()) {
            return;
        }
        Drawing drawing = new Drawing(Cos.dictionary(page, COSName.RESOURCES));
        for (COSDictionary annotation : flat) {
            if (MarkFlags.isOnScreen(annotation)) {
                MarkLooks.of(annotation, form, Rotation.of(page.getInt(COSName.ROTATE, 0) / 90))
                        .ifPresent(look -> {
                            if (annotation.containsKey(COSName.OC)) {
                                look.form().setItem(COSName.OC, annotation.getItem(COSName.OC));
                            }
                            drawing.add(look);
                        });
            }
        }
        drawing.drawOver(page);
        page.setItem(COSName.ANNOTS, Cos.array(byKept.getOrDefault(true, List.of())));
        assembly.gone().addAll(flat);
    }
}
