package dev.riffle.document.text;

import dev.riffle.model.PageId;
import dev.riffle.model.Recognised;
import dev.riffle.model.Words;
import dev.riffle.model.edit.Positions;
import java.util.List;
import java.util.Map;

/**
 * What came of recognising some pages.
 *
 * @param findings by position
 * @param words of the pages that were read
 * @param problems each names a page that failed
 */
public record RecognitionReport(
        Map<Integer, Recognised.Finding> findings, Map<PageId, Words> words, List<String> problems) {
    public static final String NO_WORDS = "there is ink, but no words could be made out";

    public Positions pages(Recognised.Finding finding) {
        return Positions.of(findings.entrySet().stream()
                .filter(page -> page.getValue() == finding)
                .mapToInt(Map.Entry::getKey)
                .toArray());
    }
}
