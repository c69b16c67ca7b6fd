package dev.riffle.async;

/** What a task does, given the resource of the worker that runs it. */
@FunctionalInterface
public interface Work<R, T> {
    T run(R resource, CancelToken token) throws Exception;
}
