package dev.riffle.pipeline;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Supervision;

/** What a job does on a worker's thread, with an engine that has the job's file open. */
@FunctionalInterface
interface EngineWork<T> {
    T run(Engine engine, Supervision terms) throws Exception;
}
