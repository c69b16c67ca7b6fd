package dev.riffle.app.read;

import dev.riffle.app.tab.DocumentPane;
import dev.riffle.document.Document;
import dev.riffle.document.export.Extracts;
import dev.riffle.document.text.TextCopy;
import dev.riffle.model.Sentences;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.text.Selection;
import dev.riffle.view.FxImages;
import dev.riffle.view.TextClipboard;
import dev.riffle.view.page.PageView;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;

/** Puts a tab's selected text, or a picture of a region, on the clipboard. */
final class Copier {
    /** Only one copy runs at a time, or a slow one could overwrite a later one on the clipboard. */
    private @Nullable TextCopy running;

    /** Asking again for what is being copied does not start it over. */
    void copyText(DocumentPane pane) {
        Selection selection = pane.pageView().selectionProperty().get();
        Document document = pane.document();
        boolean underWay =
                running != null && running.isCopying(document.workingCopy().contents(), selection);
        if (!selection.isEmpty() && !underWay) {
            stopRunning();
            running = new TextCopy(
                    document.context(),
                    document.text(),
                    selection,
                    copied -> copied(pane, copied),
                    reason -> refused(pane, reason));
            running.start();
        }
    }

    static void selectRectangle(DocumentPane pane) {
        pane.showOverview(false);
        pane.status().mention("Drag over the text to select. Holding Ctrl or Alt while you drag does the same.");
        pane.pageView()
                .pickRegion(
                        (position, area) -> pane.pageView().selectionProperty().set(Selection.of(position, area)));
    }

    void copyRegion(DocumentPane pane) {
        stopRunning();
        pane.showOverview(false);
        PageView view = pane.pageView();
        pane.status().mention("Drag over the area to copy, or press Enter to copy what is visible.");
        view.pickRegion((position, area) -> Extracts.picture(
                pane.document().context(),
                view.appearance().pages().get(position),
                area,
                view.zoom().factorProperty().get() * Zoom.LAYOUT_PIXELS_PER_POINT,
                pixels -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, FxImages.of(pixels)));
                    pane.status().mention("Copied an image of " + pixels.width() + " × " + pixels.height() + " pixels");
                },
                reason -> pane.status().say("Could not copy the area: " + reason)));
    }

    private void stopRunning() {
        if (running != null) {
            running.stop();
            running = null;
        }
    }

    private void copied(DocumentPane pane, TextCopy.Copied copied) {
        stopRunning();
        if (copied.text().isBlank()) {
            pane.status().mention("There is no text to copy.");
            return;
        }
        TextClipboard.put(copied.text());
        if (copied.unreadablePages() > 0) {
            pane.status()
                    .say("Copied, without " + Sentences.count(copied.unreadablePages(), "page")
                            + " that could not be read");
        } else if (copied.pages() > 2) {
            pane.status().mention("Copied the text of " + Sentences.count(copied.pages(), "page"));
        }
    }

    private void refused(DocumentPane pane, String reason) {
        stopRunning();
        pane.status().say("Could not copy the selection: " + reason);
    }
}
