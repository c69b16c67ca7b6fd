package dev.riffle.document.facts;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.engine.Source;
import dev.riffle.model.Layer;
import dev.riffle.model.LayerChoice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists the layers of a document's own file, and switches them. Which are on is part of the working copy. */
public final class DocumentLayers {
    /** The list has been read, or could not be. */
    public record Listed() implements DocumentEvent {}

    /** A layer's name, and its place among the layers that share that name. */
    private record Key(String name, int ordinal) {}

    private final DocumentContext context;
    private final FileFacts facts;
    private final Consumer<LayerChoice> choose;
    private @Nullable List<Layer> list;
    private Optional<String> fault = Optional.empty();
    private boolean asked;

    /** What the reader has switched, by {@linkplain #keysOf key}, since a later version numbers its layers anew. */
    private Map<Key, Boolean> carriedOver = Map.of();

    public DocumentLayers(DocumentContext context, FileFacts facts, Consumer<LayerChoice> choose) {
        this.facts = facts;
        this.context = context;
        this.choose = choose;
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() == DocumentEvent.Cause.RELOADED && asked) {
                list = null;
                ask();
            }
        });
    }

    /** Empty until it has come. It is read when it is first asked for. */
    public Optional<List<Layer>> list() {
        if (!asked) {
            ask();
        }
        return Optional.ofNullable(list);
    }

    /** Reads the list again if that failed. */
    public void forgetFailure() {
        if (fault.isPresent()) {
            fault = Optional.empty();
            list = null;
            ask();
        }
    }

    public Optional<String> fault() {
        return fault;
    }

    public boolean isOn(Layer layer) {
        return context.copy().get().original().layers().shows(layer);
    }

    public void set(Layer layer, boolean on) {
        if (list != null) {
            Predicate<Layer> wanted =
                    each -> each.id().equals(layer.id()) ? on : isOn(each) && !(on && each.isRivalOf(layer));
            carriedOver = list.stream()
                    .filter(each -> wanted.test(each) != each.on())
                    .collect(Collectors.toMap(keysOf(list), wanted::test, (first, last) -> last));
            choose.accept(LayerChoice.of(list, wanted));
        }
    }

    private static Function<Layer, Key> keysOf(List<Layer> layers) {
        Map<String, Integer> seen = new HashMap<>();
        Map<Layer, Key> keys = new HashMap<>();
        layers.forEach(layer -> keys.put(layer, new Key(layer.name(), seen.merge(layer.name(), 1, Integer::sum))));
        return layer -> requireNonNull(keys.get(layer));
    }

    private void ask() {
        asked = true;
        Source version = context.copy().get().original().source();
        facts.layers(
                answer -> keep(version, answer, Optional.empty()),
                reason -> keep(version, List.of(), Optional.of(reason)));
    }

    private void keep(Source version, List<Layer> answer, Optional<String> failure) {
        if (version.equals(context.copy().get().original().source())) {
            list = answer;
            fault = failure;
            if (!carriedOver.isEmpty()) {
                Function<Layer, Key> keys = keysOf(answer);
                choose.accept(LayerChoice.of(answer, layer -> carriedOver.getOrDefault(keys.apply(layer), layer.on())));
            }
            context.events().publish(new Listed());
        }
    }
}
