package dev.riffle.document.text;

/** One of the hits on the page at a position. They count from 0. */
public record Hit(int position, int ordinal) {}
