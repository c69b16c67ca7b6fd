package dev.riffle.pdf.write;

import dev.riffle.pdf.objects.Cos;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Takes out of an extract what belongs to the document as a whole: its attachments and its scripts. */
final class Extract {
    private static final List<String> OF_THE_CATALOG = List.of("AA", "AF", "Collection", "PieceInfo");

    private Extract() {}

    static void strip(Assembly assembly) {
        if (!assembly.request().extract()) {
            return;
        }
        COSDictionary catalog = assembly.catalog();
        List.of(COSName.EMBEDDED_FILES, COSName.JAVA_SCRIPT)
                .forEach(Cos.dictionary(catalog, COSName.NAMES)::removeItem);
        OF_THE_CATALOG.forEach(key -> catalog.removeItem(COSName.getPDFName(key)));
        Cos.dictionary(catalog, COSName.ACRO_FORM).removeItem(COSName.XFA);
        keepPlainAction(catalog, COSName.OPEN_ACTION, Set.of("GoTo"));
        Deque<COSDictionary> bookmarks = new ArrayDeque<>(Cos.dictionaries(catalog, COSName.OUTLINES));
        while (!bookmarks.isEmpty()) {
            COSDictionary bookmark = bookmarks.pop();
            keepPlainAction(bookmark, COSName.A, Set.of("GoTo", "GoToR", "URI", "Named"));
            bookmarks.addAll(Cos.dictionaries(bookmark, COSName.FIRST));
            bookmarks.addAll(Cos.dictionaries(bookmark, COSName.NEXT));
        }
    }

    /** Any action can have a script chained behind it. */
    private static void keepPlainAction(COSDictionary holder, COSName key, Set<String> kinds) {
        if (holder.getDictionaryObject(key) instanceof COSDictionary action) {
            action.removeItem(COSName.NEXT);
            if (!kinds.contains(action.getNameAsString(COSName.S, "GoTo"))) {
                holder.removeItem(key);
            }
        }
    }
}
