package dev.riffle.document.insert;

/** The positions that inserted pages got, from one up to another. */
public record Inserted(int start, int end) {}
