package dev.riffle.app.open;

import static java.util.Objects.requireNonNull;

import dev.riffle.app.actions.Action;
import dev.riffle.app.desktop.OtherPrograms;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.Document;
import dev.riffle.document.facts.FileFacts;
import dev.riffle.document.state.Milestone;
import dev.riffle.model.Pages;
import dev.riffle.model.SafeNames;
import dev.riffle.model.Sentences;
import dev.riffle.model.Target;
import dev.riffle.system.LinkedFiles;
import dev.riffle.view.flow.Navigator;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Follows the links that lead out of a tab's pages, or says why not. */
public record LinkOpener(WindowContext window) implements DocumentTab.Links {

    @Override
    public void follow(DocumentPane from, Target target) {
        follow(from, target, (file, place) -> open(from, file, place));
    }

    /** Follows a link in the other pane. The keyboard stays in this one. */
    @Override
    public void followBeside(DocumentPane from, Target target) {
        if (target instanceof Target.Destination || target instanceof Target.Step) {
            paneBeside(from, from).pageView().follow(target);
        } else {
            follow(from, target, (file, place) -> arrive(paneBeside(from, window.open(file)), place));
        }
    }

    /** Returns the pane beside {@code from}, splitting the view if need be so that it shows the document of {@code wanted}. */
    private DocumentPane paneBeside(DocumentPane from, DocumentPane wanted) {
        DocumentPane stays = from;
        if (window.tabs()
                .beside(from)
                .filter(other -> other.document().equals(wanted.document()))
                .isEmpty()) {
            stays = from.tab().firstPane();
            if (!stays.equals(from)) {
                stays.pageView().takePlaceOf(from.pageView());
            }
            DocumentPane added = window.tabs().split(from.tab(), wanted.tab()).right();
            if (added.tab().equals(from.tab())) {
                added.pageView().takePlaceOf(stays.pageView());
            }
        }
        window.tabs().currentProperty().set(stays);
        window.tabs()
                .splitProperty()
                .getValue()
                .ifPresent(split -> split.togetherProperty().set(false));
        return window.tabs().beside(stays).orElseThrow();
    }

    private void follow(DocumentPane from, Target target, BiConsumer<Path, Target.OtherFile> open) {
        Consumer<String> refuse =
                reason -> from.status().mention("This link was not followed: " + Sentences.oneLine(reason) + ".");
        if (target instanceof Target.Web web) {
            window.background()
                    .run(
                            () -> OtherPrograms.browse(web.address()),
                            reason -> from.status().say("Could not open " + web.address() + ": " + reason));
        } else if (target instanceof Target.OtherFile link) {
            Path folder = requireNonNull(from.document().home().getParent());
            window.background()
                    .run(() -> LinkedFiles.find(folder, link.path()), file -> open.accept(file, link), refuse);
        } else if (target instanceof Target.Attached attached) {
            FileFacts facts = from.document().facts();
            String name = SafeNames.of(attached.place().path());
            facts.attachments(
                    all -> IntStream.range(0, all.size())
                            .filter(at -> all.get(at).name().equals(name)
                                    && all.get(at).mayBePdf())
                            .findFirst()
                            .ifPresentOrElse(
                                    index -> facts.keepAttachment(
                                            index, name, file -> open.accept(file, attached.place()), refuse),
                                    () -> from.showPanel(Action.ATTACHMENTS)),
                    refuse);
        } else if (target instanceof Target.Attachments) {
            from.showPanel(Action.ATTACHMENTS);
        } else if (target instanceof Target.Refused refused) {
            refuse.accept(refused.reason());
        }
    }

    private void open(DocumentPane from, Path file, Target.OtherFile link) {
        DocumentPane to = window.open(file);
        Navigator navigator = to.pageView().navigator();
        navigator.remember();
        if (!to.equals(from)) {
            navigator.rememberBehind(back(from.document().file(), file));
        }
        arrive(to, link);
    }

    private static void arrive(DocumentPane to, Target.OtherFile link) {
        to.document().when(Milestone.OPENED, () -> goTo(to, link));
    }

    private Runnable back(Path origin, Path linked) {
        return () -> window.open(origin)
                .pageView()
                .navigator()
                .rememberAhead(() -> window.open(linked).pageView().navigator().rememberBehind(back(origin, linked)));
    }

    private static void goTo(DocumentPane pane, Target.OtherFile link) {
        Document document = pane.document();
        Navigator navigator = pane.pageView().navigator();
        Pages pages = document.workingCopy().savedContents().pages();
        Consumer<String> lacks = what ->
                pane.status().mention("The link leads to " + what + ", which " + document.name() + " does not have.");
        if (!link.name().isEmpty()) {
            document.facts()
                    .destination(
                            link.name(),
                            place -> place.ifPresentOrElse(
                                    navigator::goTo, () -> lacks.accept("“" + Sentences.oneLine(link.name()) + "”")),
                            reason -> pane.status()
                                    .say("The place that the link leads to could not be found: " + reason + "."));
        } else if (link.index() >= pages.count()) {
            lacks.accept("page " + Pages.numberAt(link.index()));
        } else if (link.index() >= 0) {
            navigator.goTo(new Target.Destination(pages.get(link.index()).id(), link.x(), link.y()));
        } else {
            document.hints().opening().ifPresentOrElse(navigator::goTo, () -> navigator.goTo(0));
        }
    }
}
