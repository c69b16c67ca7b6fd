package dev.riffle.view.page;

import javafx.scene.input.MouseEvent;

/** Things on the pages that the mouse can take hold of while no tool is in use, such as fields and marks. It hears of every move and key. */
public interface PagePart extends PageTool {
    /** Whether it wants this press, and with it the rest of the gesture. */
    boolean takes(MouseEvent press);

    /** Gives up its selection or the keyboard, as when something else has taken a press. */
    void letGo();

    /** Puts what is being typed into the document now, in a state that may be saved. */
    void commitTyping();

    /** A click that nothing has taken, and that has selected no text. */
    default void clicked(MouseEvent event) {}
}
