package dev.riffle.pdf.write;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Trees;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Brings into a document what an inserted file's pages need from their catalog: layers and attachments. */
final class Merger {
    private Merger() {}

    static void mergeAll(Assembly assembly) {
        for (InputFile guest : assembly.guests()) {
            merge(guest, assembly.catalog());
            assembly.gone().add(guest.catalog);
        }
    }

    private static void merge(InputFile guest, COSDictionary catalog) {

        mergeLayers(Cos.dictionary(guest.catalog, COSName.OCPROPERTIES), catalog);
        SortedMap<String, COSBase> attached = Trees.names(Trees.ofCatalog(guest.catalog, COSName.EMBEDDED_FILES));
        if (!attached.isEmpty()) {
            COSDictionary names = Cos.ensure(catalog, COSName.NAMES);
            SortedMap<String, COSBase> all = Trees.names(Cos.dictionary(names, COSName.EMBEDDED_FILES));
            attached.forEach((name, file) ->
                    all.put(unused(name, all.keySet(), name.startsWith("\u00FE\u00FF") ? "\0_" : "_"), file));
            names.setItem(COSName.EMBEDDED_FILES, Trees.nameTree(all));
        }
        Cos.append(catalog, COSName.AF, Cos.dictionaries(guest.catalog, COSName.AF));
    }

    /** Carries over a guest's layers with their states, since a hidden one would otherwise show. */
    private static void mergeLayers(COSDictionary from, COSDictionary catalog) {
        List<COSDictionary> groups = Cos.dictionaries(from, COSName.OCGS);
        if (groups.isEmpty()) {
            return;
        }
        COSDictionary layers = Cos.ensure(catalog, COSName.OCPROPERTIES);
        COSDictionary theirs = Cos.dictionary(from, COSName.D);
        COSDictionary ours = Cos.ensure(layers, COSName.D);
        if (!ours.containsKey(COSName.NAME)) {
            ours.setItem(COSName.NAME, theirs.getItem(COSName.NAME));
        }
        List<COSDictionary> on = Cos.dictionaries(theirs, COSName.ON);
        List<COSDictionary> off = COSName.OFF.equals(theirs.getCOSName(COSName.BASE_STATE))
                ? groups.stream().filter(group -> !on.contains(group)).toList()
                : Cos.dictionaries(theirs, COSName.OFF);
        Cos.append(layers, COSName.OCGS, groups);
        Cos.append(ours, COSName.OFF, off);
        Cos.append(
                ours,
                COSName.ON,
                groups.stream().filter(group -> !off.contains(group)).toList());
        Cos.append(ours, COSName.ORDER, Cos.items(theirs, COSName.ORDER));
        Cos.append(ours, COSName.AS, Cos.items(theirs, COSName.AS));
    }

    private static String unused(String name, Set<String> taken, String suffix) {
        return Stream.iterate(name, longer -> longer + suffix)
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
    }
}
