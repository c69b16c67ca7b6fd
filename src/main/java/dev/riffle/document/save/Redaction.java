package dev.riffle.document.save;

import dev.riffle.model.Languages;
import dev.riffle.model.Recognised;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.text.Query;
import java.util.List;
import java.util.Map;

/**
 * What a redacted copy is made from, besides the marks. Pages are named by their positions.
 *
 * @param wanted what must then be on no page
 * @param sought what else was searched for. It goes from everywhere but the pages.
 * @param unmarked those of the wanted phrases that had no hit. Each must be somewhere else in the file, or it is a mistake.
 * @param recognised what the search has recognised, turned as each page is
 * @param unsearched pages that came into the document after the search
 * @param unread pages that the user chose to have searched by their text alone
 */
public record Redaction(
        List<Query> wanted,
        List<Query> sought,
        List<Query> unmarked,
        Map<Integer, Recognised> recognised,
        Positions unsearched,
        Positions unread,
        Languages languages,
        boolean keepsAttachments) {}
