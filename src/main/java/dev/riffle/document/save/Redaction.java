package dev.riffle.document.save;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.Languages;
import dev.riffle.model.Recognised;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.util.List;
import java.util.Map;

/**
 * What a redacted copy is made from, besides the marks. Pages are named by their positions.
 *
 * @param sought what was searched for, and for each the pages on which the user has chosen to leave a hit. It must then
 *     be on no other page, and nowhere outside the pages.
 * @param unmarked those of the phrases that had no hit. Each must be somewhere else in the file, or it is a mistake.
 * @param recognised what the search has recognised, turned as each page is
 * @param unsearched pages that came into the document after the search
 * @param unread pages that the user chose to have searched by their text alone
 */
public record Redaction(
        Map<Query, Positions> sought,
        List<Query> unmarked,
        Map<Integer, Recognised> recognised,
        Positions unsearched,
        Positions unread,
        Languages languages,
        boolean keepsAttachments) {
    /** What must be nowhere at all. */
    List<Query> wanted() {
        return sought.keySet().stream()
                .filter(query -> requireNonNull(sought.get(query)).count() == 0)
                .toList();
    }

    /** What must not be on a page. */
    Secrets wantedOn(int position) {
        return new Secrets(sought.keySet().stream()
                .filter(query -> !requireNonNull(sought.get(query)).contains(position))
                .toList());
    }
}
