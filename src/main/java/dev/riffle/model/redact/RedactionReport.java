package dev.riffle.model.redact;

import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What the user should know about a redacted copy.
 *
 * @param alsoRebuilt pages without a mark that became pictures
 * @param standing for each redacted phrase, or a word of one, the pages that still show it
 * @param boxed pages that have text beneath black boxes which are not Riffle's
 * @param unread pages that the user chose to have searched by their text alone
 * @param unchecked for each rebuilt page that could not be recognised, the reason
 */
public record RedactionReport(
        Map<Loss, Integer> lost,
        Positions alsoRebuilt,
        Map<String, Positions> standing,
        Positions boxed,
        Positions unread,
        SortedMap<Integer, String> unchecked) {
    private static final int MOST_WORDS = 12;

    /** Each is a clause. What may still give something away comes first. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        add(remarks, unread, "only the text was searched on %s, and not what could not be recognised");
        add(remarks, boxed, "text lies beneath black boxes on %s, and can still be copied there");
        standing.entrySet().stream()
                .limit(MOST_WORDS)
                .forEach(word -> remarks.add("“" + word.getKey() + "” still appears on "
                        + word.getValue().describe()));
        if (standing.size() > MOST_WORDS) {
            remarks.add("the copy also still shows "
                    + Sentences.count(standing.size() - (long) MOST_WORDS, "other marked word"));
        }
        if (!unchecked.isEmpty()) {
            remarks.add("the pixels of " + Positions.of(unchecked.keySet()).describe()
                    + " were not checked for words, and no text from earlier recognition was kept there: "
                    + unchecked.get(unchecked.firstKey()));
        }
        add(
                remarks,
                alsoRebuilt,
                "%s had no mark but held something redacted out of sight, and so became a picture too");
        if (!lost.isEmpty()) {
            remarks.add(new TreeMap<>(lost)
                    .entrySet().stream()
                            .map(each -> each.getKey().describe(each.getValue()))
                            .collect(Collectors.joining(", ", "also removed: ", "")));
        }
        return remarks;
    }

    private static void add(List<String> remarks, Positions pages, String clause) {
        if (pages.count() > 0) {
            remarks.add(clause.replace("%s", pages.describe()));
        }
    }
}
