package dev.riffle.app.scan;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.state.Operation;
import dev.riffle.document.survey.TidyingReport;
import dev.riffle.document.text.RecognitionReport;
import dev.riffle.model.Languages;
import dev.riffle.model.Pages;
import dev.riffle.model.Recognised;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Positions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;

/** What the actions for scans do. Each applies to the tab in front. */
public record ScanActions(WindowContext window) {
    private static final String NO_OTHER = "None";
    private static final int MOST_REMARKS = 3;

    public void defineAll() {
        window.on(Action.RECOGNISE, ScanActions::recognise);
        window.on(Action.MAKE_SEARCHABLE, ScanActions::makeSearchable);
        window.on(Action.RECOGNISE_AGAIN, ScanActions::recogniseAgain);
        window.on(Action.SET_UPRIGHT, this::setUpright);
        window.on(Action.CROP, this::askWhatToCrop);
        window.on(Action.LANGUAGE, this::askForLanguages);
    }

    public static void recognise(DocumentPane pane) {
        if (pane.document().recognition().isReading()) {
            return;
        }
        BiConsumer<Integer, String> onRead = (pages, rest) -> pane.status()
                .offer(
                        "Recognised " + Sentences.count(pages, "page") + ". The file is as it was." + rest,
                        Action.MAKE_SEARCHABLE.title,
                        () -> makeSearchable(pane));
        pane.document().recognition().readAll(report -> tell(pane, report, onRead), reason -> failed(pane, reason));
    }

    private static void makeSearchable(DocumentPane pane) {
        makeSearchable(pane, Positions.all(pane.document().pages().count()), Recognised.Purpose.MISSING_WORDS);
    }

    private static void recogniseAgain(DocumentPane pane) {
        Positions pages = pane.selectedPages().orElseGet(() -> Positions.of(pane.position()));
        makeSearchable(pane, pages, Recognised.Purpose.AGAIN);
    }

    private static void makeSearchable(DocumentPane pane, Positions wanted, Recognised.Purpose purpose) {
        BiConsumer<Integer, String> onRead = (pages, rest) -> pane.status()
                .say(Sentences.count(pages, "page") + " will be searchable in any program, once saved." + rest);
        pane.document()
                .makeSearchable(wanted, purpose, report -> tell(pane, report, onRead), reason -> failed(pane, reason));
    }

    /** {@code onRead} gets the number of pages, and a sentence about any that failed. */
    private static void tell(DocumentPane pane, RecognitionReport report, BiConsumer<Integer, String> onRead) {
        int pages = report.pages(Recognised.Finding.READ).count();
        Positions unread = report.pages(Recognised.Finding.UNREAD);
        List<String> problems = report.problems();
        String rest = (unread.count() == 0
                        ? ""
                        : " No words could be made out on " + Sentences.start(unread.describe(), 200) + ".")
                + (problems.isEmpty()
                        ? ""
                        : " " + Sentences.count(problems.size(), "page") + " could not be read, such as "
                                + problems.get(0) + ".");
        if (pages > 0) {
            onRead.accept(pages, rest);
        } else if (rest.isEmpty()) {
            pane.status().mention("No new text was found.");
        } else {
            pane.status().say(rest.strip());
        }
    }

    private static void failed(DocumentPane pane, String reason) {
        pane.status().say("Not all text was recognised: " + reason + ".");
    }

    private void setUpright(DocumentPane pane) {
        if (!pane.document().operations().isRunning(Operation.Kind.SET_UPRIGHT)) {
            pane.document()
                    .tidying()
                    .setUpright(
                            pane.severalOrAllPages(),
                            window.options().languages(),
                            report -> tell(pane, report, "turned or straightened"));
        }
    }

    private void askWhatToCrop(DocumentPane pane) {
        Consumer<Positions> toContent =
                pages -> pane.document().tidying().cropToContent(pages, report -> tell(pane, report, "cropped"));
        window.dialogs().show("Crop", new CropForm(pane, window.dialogs()::close, toContent));
    }

    private static void tell(DocumentPane pane, TidyingReport report, String done) {
        String news =
                (report.wasStopped() ? "Stopped. " : "") + Sentences.count(report.changed(), "page") + " " + done + ".";
        if (report.left().isEmpty()) {
            pane.status().mention(news);
        } else {
            Positions left = Positions.of(report.left().values().stream()
                    .flatMapToInt(Positions::stream)
                    .toArray());
            Pages then = pane.document().pages();
            pane.status()
                    .offer(
                            report.remarks().stream()
                                    .limit(MOST_REMARKS)
                                    .map(remark -> "\n" + Sentences.of(remark))
                                    .collect(Collectors.joining("", news, "")),
                            "Select these pages",
                            () -> pane.openOverview()
                                    .select(Positions.of(left.stream()
                                            .flatMap(at ->
                                                    pane
                                                            .document()
                                                            .pages()
                                                            .positionOf(
                                                                    then.get(at).id())
                                                            .stream())
                                            .toArray())));
        }
    }

    private void askForLanguages(DocumentPane pane) {
        pane.document()
                .recognition()
                .listLanguages(this::showLanguages, reason -> pane.status().say(Sentences.of(reason)));
    }

    private void showLanguages(List<String> installed) {
        Map<String, String> byTitle = installed.stream()
                .collect(Collectors.toMap(Languages::titleOf, name -> name, (one, same) -> one, TreeMap::new));
        List<String> chosen = window.options().languages().among(installed).stream()
                .map(Languages::titleOf)
                .toList();
        ChoiceBox<String> first = new ChoiceBox<>(FXCollections.observableArrayList(byTitle.keySet()));
        ChoiceBox<String> second = new ChoiceBox<>(FXCollections.observableArrayList(byTitle.keySet()));
        second.getItems().add(0, NO_OTHER);
        first.setValue(chosen.get(0));
        second.setValue(chosen.size() > 1 ? chosen.get(1) : NO_OTHER);
        Form form = new Form();
        form.addField("Language", first);
        form.addField("And", second);
        form.addHint(
                "A second language makes reading slower. The list has the languages that are installed with Tesseract.");
        form.finishWith("Use", () -> {
            window.options()
                    .setLanguages(new Languages(Stream.of(first, second)
                            .map(choice -> byTitle.get(choice.getValue()))
                            .filter(Objects::nonNull)
                            .toList()));
            window.tabs()
                    .current()
                    .ifPresent(pane -> pane.document().recognition().followTheLanguages());
            window.dialogs().close();
        });
        window.dialogs().show("OCR language", form);
    }
}
