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
    /** Such as "pages 3, 7: blank, and so not cropped". */
    public List<String> remarks() {
        return left.entrySet().stream()
                .map(each -> Sentences.start(each.getValue().describe(), 200) + ": " + each.getKey())
                .toList();
    }
}
