package dev.riffle.pdf.objects;

import dev.riffle.model.form.Format;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * All the actions of a file that may refer to its fields.
 *
 * @param documentScripts by their names
 * @param others those of its fields, its annotations and its pages
 */
public record FormActions(SortedMap<String, COSDictionary> documentScripts, List<COSDictionary> others) {
    public static FormActions of(COSDictionary catalog, List<COSDictionary> pages) {
        SortedMap<String, COSDictionary> scripts = new TreeMap<>();
        Trees.names(Trees.ofCatalog(catalog, COSName.JAVA_SCRIPT)).forEach((name, action) -> {
            if (action instanceof COSDictionary known) {
                scripts.put(name, known);
            }
        });
        return new FormActions(
                scripts,
                Widgets.chained(Stream.of(
                                Widgets.fieldsOf(Cos.dictionary(catalog, COSName.ACRO_FORM)).stream(),
                                Cos.annotationsOn(pages).stream(),
                                pages.stream())
                        .flatMap(holders -> holders)
                        .flatMap(holder -> Stream.concat(
                                Cos.dictionaries(holder, COSName.A).stream(),
                                Cos.values(Cos.dictionary(holder, COSName.AA)).stream()))
                        .toList()));
    }

    /** Each once. */
    public List<COSDictionary> all() {
        return Widgets.chained(Stream.concat(documentScripts.values().stream(), others.stream())
                .toList());
    }

    /** The scripts that are more than a standard format. */
    public List<String> ownScripts() {
        return all().stream()
                .map(Widgets::scriptIn)
                .filter(script -> !script.isBlank() && Format.of(script).isEmpty())
                .toList();
    }
}
