package dev.riffle.document.state;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Callbacks;
import dev.riffle.async.Mailbox;
import dev.riffle.async.Registration;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Tells a document's listeners of its events, in order. An event that a listener publishes waits until all listeners
 * have heard the present one.
 */
public final class Events {
    /** Results arrive a thousand times a second, and a frame shows them all. */
    private static final Duration FRAME = Duration.ofMillis(15);

    private final Mailbox mailbox;
    private final Map<Class<?>, List<Consumer<DocumentEvent>>> listeners = new HashMap<>();
    private final Deque<DocumentEvent> untold = new ArrayDeque<>();
    private final Set<DocumentEvent> coming = new HashSet<>();

    public Events(Mailbox mailbox) {
        this.mailbox = mailbox;
    }

    /** The kind must be the event's own class. A listener for an interface hears nothing. */
    @CanIgnoreReturnValue
    public <E extends DocumentEvent> Registration on(Class<E> kind, Consumer<? super E> listener) {
        Consumer<DocumentEvent> typed = event -> listener.accept(kind.cast(event));
        List<Consumer<DocumentEvent>> ofKind = listeners.computeIfAbsent(kind, first -> new CopyOnWriteArrayList<>());
        ofKind.add(typed);
        return () -> ofKind.remove(typed);
    }

    public void publish(DocumentEvent event) {
        untold.add(event);
        if (untold.size() > 1) {
            return;
        }
        while (!untold.isEmpty()) {
            DocumentEvent next = untold.element();
            listeners
                    .getOrDefault(next.getClass(), List.of())
                    .forEach(listener -> Callbacks.run(() -> listener.accept(next)));
            untold.remove();
        }
    }

    /** Publishes it within a frame. Equal events that come until then are published only once. */
    public void publishSoon(DocumentEvent event) {
        if (coming.add(event)) {
            mailbox.postAfter(FRAME, () -> {
                coming.remove(event);
                publish(event);
            });
        }
    }
}
