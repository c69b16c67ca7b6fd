package dev.riffle.engine.child.save;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Gives pages and forms just the resources that their content names. Many files share one list among all pages, through
 * which a deleted page's images would stay in the file.
 */
final class ResourceTrimmer {
    private static final List<COSName> NAMED_BY_CONTENT = List.of(
            COSName.XOBJECT, COSName.PATTERN, COSName.SHADING, COSName.FONT, COSName.EXT_G_STATE, COSName.PROPERTIES);
    private static final String DELIMITERS = "()<>[]{}/%";
    private static final int LONGEST_NAME = 1024;

    private final Set<COSDictionary> trimmed = Cos.identitySet();

    void trimPage(COSDictionary page) {
        trim(page, Cos.dictionaries(page, COSName.CONTENTS));
        for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
            for (COSDictionary look : values(Cos.dictionary(annotation, COSName.AP))) {
                (look instanceof COSStream ? List.of(look) : values(look)).forEach(form -> trim(form, List.of(form)));
            }
        }
    }

    private void trim(COSDictionary holder, List<COSDictionary> content) {
        if (!holder.containsKey(COSName.RESOURCES) || !trimmed.add(holder)) {
            return;
        }
        COSDictionary all = Cos.dictionary(holder, COSName.RESOURCES);
        COSDictionary used = new COSDictionary(all);
        NAMED_BY_CONTENT.forEach(used::removeItem);
        Deque<COSDictionary> unread = new ArrayDeque<>(content);
        for (Set<COSDictionary> read = Cos.identitySet(); !unread.isEmpty(); ) {
            if (unread.pop() instanceof COSStream stream && read.add(stream)) {
                Set<COSName> names = namesIn(stream);
                for (COSName kind : NAMED_BY_CONTENT) {
                    COSDictionary offered = Cos.dictionary(all, kind);
                    names.stream().filter(offered::containsKey).forEach(name -> {
                        Cos.ensure(used, kind).setItem(name, offered.getItem(name));
                        follow(Cos.dictionary(offered, name), unread);
                    });
                }
            }
        }
        holder.setItem(COSName.RESOURCES, used);
    }

    /** A resource may have content too. If it has no resources of its own, it uses those that are being trimmed. */
    private void follow(COSDictionary resource, Deque<COSDictionary> unread) {
        COSDictionary holder = resource instanceof COSStream
                ? resource
                : Cos.dictionary(resource, COSName.SMASK).containsKey(COSName.G)
                        ? Cos.dictionary(Cos.dictionary(resource, COSName.SMASK), COSName.G)
                        : resource;
        boolean drawn =
                COSName.FORM.equals(holder.getCOSName(COSName.SUBTYPE)) || holder.getInt(COSName.PATTERN_TYPE) == 1;
        List<COSDictionary> content = drawn ? List.of(holder) : values(Cos.dictionary(holder, COSName.CHAR_PROCS));
        if (Cos.dictionary(holder, COSName.RESOURCES).size() > 0) {
            trim(holder, content);
        } else {
            unread.addAll(content);
        }
    }

    /** Everything that looks like a name, which may be a few too many and never too few. */
    private static Set<COSName> namesIn(COSStream content) {
        Set<COSName> names = new LinkedHashSet<>();
        try (InputStream in = content.createInputStream()) {
            byte[] bytes = in.readAllBytes();
            for (int at = 0; at < bytes.length; at++) {
                if (bytes[at] == '/') {
                    int end = at + 1;
                    while (end < bytes.length
                            && end - at < LONGEST_NAME
                            && (bytes[end] & 255) > ' '
                            && DELIMITERS.indexOf(bytes[end]) < 0) {
                        end++;
                    }
                    if (new org.apache.pdfbox.pdfparser.PDFStreamParser(Arrays.copyOfRange(bytes, at, end))
                                    .parseNextToken()
                            instanceof COSName name) {
                        names.add(name);
                    }
                    at = end - 1;
                }
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(new IOException(
                    "a page's content is damaged, so it cannot be told what only the deleted pages used", unreadable));
        }
        return names;
    }

    private static List<COSDictionary> values(COSDictionary holder) {
        return holder.keySet().stream()
                .map(holder::getDictionaryObject)
                .filter(COSDictionary.class::isInstance)
                .map(COSDictionary.class::cast)
                .toList();
    }
}
