package dev.riffle.view.mark;

import dev.riffle.document.Document;
import dev.riffle.document.state.GrowingStep;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.Ruler;
import dev.riffle.view.Buttons;
import dev.riffle.view.Typing;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What floats beside a selected mark: its colour and size, its comment, and the replies to it. */
final class MarkCard extends VBox {
    private final PageView view;
    private final Document document;
    private final MarkStyles styles;
    private final Supplier<Optional<Discussion>> subject;
    private final StyleChooser style = new StyleChooser(this::recolour, this::resize);
    private final Label byline = Bylines.label();
    private final TextArea comment = new TextArea();
    private final VBox replies = new VBox();
    private final TextField reply = new TextField();
    private final Button resolve = Buttons.icon(Feather.CHECK, "Resolve or reopen", this::resolve);
    private final Typing commenting;
    private final Typing replying;
    private final GrowingStep commentStep;
    private GrowingStep replyStep;

    /** The reply being typed. It is in the document from its first letter on, but is listed only after Enter. */
    private Optional<Mark> unfinishedReply = Optional.empty();

    private @Nullable Discussion shown;
    private boolean open;

    MarkCard(
            PageView view, MarkStyles styles, Supplier<Optional<Discussion>> subject, Runnable write, Runnable delete) {
        this.view = view;
        this.styles = styles;
        this.subject = subject;
        document = view.document();
        commentStep = document.newStep();
        replyStep = document.newStep();
        commenting =
                new Typing(comment, Comment.LONGEST / 2, text -> change(commentStep::add, mark -> mark.saying(text)));
        replying = new Typing(reply, Comment.LONGEST / 2, this::keepReply);
        comment.setPromptText("Comment");
        comment.setAccessibleText("Comment");
        comment.setWrapText(true);
        comment.setPrefRowCount(3);
        reply.setPromptText("Reply");
        reply.setAccessibleText("Reply");
        reply.setOnAction(event -> finishReply());
        replies.getStyleClass().add("replies");
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        boolean isText =
                subject.get().filter(found -> found.mark().kind().isText()).isPresent();
        HBox bar = new HBox(style, gap);
        if (isText) {
            bar.getChildren().add(Buttons.icon(Feather.EDIT_2, "Edit the text  (Enter)", write));
        }
        bar.getChildren()
                .addAll(
                        Buttons.icon(Feather.MESSAGE_SQUARE, isText ? "Reply" : "Comment  (Enter)", this::write),
                        resolve,
                        Buttons.icon(Feather.TRASH_2, "Delete  (Del)", delete));
        getChildren().add(bar);
        getStyleClass().addAll("floating-card", "mark-card");
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                view.requestFocus();
            } else if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                event.consume();
                (comment.isFocused() || comment.getParent() == null ? reply : comment).requestFocus();
            }
        });
    }

    /** Opens the card, and gives the keyboard to the comment, or for a text box to the reply. */
    void write() {
        refresh();
        open();
        applyCss();
        (comment.getParent() == null ? reply : comment).requestFocus();
        comment.end();
    }

    void refresh() {
        Discussion now = subject.get().orElse(null);
        if (now == null || now.equals(shown)) {
            return;
        }
        Mark mark = now.mark();
        if (shown == null
                || !shown.mark().comment().text().equals(mark.comment().text())) {
            commenting.showUnlessTyping(mark.comment().text());
        }
        shown = now;
        resolve.pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), now.isResolved());
        resolve.setVisible(!mark.comment().text().isBlank() || !now.replies().isEmpty());
        resolve.setManaged(resolve.isVisible());
        style.show(
                mark.kind(),
                mark.colour(),
                mark.figure().size(),
                document.pages()
                        .withId(now.page())
                        .map(page -> new Ruler(page.sizeInFile()).timesLarger())
                        .orElse(1.0));
        byline.setText(Bylines.of(mark.kind().title(), mark.comment()));
        replies.getChildren()
                .setAll(now.replies().stream()
                        .filter(each -> unfinishedReply
                                .filter(typed -> typed.id() == each.id())
                                .isEmpty())
                        .map(this::rowOf)
                        .toList());
        if (mark.kind() == MarkKinds.NOTE
                || !now.replies().isEmpty()
                || (!mark.kind().isText() && !mark.comment().text().isBlank())) {
            open();
        }
    }

    void flush() {
        commenting.flush();
        replying.flush();
    }

    void close() {
        flush();
        if (isFocusWithin()) {
            view.requestFocus();
        }
    }

    private void open() {
        if (!open && shown != null) {
            open = true;
            ScrollPane scrolled = new ScrollPane(replies);
            scrolled.setFitToWidth(true);
            scrolled.managedProperty().bind(Bindings.isNotEmpty(replies.getChildren()));
            scrolled.visibleProperty().bind(scrolled.managedProperty());
            getChildren()
                    .addAll(
                            shown.mark().kind().isText()
                                    ? List.of(byline, scrolled, reply)
                                    : List.of(byline, comment, scrolled, reply));
            pseudoClassStateChanged(PseudoClass.getPseudoClass("open"), true);
        }
    }

    private Node rowOf(Mark one) {
        Label by = Bylines.label();
        by.setText(Bylines.of("Reply", one.comment()));
        by.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(by, Priority.ALWAYS);
        Label text = new Label(one.comment().text());
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        Runnable delete = () ->
                subject.get().ifPresent(now -> document.edit(document.marks().removing(now, one)));
        return new VBox(new HBox(by, Buttons.icon(Feather.X, "Delete reply", delete)), text);
    }

    private void keepReply(String text) {
        subject.get().ifPresent(now -> {
            Mark blank = unfinishedReply.orElseGet(() -> {
                Mark made = styles.create(
                        MarkKinds.NOTE, Figure.filling(now.mark().figure().box(), 0, Rotation.NONE));
                return made.with(made.comment().inReplyTo(now.mark()));
            });
            unfinishedReply = Optional.of(blank);
            if (!text.isBlank()) {
                replyStep.add(document.marks().putting(now.page(), blank.saying(text)));
            } else if (!replyStep.retract()) {
                replyStep.add(document.marks().removing(now, blank));
            }
        });
    }

    private void finishReply() {
        replying.flush();
        replying.show("");
        unfinishedReply = Optional.empty();
        replyStep = document.newStep();
        shown = null;
        view.requestLayout();
    }

    private void resolve() {
        finishReply();
        subject.get()
                .ifPresent(now -> document.edit(document.marks().putting(now.page(), now.toggling(styles.author()))));
    }

    private void recolour(int colour) {
        change(document::edit, mark -> {
            styles.setColour(mark.kind(), colour);
            return mark.coloured(colour);
        });
    }

    private void resize(double chosen) {
        subject.get()
                .flatMap(now -> document.pages().withId(now.page()))
                .ifPresent(page -> change(document::edit, mark -> {
                    styles.setSize(mark.kind(), chosen);
                    double points = new Ruler(page.sizeInFile()).timesLarger() * chosen;
                    return mark.kind().isText()
                            ? TextBoxes.withFontSize(mark, points, new Ruler(page.sizeInFile()))
                            : mark.with(mark.figure().withSize(points));
                }));
    }

    private void change(Consumer<Edit.Annotate> edit, UnaryOperator<Mark> change) {
        subject.get()
                .ifPresent(now -> Optional.of(change.apply(now.mark()))
                        .filter(changed -> !changed.equals(now.mark()))
                        .ifPresent(changed -> edit.accept(document.marks().putting(now.page(), changed))));
    }
}
