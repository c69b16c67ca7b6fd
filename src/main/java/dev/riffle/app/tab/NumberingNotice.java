package dev.riffle.app.tab;

import dev.riffle.app.tab.StatusArea.Subject;
import dev.riffle.document.Document;
import dev.riffle.document.numbering.DocumentNumbering;
import dev.riffle.document.state.DocumentEvent;
import java.util.stream.Stream;

/** Says so for as long as a bundle's saved numbers no longer match its pages. They are never changed unasked, since others may cite them. */
final class NumberingNotice {
    private final Document document;
    private final StatusArea area;
    private final Runnable renumber;
    private boolean wasOutdated;

    NumberingNotice(Document document, StatusArea area, Runnable renumber) {
        this.document = document;
        this.area = area;
        this.renumber = renumber;
        Stream.of(DocumentEvent.Edited.class, DocumentEvent.PagesChanged.class, DocumentNumbering.Changed.class)
                .forEach(kind -> document.on(kind, event -> follow()));
    }

    private void follow() {
        boolean isOutdated = document.numbering().isOutdated();
        if (isOutdated && !wasOutdated) {
            area.notice(Subject.NUMBERING, "The pages have changed since they were numbered.")
                    .offer("Renumber…", renumber);
        } else if (!isOutdated) {
            area.remove(Subject.NUMBERING);
        }
        wasOutdated = isOutdated;
    }
}
