package dev.riffle.document.survey;

import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Positions;
import java.util.List;
import java.util.Map;

/**
 * What came of setting pages upright, or of cropping them to their content.
 *
 * @param left the pages that were not changed, or not wholly, by the reason.
 * @param failures how many pages could not be looked at
 */
public record TidyingReport(int changed, Map<String, Positions> left, int failures, boolean wasStopped) {
    private static final int MOST_NAMED = 12;

    /** Such as "pages 3, 7: blank, and so not cropped". */
    public List<String> remarks() {
        return left.entrySet().stream()
                .map(each -> namesOf(each.getValue()) + ": " + each.getKey())
                .toList();
    }

    private static String namesOf(Positions pages) {
        int others = pages.count() - MOST_NAMED;
        return Positions.of(pages.stream().limit(MOST_NAMED).toArray()).describe()
                + (others > 0 ? " and " + Sentences.count(others, "other") : "");
    }
}
