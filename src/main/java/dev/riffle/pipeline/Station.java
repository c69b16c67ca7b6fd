package dev.riffle.pipeline;

/** Which executor a job goes to. */
enum Station {
    /** One engine, which has the pages of the page view loaded. */
    VIEWER,
    POOL
}
