package dev.riffle.jobs;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Supervision;

/** What a job does on a worker's thread, with an engine that has the job's file open. */
@FunctionalInterface
public interface EngineWork<T> {
    T run(Engine engine, Supervision terms) throws Exception;
}
