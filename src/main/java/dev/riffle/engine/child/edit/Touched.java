package dev.riffle.engine.child.edit;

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

    /** Call it before the change. What the dictionary holds must be replaced, and never changed in place. */
    @CanIgnoreReturnValue
    COSDictionary add(COSDictionary dictionary) {
        before.computeIfAbsent(dictionary, unchanged -> new COSDictionary(dictionary));
        return dictionary;
    }

    /** A dictionary that is no object of its own is written as a part of its holder. */
    @CanIgnoreReturnValue
    COSDictionary add(COSDictionary dictionary, COSDictionary holder) {
        if (dictionary.getKey() == null) {
            add(holder);
        }
        return add(dictionary);
    }

    /** One that is no object of its own is written with its page, whose list of them may be another object. */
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

    /** Those that are objects of the file, by their numbers. */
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
