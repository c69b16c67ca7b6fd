package dev.riffle.pdf.write;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FormActions;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.pdf.objects.Widgets;
import dev.riffle.pdf.script.ScriptText;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Takes out of an extract what belongs to the document as a whole: its attachments and the scripts that its fields do not call. */
final class Extract {
    private static final List<String> OF_THE_CATALOG = List.of("AA", "AF", "Collection", "PieceInfo");

    private Extract() {}

    static void strip(Assembly assembly) {
        if (!assembly.request().extract()) {
            return;
        }
        COSDictionary catalog = assembly.catalog();
        SortedMap<String, COSBase> called = calledScripts(FormActions.of(catalog, assembly.pages()));
        COSDictionary names = Cos.dictionary(catalog, COSName.NAMES);
        names.removeItem(COSName.EMBEDDED_FILES);
        names.setItem(COSName.JAVA_SCRIPT, called.isEmpty() ? null : Trees.nameTree(called));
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

    /** The document's scripts that declare something which the kept ones use. */
    private static SortedMap<String, COSBase> calledScripts(FormActions actions) {
        SortedMap<String, COSBase> called = new TreeMap<>();
        Set<String> used = new HashSet<>();
        actions.others().forEach(action -> used.addAll(wordsIn(action)));
        Map<String, Set<String>> declared = new HashMap<>();
        for (int before = -1; before < called.size() && !used.isEmpty(); ) {
            before = called.size();
            actions.documentScripts().forEach((name, action) -> {
                Set<String> own = declared.computeIfAbsent(
                        name,
                        unread -> ScriptText.of(Widgets.scriptIn(action))
                                .map(ScriptText::declared)
                                .orElse(Set.of()));
                if (!Collections.disjoint(own, used) && called.put(name, action) == null) {
                    used.addAll(wordsIn(action));
                }
            });
        }
        return called;
    }

    private static List<String> wordsIn(COSDictionary action) {
        return Stream.of(Widgets.scriptIn(action).split("[^\\w$]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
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
