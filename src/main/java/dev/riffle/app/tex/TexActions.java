package dev.riffle.app.tex;

import dev.riffle.app.actions.Action;
import dev.riffle.app.desktop.OtherPrograms;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Milestone;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.PageSpace;
import dev.riffle.model.Pages;
import dev.riffle.model.SourcePlace;
import dev.riffle.model.Target;
import dev.riffle.model.geometry.Area;
import dev.riffle.view.flow.Spot;
import dev.riffle.view.page.PageView;
import dev.riffle.view.page.Spotlight;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Goes from a line of a TeX source to its place in a tab, and from a place to its line in the user's editor. */
public final class TexActions {
    /** An editor asks as soon as TeX has ended, before the new PDF is read. A reload within this time marks the place again. */
    private static final Duration RELOAD_TIME = Duration.ofSeconds(4);

    private final BackgroundQueue background;
    private long lastAsked;
    private final WindowContext window;

    public TexActions(WindowContext window) {
        this.window = window;
        background = new BackgroundQueue("synctex", window.ui());
    }

    public void defineAll() {
        window.on(Action.SOURCE, pane -> {
            PageView view = pane.pageView();
            if (view.navigator().hasArrived()) {
                openSource(pane, Spot.at(view.flow(), view.getWidth() / 2, view.getHeight() / 2));
            }
        });
        window.greyUnless(pane -> pane.overview().isEmpty() && !pane.document().hasNoFile(), Action.SOURCE);
    }

    public void show(DocumentPane pane, SourcePlace place) {
        Document document = pane.document();
        Path pdf = document.home();
        long asked = ++lastAsked;
        background.run(
                () -> Synctex.forward(place, pdf),
                boxes -> {
                    Registration again = document.on(DocumentEvent.PagesChanged.class, changed -> {
                        if (changed.cause().isNewVersion() && asked == lastAsked) {
                            mark(pane, boxes);
                        }
                    });

                    window.ui().postAfter(RELOAD_TIME, again::close);
                    document.when(Milestone.OPENED, () -> mark(pane, boxes));
                },
                reason -> pane.status()
                        .say("Could not find line " + place.line() + " in " + document.name() + ": " + reason + "."));
    }

    public void openSource(DocumentPane pane, Spot spot) {
        Document document = pane.document();
        Path pdf = document.home();
        Consumer<String> onFault = reason -> pane.status().mention("No TeX source was opened: " + reason + ".");
        if (!document.workingCopy().original().contents().has(spot.page())) {
            onFault.accept("this page is from another file");
            return;
        }
        pane.pageView().navigator().withDetails(spot.position(), details -> {
            Target.Destination own = details.space().destination(spot.page(), spot.x(), spot.y());
            background.run(
                    () -> Synctex.inverse(
                            pdf,
                            Pages.numberAt(spot.page().index()),
                            own.x().orElseThrow(),
                            details.space().top() - own.y().orElseThrow()),
                    place -> editorChoice()
                            .withEditor(editor -> background.run(
                                    () -> OtherPrograms.start(editor.argumentsFor(place)),
                                    started -> pane.status()
                                            .mention("Opening " + place.file().getFileName() + " at line "
                                                    + place.line()),
                                    reason -> pane.status()
                                            .offer(
                                                    "Could not start the editor: " + reason + ".",
                                                    "Choose another…",
                                                    () -> editorChoice().ask(other -> {})))),
                    onFault);
        });
    }

    private void mark(DocumentPane pane, List<Synctex.Box> boxes) {
        Pages inFile = pane.document().workingCopy().original().pages();
        PageView view = pane.pageView();
        pane.showOverview(false);
        pane.document()
                .pages()
                .positionOf(inFile.get(
                                inFile.clamp(Pages.positionOfNumber(boxes.get(0).page())))
                        .id())
                .ifPresent(position -> {
                    view.navigator().remember();
                    view.navigator().reveal(position, details -> {
                        PageSpace space = details.space();
                        Optional<Area> area = boxes.stream()
                                .map(box -> space.between(
                                        box.left(), space.top() - box.top(), box.right(), space.top() - box.bottom()))
                                .reduce(Area::union);
                        Spotlight.shine(view, position, area.orElseThrow());
                        return area;
                    });
                });
    }

    /** Made on demand, to keep it out of the program's start. */
    private EditorChoice editorChoice() {
        return new EditorChoice(window, background);
    }
}
