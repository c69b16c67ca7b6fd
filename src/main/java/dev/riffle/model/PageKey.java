package dev.riffle.model;

/** A page as a draft names it: by the number of its file, and its index there. No move or rotation changes that. */
public record PageKey(int file, int index) {}
