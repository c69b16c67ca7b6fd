package dev.riffle.model;

/** One page. The label is the name that its file gives it, such as "iv", or empty. */
public record Page(PageId id, PageSize size, String label) {}
