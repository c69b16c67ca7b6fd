package dev.riffle.worker.ocr;

import dev.riffle.model.Gap;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.Likeness;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.RawText;
import dev.riffle.pdfium.PageContent;
import java.util.ArrayList;
import java.util.List;

/** The words that a page has as text, to set beside those that were recognised on it. */
final class OwnWords {
    /** A page with fewer visible words has only its number. One with a title and a logo is not unread. */
    private static final int FEW = 4;

    private final PageText text;
    private final List<PageText.Line> drawn = new ArrayList<>();
    private final List<PageText.Line> layer = new ArrayList<>();
    private final boolean isScan;

    OwnWords(PageContent content) {
        text = content.text();
        isScan = content.isScan();
        int start = RawText.layerOf(text.chars());
        text.words().forEach(word -> (word.span().start() < start ? drawn : layer).add(word));
    }

    /** Whether the page has little to say but what its pictures do. */
    boolean areFew() {
        return drawn.size() < FEW || isScan;
    }

    boolean hasLayer() {
        return !layer.isEmpty();
    }

    boolean layerCovers(Quad ink) {
        return layer.stream().anyMatch(word -> word.quad().inset(-0.1).hasMiddleOf(ink));
    }

    /** Whether most words of the layer say about what was recognised in their places. */
    boolean layerAgreesWith(Words seen) {
        List<Words.Word> recognised = seen.list();
        long agreeing = layer.stream()
                .filter(own -> recognised.stream()
                        .anyMatch(word -> word.quad().touches(own.quad().inset(0.3)) && isAlike(own, word)))
                .count();
        return 2 * agreeing > layer.size();
    }

    /** Whether a recognised word would only repeat the text that is there. */
    boolean have(Words.Word word, boolean withLayer) {
        return (withLayer
                        && layer.stream()
                                .anyMatch(own -> own.quad().touches(word.quad().inset(0.3))))
                || drawn.stream()
                        .anyMatch(own -> own.quad().touches(word.quad().inset(0.3))
                                && isAlike(own, word)
                                && text.chars(own.span()).indexOf(0) < 0);
    }

    private boolean isAlike(PageText.Line own, Words.Word word) {
        String letters = text.chars(own.span());
        return Gap.isUnspaced(letters.charAt(0))
                ? word.text().contains(letters)
                : Likeness.areAlike(letters, word.text());
    }
}
