package dev.riffle.model;

/** A page's identity, wherever it is shown: one version of one file, and the page's index there. */
public record PageId(long version, int index) {}
