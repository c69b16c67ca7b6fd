package dev.riffle.view;

import dev.riffle.model.Sentences;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Passes on what is typed into a control several times a second, so that it is in the journal before the typing ends. */
public final class Typing {
    private static final javafx.util.Duration PAUSE = javafx.util.Duration.millis(250);

    private final TextInputControl control;
    private final Consumer<String> onText;
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final int longest;
    private String passedOn = "";

    /** The control must have its first text already. What is typed beyond {@code longest} code points is cut off. */
    public Typing(TextInputControl control, int longest, Consumer<String> onText) {
        this.control = control;
        this.onText = onText;
        this.longest = longest;
        show(control.getText());
        pause.setOnFinished(event -> flush());
        control.setTextFormatter(new TextFormatter<>(change -> within(longest, change)));
        control.textProperty().addListener((property, before, now) -> pause.play());
        control.focusedProperty().addListener((property, before, now) -> flush());
        control.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (isForWindow(event)) {
                flush();
            }
            boolean redo = event.getCode() == KeyCode.Y || (event.getCode() == KeyCode.Z && event.isShiftDown());
            if (isForWindow(event)
                    && (redo ? !control.isRedoable() : event.getCode() == KeyCode.Z && !control.isUndoable())) {
                // With nothing of its own to take back, it leaves the key to the document.
                event.consume();
                control.getParent().fireEvent(event.copyFor(control.getParent(), control.getParent()));
            }
        });
    }

    /** Whether a key is a command for the window. Keys with Alt are not: many keyboards need it, or Ctrl and Alt, for letters. */
    public static boolean isForWindow(KeyEvent event) {
        return (event.isShortcutDown() && !event.isAltDown()) || event.getCode().isFunctionKey();
    }

    public void flush() {
        pause.stop();
        if (!control.getText().equals(passedOn)) {
            passedOn = control.getText();
            onText.accept(passedOn);
        }
    }

    /** Shows a text that an undo or a redo has changed. The text last passed on is ignored, since more may have been typed since. */
    public void showUnlessTyping(String text) {
        if (!text.equals(passedOn)) {
            show(text);
        }
    }

    /** Replaces the text, which is not passed on. */
    public void show(String text) {
        passedOn = text;
        // Only so much of a text is read from its file, and an edit would lose the rest.
        control.setEditable(text.length() < 2 * longest);
        if (!control.getText().equals(text)) {
            TextFormatter<?> limit = control.getTextFormatter();
            control.setTextFormatter(null);
            control.setText(text);
            control.setTextFormatter(limit);
        }
    }

    private static TextFormatter.Change within(int longest, TextFormatter.Change change) {
        String all = change.getControlNewText();
        int surplus = all.codePointCount(0, all.length()) - longest;
        if (surplus > 0 && change.isAdded()) {
            String added = change.getText();
            change.setText(Sentences.start(added, Math.max(0, added.codePointCount(0, added.length()) - surplus)));
            int caret = change.getRangeStart() + change.getText().length();
            change.selectRange(caret, caret);
        }
        return change;
    }
}
