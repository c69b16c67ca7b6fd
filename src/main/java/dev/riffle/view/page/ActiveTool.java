package dev.riffle.view.page;

import dev.riffle.view.flow.PageFlow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Hands a flow's mouse and keys to the tool in use. Without one, they go to the parts of the pages, and then to the usual tool. */
public final class ActiveTool {
    private final Pane node = new Pane();
    private final PageFlow flow;
    private final PageTool usual;
    private final List<PagePart> parts = new ArrayList<>();
    private final ReadOnlyObjectWrapper<PageTool> tool;

    /** What took the press gets the rest of the gesture, and nothing else does. */
    private @Nullable PageTool pressedWith;

    public ActiveTool(PageFlow flow, PageTool usual) {
        this.flow = flow;
        this.usual = usual;
        flow.setCursor(usual.cursor());
        this.tool = new ReadOnlyObjectWrapper<>(usual);
        node.setMouseTransparent(true);
        flow.setOnMouseMoved(event -> {
            if (PageFlow.isOnControl(event)) {
                tool.get().exited(event);
            } else {
                tool.get().moved(event);
                if (!flow.scroller().isEmpty()) {
                    activeParts().forEach(part -> part.moved(event));
                }
            }
        });
        flow.setOnMouseExited(event -> tool.get().exited(event));
        flow.setOnMousePressed(event -> {
            pressedWith = flow.scroller().isEmpty() || PageFlow.isOnControl(event) ? null : takerOf(event);
            inGesture(PageTool::pressed, event);
        });
        flow.setOnMouseDragged(event -> inGesture(PageTool::dragged, event));
        flow.setOnMouseReleased(event -> {
            inGesture(PageTool::released, event);
            if (usual.equals(pressedWith)
                    && event.getButton() == MouseButton.PRIMARY
                    && event.isStillSincePress()
                    && event.getClickCount() == 1) {
                activeParts().forEach(part -> part.clicked(event));
            }
            pressedWith = null;
        });
    }

    public ReadOnlyObjectProperty<PageTool> inUseProperty() {
        return tool.getReadOnlyProperty();
    }

    /** The tool in use when no other is. In a page view it selects text. */
    public PageTool usual() {
        return usual;
    }

    /** Parts that were added earlier are offered a press first. */
    public void add(PagePart part) {
        parts.add(part);
    }

    public void use(PageTool next) {
        letGo();
        tool.get().deactivate();
        pressedWith = null;
        tool.set(next);
        node.getChildren().setAll(next.nodes());
        flow.setCursor(next.cursor());
        next.activate();
    }

    /** Uses a tool for one gesture. The function makes it, and is given the action that restores the tool before. */
    void borrow(Function<Runnable, PageTool> make) {
        PageTool before = tool.get() instanceof RegionTool ? usual : tool.get();
        use(make.apply(() -> use(before.resumes() ? before : usual)));
    }

    /** Goes back to the usual tool. */
    public void putAway() {
        if (!isPutAway()) {
            use(usual);
        }
    }

    public boolean isPutAway() {
        return tool.get().equals(usual);
    }

    /** Has every part give up what it holds, such as a selected mark or a field. */
    public void letGo() {
        parts.forEach(PagePart::letGo);
    }

    /** Has every part put what is being typed into the document. */
    public void commitTyping() {
        parts.forEach(PagePart::commitTyping);
    }

    Node node() {
        return node;
    }

    void keyPressed(KeyEvent event) {
        Stream.concat(activeParts().stream(), Stream.of(tool.get()))
                .takeWhile(next -> !event.isConsumed())
                .forEach(next -> next.keyPressed(event));
    }

    /** The middle button drags the view, whatever the tool. */
    private PageTool takerOf(MouseEvent press) {
        if (press.getButton() != MouseButton.PRIMARY) {
            return usual;
        }
        PageTool taker = activeParts().stream()
                .filter(part -> part.takes(press))
                .<PageTool>map(part -> part)
                .findFirst()
                .orElse(tool.get());
        parts.stream().filter(part -> !part.equals(taker)).forEach(PagePart::letGo);
        return taker;
    }

    private List<PagePart> activeParts() {
        return isPutAway() ? parts : List.of();
    }

    private void inGesture(BiConsumer<PageTool, MouseEvent> step, MouseEvent event) {
        if (pressedWith != null) {
            step.accept(pressedWith, event);
        }
    }
}
