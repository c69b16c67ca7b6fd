package dev.riffle.view.page;

import javafx.scene.input.MouseEvent;

/** Things on the pages that the mouse can take hold of while no tool is in use, such as fields and marks. It hears of every move and key. */
public interface PagePart extends PageTool {
    /** Whether the gesture that this press begins is its own. */
    boolean takes(MouseEvent press);

    /** Something else has taken a press. */
    void letGo();

    /** What is being typed into it is to be in the document now, and as it may be saved. */
    void settle();

    /** A click that nothing has taken, and that has selected no text. */
    default void clicked(MouseEvent event) {}
}
