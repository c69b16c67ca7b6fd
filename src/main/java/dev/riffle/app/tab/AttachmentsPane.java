package dev.riffle.app.tab;

import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Attachment;
import dev.riffle.model.ByteSizes;
import dev.riffle.view.Buttons;
import dev.riffle.view.sidebar.ListPane;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The files inside a document. A PDF opens in a tab, and anything else can only be saved. */
final class AttachmentsPane extends ListPane<Attachment> {
    private final DocumentPane pane;
    private final WindowContext window;

    AttachmentsPane(DocumentPane pane, WindowContext window) {
        super("Attachments", pane.pageView(), KeyCode.ENTER);
        this.pane = pane;
        this.window = window;
        ReadOnlyObjectProperty<Attachment> chosen = list.getSelectionModel().selectedItemProperty();
        Button open = Buttons.plain("Open", this::open);
        open.disableProperty()
                .bind(chosen.map(attachment -> !attachment.mayBePdf()).orElse(true));
        Button save = Buttons.plain("Save…", this::save);
        save.disableProperty().bind(chosen.isNull());
        getStyleClass().add("attachments");

        getChildren().add(Buttons.row(open, save));
        pane.document().on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause().isNewVersion()) {
                ask();
            }
            list.refresh();
        });
        ask();
    }

    @Override
    protected ListCell<Attachment> newCell() {
        return new AttachmentCell();
    }

    @Override
    protected void use(Attachment attachment, KeyEvent key) {
        openOrSave(attachment);
    }

    private void ask() {

        list.getItems().clear();
        empty.setText("Loading…");
        pane.document()
                .facts()
                .attachments(
                        attachments -> {
                            empty.setText("This document has no attachments.");
                            list.getItems().setAll(attachments);
                            list.getSelectionModel().selectFirst();
                        },
                        reason -> empty.setText("The attachments could not be read: " + reason + "."));
    }

    private long version() {
        return pane.document().workingCopy().original().firstPage().version();
    }

    private void openOrSave(Attachment attachment) {
        if (attachment.mayBePdf()) {
            open();
        } else {
            save();
        }
    }

    private void open() {
        int index = list.getSelectionModel().getSelectedIndex();
        String name = list.getItems().get(index).name();
        pane.document()
                .facts()
                .keepAttachment(
                        index,
                        name,
                        window::open,
                        reason -> pane.status().say("Could not open " + name + ": " + reason + "."));
    }

    private void save() {
        int index = list.getSelectionModel().getSelectedIndex();
        long version = version();
        window.files()
                .chooseTarget("Save attachment", list.getItems().get(index).name())
                .ifPresent(file -> {
                    Consumer<String> onFault =
                            reason -> pane.status().say("Could not save " + file.getFileName() + ": " + reason + ".");
                    if (version == version()) {
                        pane.document()
                                .facts()
                                .saveAttachment(index, file, () -> pane.status().mention("Saved " + file), onFault);
                    } else {
                        onFault.accept("the document was read again meanwhile");
                    }
                });
    }

    private OptionalInt positionOf(Attachment attachment) {
        return attachment.page().map(pane.document().pages()::positionOf).orElse(OptionalInt.empty());
    }

    private final class AttachmentCell extends ListCell<Attachment> {
        private final Label name = new Label();
        private final Label facts = new Label();
        private final VBox lines = new VBox(name, facts);

        AttachmentCell() {
            facts.getStyleClass().add("facts");
            setOnMouseClicked(event -> {
                if (getItem() != null && event.getButton() == MouseButton.PRIMARY) {
                    if (event.getClickCount() == 2) {
                        openOrSave(getItem());
                    } else {
                        positionOf(getItem()).ifPresent(pane.pageView().navigator()::leapTo);
                    }
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Attachment attachment, boolean isEmpty) {
            super.updateItem(attachment, isEmpty);
            setGraphic(attachment == null ? null : lines);
            if (attachment != null) {
                name.setText(attachment.name());
                facts.setText(Stream.of(
                                sizeOf(attachment.bytes()),
                                positionOf(attachment).stream()
                                        .mapToObj(at -> "page "
                                                + pane.document().pages().nameAt(at))
                                        .collect(Collectors.joining()),
                                attachment.description())
                        .filter(fact -> !fact.isBlank())
                        .collect(Collectors.joining(" · ")));
                setAccessibleText(name.getText() + ", " + facts.getText());
            }
        }

        private static String sizeOf(long bytes) {
            return bytes < 0 ? "" : ByteSizes.describe(bytes);
        }
    }
}
