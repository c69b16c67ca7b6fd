package dev.riffle.view.flow;

import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Rotation;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;

/** Pages turned by a view's rotation. They are turned again only after a change, so a flow can tell by identity. */
public final class TurnedPages implements Supplier<Pages> {
    private final Supplier<Pages> source;
    private final ObservableValue<Rotation> rotation;
    private Pages unturned = Pages.NONE;
    private Pages turned = Pages.NONE;

    public TurnedPages(Supplier<Pages> source, ObservableValue<Rotation> rotation) {
        this.source = source;
        this.rotation = rotation;
        rotation.subscribe((before, now) -> turned = unturned.turned(now));
    }

    @Override
    public Pages get() {
        Pages now = source.get();
        if (!now.equals(unturned)) {
            unturned = now;
            turned = now.turned(rotation.getValue());
        }
        return turned;
    }
}
