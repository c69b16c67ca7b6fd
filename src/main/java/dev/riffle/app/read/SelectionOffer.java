package dev.riffle.app.read;

import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.document.text.DocumentText;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Selection;
import dev.riffle.system.PrimarySelection;
import dev.riffle.system.Trace;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.util.Subscription;

/** Offers the text that is selected in a view to other programs, as X's primary selection. */
public final class SelectionOffer {
    /** A selection over more pages is not offered. It takes Copy to read that many. */
    private static final int MOST_PAGES = 6;

    private static final javafx.util.Duration PAUSE = javafx.util.Duration.millis(100);

    private final BackgroundQueue background;
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private Registration waiting = Registration.NONE;
    private Subscription following = Subscription.EMPTY;

    public SelectionOffer(Tabs tabs, BackgroundQueue background) {
        this.background = background;
        pause.setOnFinished(event -> tabs.current().map(DocumentPane::pageView).ifPresent(this::offer));
        tabs.currentProperty().subscribe(pane -> {
            following.unsubscribe();
            waiting.close();
            waiting = Registration.NONE;
            following = pane == null
                    ? Subscription.EMPTY
                    : pane.pageView().selectionProperty().subscribe((before, now) -> {
                        pause.playFromStart();
                    });
        });
    }

    private void offer(PageView view) {
        waiting.close();
        Document document = view.document();
        Selection selection = view.selectionProperty().get();
        if (selection.isEmpty()
                || selection.end().position() - selection.start().position() >= MOST_PAGES) {
            return;
        }
        List<Optional<String>> parts = IntStream.rangeClosed(
                        selection.start().position(), selection.end().position())
                .mapToObj(at -> document.text()
                        .details(document.pages().get(at).id())
                        .map(details -> PlainText.of(selection.rawOn(
                                at, details.text(), document.pages().get(at).sizeInFile()))))
                .toList();
        if (parts.contains(Optional.<String>empty())) {
            waiting = document.on(DocumentText.DetailsChanged.class, changed -> offer(view));
            return;
        }
        String text = parts.stream()
                .flatMap(Optional::stream)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
        if (!text.isBlank()) {
            background.run(
                    PrimarySelection::find,
                    found -> found.ifPresent(primary -> primary.set(text)),
                    reason -> Trace.say("no primary selection: " + reason));
        }
    }
}
