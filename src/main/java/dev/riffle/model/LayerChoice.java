package dev.riffle.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The layers of a file that the reader has switched. All others are as the file has them. */
public record LayerChoice(List<Switch> switches) {
    public static final LayerChoice AS_IN_FILE = new LayerChoice(List.of());

    public record Switch(Layer.Id layer, boolean on) {}

    public LayerChoice {
        switches = List.copyOf(switches);
    }

    public boolean shows(Layer layer) {
        return switches.stream()
                .filter(each -> layer.id().equals(Optional.of(each.layer())))
                .findAny()
                .map(Switch::on)
                .orElse(layer.on());
    }

    /** The choice in which exactly the layers that pass the test are on. */
    public static LayerChoice of(List<Layer> layers, Predicate<Layer> on) {
        return new LayerChoice(layers.stream()
                .filter(layer -> on.test(layer) != layer.on())
                .flatMap(layer -> layer.id().stream().map(id -> new Switch(id, !layer.on())))
                .toList());
    }
}
