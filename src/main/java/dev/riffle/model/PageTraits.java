package dev.riffle.model;

/** What the overview can filter a page by. */
public record PageTraits(boolean hasText, boolean hasAnnotations) {}
