package dev.riffle.app.edit;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.save.SaveActions;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.RangeField;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.numbering.DocumentNumbering;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Positions;
import dev.riffle.view.Buttons;
import dev.riffle.view.sidebar.OutlinePane;
import dev.riffle.view.thumbnail.PageGrid;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.TextField;

/** What the actions do that put a bundle together: cutting and pasting pages, choosing them by number, bookmarks and numbering. */
public final class BundleActions {
    private final SaveActions saving;
    private final PageClipboard clipboard;
    private final WindowContext window;

    public BundleActions(WindowContext window, SaveActions saving) {
        this.window = window;
        this.saving = saving;
        clipboard = new PageClipboard(window, saving);
    }

    public void defineAll() {
        window.on(Action.CUT_PAGES, pane -> EditingActions.withSelection(pane, pages -> clipboard.cut(pane, pages)));
        window.on(Action.PASTE_PAGES, pane -> clipboard.paste(pane, positionIn(pane) + 1));
        window.commands().greyUnless(Action.PASTE_PAGES, clipboard::hasPages);
        window.on(Action.MOVE_TO, pane -> EditingActions.withSelection(pane, pages -> askWhereTo(pane, pages)));
        window.on(
                Action.SELECT_PAGES,
                pane -> askForPages(pane, "Select", pages -> pane.openOverview().select(pages)));
        window.on(
                Action.EXTRACT,
                pane -> pane.selectedPages()
                        .ifPresentOrElse(
                                pages -> saving.extract(pane, pages),
                                () -> askForPages(pane, "Extract", pages -> saving.extract(pane, pages))));
        window.on(Action.ADD_TO_OUTLINE, pane -> {
            pane.overview().ifPresent(overview -> pane.pageView().navigator().goTo(overview.cursorPosition()));
            ((OutlinePane) pane.showPanel(Action.OUTLINE)).addBookmark();
        });
        window.on(Action.NUMBER_PAGES, pane -> askHowToNumber(pane, false));
        window.on(Action.INDEX, pane -> askHowToNumber(pane, true));
    }

    /** What Copy does among thumbnails. */
    public void copyPages(DocumentPane pane) {
        EditingActions.withSelection(pane, pages -> clipboard.copy(pane, pages));
    }

    /** For the selected pages of the current pane, which have been dragged to another. */
    public void carry(DocumentPane to, int gap, boolean moving) {
        window.tabs()
                .current()
                .ifPresent(
                        from -> from.selectedPages().ifPresent(pages -> clipboard.carry(from, pages, to, gap, moving)));
    }

    private void askHowToNumber(DocumentPane pane, boolean withIndex) {
        DocumentNumbering numbering = pane.document().numbering();
        Consumer<DocumentNumbering.Settings> apply = settings -> {
            window.dialogs().close();
            numbering.apply(
                    settings, () -> {}, reason -> pane.status().say("The pages were not numbered: " + reason + "."));
        };
        numbering.whenRead(() -> window.dialogs()
                .show(
                        "Page numbers and index",
                        new NumberingForm(pane.document(), positionIn(pane), withIndex, apply)));
    }

    private void askForPages(DocumentPane pane, String verb, Consumer<Positions> onChosen) {
        Form form = new Form();
        RangeField field = new RangeField(form, pane);
        form.finishWith(verb, () -> {
            Positions chosen = field.positions();
            window.dialogs().close();
            onChosen.accept(chosen);
        });
        window.dialogs().show(verb + " pages", form);
    }

    private void askWhereTo(DocumentPane pane, Positions pages) {
        PageGrid grid = pane.openGrid();
        int count = pane.document().pages().count();
        TextField number = new TextField();
        Form form = new Form();
        form.addField(
                "To page",
                number,
                Buttons.plain("Start", () -> number.setText("1")),
                Buttons.plain("End", () -> number.setText(Integer.toString(count))));
        form.addHint("The first of them will be that page, counted from 1 to " + count + ".");
        form.finishWith("Move", () -> {
            int wanted = Form.number(number, "page");
            if (wanted < 1 || wanted > count) {
                throw new IllegalArgumentException("the pages go from 1 to " + count);
            }
            window.dialogs().close();
            grid.moveSelectionTo(IntStream.range(0, count)
                    .filter(at -> !pages.contains(at))
                    .skip(Pages.positionOfNumber(wanted))
                    .findFirst()
                    .orElse(count));
        });
        window.dialogs().show("Move " + Sentences.count(pages.count(), "page"), form);
    }

    /** The position of the current page, or among thumbnails that of the cursor. */
    static int positionIn(DocumentPane pane) {
        return pane.document()
                .pages()
                .clamp(pane.grid()
                        .map(PageGrid::cursorPosition)
                        .orElse(pane.pageView().navigator().position()));
    }
}
