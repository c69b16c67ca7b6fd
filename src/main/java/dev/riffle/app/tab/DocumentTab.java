package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Milestone;
import dev.riffle.document.text.Recognition;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.Target;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.model.text.Query;
import dev.riffle.view.compare.Comparing;
import dev.riffle.view.flow.Spot;
import dev.riffle.view.thumbnail.Overview;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/** One open file in a window. It has one pane, or two while a split shows it twice, and the find bar and the notices that those share. */
public final class DocumentTab {
    /** What a tab needs from its window. */
    public record Host(
            WindowContext window,
            Inserter inserter,
            Carrier carrier,
            BiConsumer<DocumentPane, DocumentForm.Slot> sign,
            Links links,
            BiConsumer<DocumentPane, Spot> openSource) {}

    /** For the links that a view cannot follow by itself. */
    public interface Links {
        void follow(DocumentPane from, Target target);

        void followBeside(DocumentPane from, Target target);
    }

    public interface Inserter {
        void insert(DocumentPane pane, List<Path> files, int gap);
    }

    /** Takes the pages that are selected in the current pane to another. */
    public interface Carrier {
        void carry(DocumentPane to, int gap, boolean moving);
    }

    private final Document document;
    private final Host host;
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper();
    private final ReadOnlyObjectWrapper<Pages> pages = new ReadOnlyObjectWrapper<>(Pages.NONE);
    private final DocumentPane first;
    private @Nullable DocumentPane second;
    private @Nullable FindBar findBar;

    public DocumentTab(Document document, Host host) {
        this.document = document;
        this.host = host;
        Stream.of(
                        DocumentEvent.StateChanged.class,
                        DocumentEvent.FileChanged.class,
                        DocumentEvent.Edited.class,
                        DocumentEvent.PagesChanged.class)
                .forEach(kind -> document.on(kind, event -> follow()));
        follow();
        first = new DocumentPane(this, host);
        first.status().showWork();
        new FileNotices(
                document,
                first.status(),
                host.window().dialogs(),
                () -> host.window().commands().run(Action.SAVE_AS));
        document.when(Milestone.OPENED, () -> {
            if (document.hints().portfolio()) {
                first.showPanel(Action.ATTACHMENTS);
            }
        });
        // Their engines take longer than the first page does.
        document.when(Milestone.OPENED, this::readFormAndSignatures);
        document.on(Changes.Compared.class, compared -> announce(compared.comparison()));
    }

    public Document document() {
        return document;
    }

    /** The pane that shows it when it is not split with itself. It has the notices. */
    public DocumentPane firstPane() {
        return first;
    }

    /** It is made when it is first needed, and lasts as long as the document. */
    DocumentPane secondPane() {
        if (second == null) {
            second = new DocumentPane(this, host);
            second.pageView().setFollowsSearch(false);
        }
        return second;
    }

    /** None until the document has opened. */
    public ReadOnlyObjectProperty<Pages> pagesProperty() {
        return pages.getReadOnlyProperty();
    }

    /** The file's name, with a dot while there are unsaved edits. */
    public ReadOnlyStringProperty titleProperty() {
        return title.getReadOnlyProperty();
    }

    /** Puts what is being typed into the document. Call it before that is saved, printed or closed. */
    public void commitTyping() {
        panes().forEach(pane -> pane.pageView().tools().commitTyping());
    }

    /** The same, and then runs a step once the form's totals and any index are up to date. It does not if the form refuses what was typed, and has said so. */
    public void afterTyping(Runnable step) {
        commitTyping();
        document.form().whenCalculated(accepted -> {
            if (accepted) {
                document.numbering()
                        .index()
                        .whenCurrent(
                                step,
                                reason -> first.status().offer(Sentences.of(reason), "Try again", document::resumeAll));
            }
        });
    }

    /** Shows both versions of a comparison that has just begun, which ends any split, and goes to the first change. */
    public void showSideBySide() {
        host.window().tabs().unsplit(this);
        first.comparing().modeProperty().set(Comparing.Mode.SIDE_BY_SIDE);
        first.comparing().stepOnceCompared();
    }

    void showWhatWasSigned(SignatureCheck check) {
        document.when(
                Milestone.SIZED,
                () -> document.compareWith(
                        document.signatures().revisionOf(check),
                        this::showSideBySide,
                        fault -> first.status().say("Could not show what was signed: " + fault.getMessage() + ".")));
    }

    public boolean isFinding() {
        return findBar != null && findBar.isVisible();
    }

    /** It is made when it is first needed, in the pane that asks. */
    FindBar findBar(DocumentPane asking) {
        if (findBar == null) {
            findBar = new FindBar(asking.pageView(), host.window().commands(), () -> {
                endUnseenSearch();
                panes().forEach(DocumentPane::focusIfActive);
            });
            asking.take(findBar);
        }
        return findBar;
    }

    void activated(DocumentPane active) {
        panes().forEach(pane -> pane.pageView().setFollowsSearch(pane.equals(active)));
        // A field left open in the other pane would miss this one's edits, and later overwrite them.
        panes().filter(pane -> !pane.equals(active))
                .forEach(pane -> pane.pageView().tools().letGo());
        Optional.ofNullable(findBar).ifPresent(active::take);
    }

    /** A search outlasts its bar for as long as an overview shows the pages with hits. */
    void endUnseenSearch() {
        boolean filters = panes().flatMap(pane -> pane.overview().stream())
                .anyMatch(overview -> overview.filterProperty().get() == Overview.Filter.HITS);
        if (!isFinding() && !filters && !document.search().results().query().isEmpty()) {
            document.search().find(Query.NONE, 0);
        }
    }

    /** Those that only matter once there are tools. */
    void addNotices() {
        StatusArea status = first.status();
        new RedactionNotice(document, status, host.window().commands()::run);
        document.recognition().setLanguages(host.window().options()::languages);
        document.on(
                Recognition.Trouble.class,
                trouble -> status.say("Could not recognise the text: " + trouble.reason() + "."));
        document.form().setRunsScripts(host.window().options().formScripts::get);
        new SignatureNotice(this);
        new NumberingNotice(document, status, () -> host.window().commands().run(Action.NUMBER_PAGES));
        new FormNotices(document, status, () -> first.filler().step(1));
    }

    private void readFormAndSignatures() {
        document.form().read();
        document.signatures().checkAgainst(host.window().certificates());
    }

    private Stream<DocumentPane> panes() {
        return Stream.concat(Stream.of(first), Stream.ofNullable(second));
    }

    private void announce(Comparison comparison) {
        if (panes().allMatch(pane -> pane.comparisonMode() == Comparing.Mode.HIDDEN)) {
            first.status()
                    .mention(document.changes().describe()
                            + (comparison.isEmpty()
                                    ? ""
                                    : ". " + Action.NEXT_CHANGE.keyOrName() + " steps through them."));
        }
    }

    private void follow() {
        pages.set(document.state().isReady() ? document.pages() : Pages.NONE);
        title.set((document.hasUnsavedEdits() ? "• " : "") + document.name());
    }
}
