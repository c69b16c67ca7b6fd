package dev.riffle.model.text;

/** The characters from one offset up to another. */
public record Span(int start, int end) {}
