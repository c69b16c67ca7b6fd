package dev.riffle.document.facts;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Layer;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.PageId;
import dev.riffle.protocol.ReadLayers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Lists the layers of a document's own file, and switches them. Which are on is part of the working copy. */
public final class DocumentLayers {
    /** The list has been read, or could not be, or is to be read again. */
    public record Listed() implements DocumentEvent {}

    /** A layer's name, and its place among the layers that share that name. */
    private record Key(String name, int ordinal) {}

    private final DocumentContext context;
    private final Answers<PageId, List<Layer>> lists;
    private final Consumer<LayerChoice> choose;

    /** What the reader has switched, by {@linkplain #keysOf key}, since a later version numbers its layers anew. */
    private Map<Key, Boolean> carriedOver = Map.of();

    public DocumentLayers(DocumentContext context, Consumer<LayerChoice> choose) {
        this.context = context;
        this.choose = choose;
        lists = new Answers<>(
                context,
                page -> page,
                context.asking("layers", Rank.ANSWER, page -> page, page -> new ReadLayers()),
                Answers.Limits.onePerFile(),
                page -> listed());
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() == DocumentEvent.Cause.RELOADED) {
                listed();
            }
        });
    }

    /** Empty until it has come. It is read when it is first asked for. */
    public Optional<List<Layer>> list() {
        return lists.get(ownFile());
    }

    public Optional<String> fault() {
        return lists.fault(ownFile());
    }

    public void retry() {
        lists.retry();
    }

    public boolean isOn(Layer layer) {
        return context.copy().get().original().layers().shows(layer);
    }

    public void set(Layer layer, boolean on) {
        list().ifPresent(list -> {
            Predicate<Layer> wanted =
                    each -> each.id().equals(layer.id()) ? on : isOn(each) && !(on && each.isRivalOf(layer));
            carriedOver = list.stream()
                    .filter(each -> wanted.test(each) != each.on())
                    .collect(Collectors.toMap(keysOf(list), wanted::test, (first, last) -> last));
            choose.accept(LayerChoice.of(list, wanted));
        });
    }

    private static Function<Layer, Key> keysOf(List<Layer> layers) {
        Map<String, Integer> seen = new HashMap<>();
        Map<Layer, Key> keys = new HashMap<>();
        layers.forEach(layer -> keys.put(layer, new Key(layer.name(), seen.merge(layer.name(), 1, Integer::sum))));
        return layer -> requireNonNull(keys.get(layer));
    }

    private void listed() {
        if (!carriedOver.isEmpty()) {
            list().ifPresent(list -> {
                Function<Layer, Key> keys = keysOf(list);
                choose.accept(LayerChoice.of(list, layer -> carriedOver.getOrDefault(keys.apply(layer), layer.on())));
            });
        }
        context.events().publish(new Listed());
    }

    private PageId ownFile() {
        return context.copy().get().original().firstPage();
    }
}
