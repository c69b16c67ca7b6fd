package dev.riffle.app.save;

import dev.riffle.app.dialogs.DropDown;
import dev.riffle.app.dialogs.FileChoosers;
import dev.riffle.app.dialogs.Form;
import dev.riffle.document.Document;
import dev.riffle.document.export.FileStems;
import dev.riffle.document.save.SplitPlan;
import dev.riffle.view.Buttons;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.TextField;

/** Asks where to split a document, and where the parts are to go. */
final class SplitForm {
    private enum Way {
        COUNT("By number of pages", ""),
        BOOKMARKS("By top-level outline entry", ""),
        SIZE("By file size", "10 MB");

        private final String title;
        private final String usual;

        Way(String title, String usual) {
            this.title = title;
            this.usual = usual;
        }
    }

    private SplitForm() {}

    static Form of(Document document, FileChoosers files, Consumer<SplitPlan> onChosen) {
        Path home = document.home();
        int count = document.pages().count();
        DropDown<Way> way = new DropDown<>(List.of(Way.values()), each -> each.title);
        TextField amount = new TextField();
        way.valueProperty().subscribe(chosen -> {
            amount.setText(
                    chosen == Way.COUNT ? Integer.toString(count > 200 ? 100 : count > 20 ? 10 : 1) : chosen.usual);
            amount.setDisable(chosen == Way.BOOKMARKS);
        });
        TextField folder =
                new TextField(home.resolveSibling(FileStems.of(home) + " parts").toString());
        Form form = new Form();
        form.addField("Split", way);
        form.addField("Maximum per part", amount);
        form.addField(
                "Folder",
                folder,
                Buttons.plain(
                        "Choose…",
                        () -> files.chooseFolder("Choose output folder")
                                .map(Path::toString)
                                .ifPresent(folder::setText)));
        form.addHint(
                "Each part has its own bookmarks, and keeps the page numbers of the whole. The document stays as it is.");
        form.finishWith(
                "Split",
                () -> onChosen.accept(new SplitPlan(
                        switch (way.getValue()) {
                            case COUNT -> new SplitPlan.Every(Form.number(amount, "number of pages"));
                            case BOOKMARKS -> new SplitPlan.AtBookmarks();
                            case SIZE -> new SplitPlan.AtMost(Form.bytes(amount));
                        },
                        Form.path(folder, home, "folder"),
                        FileStems.of(home),
                        false)));
        return form;
    }
}
