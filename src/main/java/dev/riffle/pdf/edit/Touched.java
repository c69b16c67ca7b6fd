package dev.riffle.pdf.edit;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** The dictionaries of a file that an edit changes, each with what it had before. */
final class Touched {
    private final IdentityHashMap<COSDictionary, COSDictionary> before = new IdentityHashMap<>();

    /**
     * Call this before changing the dictionary. Only its own entries are saved, so replace a nested value rather than
     * changing it in place.
     */
    @CanIgnoreReturnValue
    COSDictionary add(COSDictionary dictionary) {
        before.computeIfAbsent(dictionary, unchanged -> new COSDictionary(dictionary));
        return dictionary;
    }

    /** A direct dictionary is written as a part of its holder, so the holder is added too. */
    @CanIgnoreReturnValue
    COSDictionary add(COSDictionary dictionary, COSDictionary holder) {
        if (dictionary.getKey() == null) {
            add(holder);
        }
        return add(dictionary);
    }

    /**
     * A direct annotation is written with its page. If the page's /Annots is an indirect object, the page gets a direct
     * copy of it.
     */
    @CanIgnoreReturnValue
    COSDictionary addAnnotation(COSDictionary annotation, COSDictionary page) {
        if (annotation.getKey() == null
                && page.getItem(COSName.ANNOTS) instanceof COSObject list
                && list.getObject() instanceof COSArray all) {
            COSArray own = new COSArray();
            all.forEach(own::add);
            add(page).setItem(COSName.ANNOTS, own);
        }
        return add(annotation, page);
    }

    /** The changed dictionaries that are indirect objects, in the order of their numbers. */
    List<COSDictionary> objects() {
        return before.keySet().stream()
                .filter(dictionary -> dictionary.getKey() != null)
                .sorted(Comparator.comparing(COSDictionary::getKey))
                .toList();
    }

    void restore() {
        before.forEach((dictionary, entries) -> {
            dictionary.clear();
            dictionary.addAll(entries);
        });
        before.clear();
    }
}
