package dev.riffle.jobs;

import dev.riffle.engine.Engine;
import java.util.function.Consumer;

/** An engine with a name, so that people can follow it. Any thread may read the name and the memory. */
public record Worker(String name, Engine engine, Consumer<Worker> onClose) implements AutoCloseable {
    @Override
    public void close() {
        engine.close();
        onClose.accept(this);
    }
}
