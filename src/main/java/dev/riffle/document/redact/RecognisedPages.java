package dev.riffle.document.redact;

import dev.riffle.model.Languages;
import dev.riffle.model.PageId;
import dev.riffle.model.Recognised;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What searches for secrets have recognised, so that neither the next one nor the redaction reads a scan again. */
final class RecognisedPages {
    /** Once it is full, it keeps what it has and takes no more. */
    private static final long MOST_BYTES = 96L << 20;

    private final Map<PageId, Recognised> pages = new HashMap<>();
    private Languages used = Languages.USUAL;
    private long bytes;

    Optional<Recognised> on(PageId page, Languages languages) {
        return Optional.ofNullable(pages.get(page)).filter(any -> languages.equals(used));
    }

    void keep(PageId page, Languages languages, Recognised found) {
        if (!languages.equals(used)) {
            used = languages;
            clear();
        }
        if (bytes < MOST_BYTES && pages.putIfAbsent(page, found) == null) {
            bytes += found.bytes();
        }
    }

    void clear() {
        pages.clear();
        bytes = 0;
    }
}
