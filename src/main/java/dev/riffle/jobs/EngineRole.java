package dev.riffle.jobs;

/** Which executor a job goes to. */
public enum EngineRole {
    /** One engine, which has the pages of the page view loaded. */
    VIEWER,
    POOL
}
