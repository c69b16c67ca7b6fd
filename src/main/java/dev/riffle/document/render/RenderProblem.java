package dev.riffle.document.render;

import dev.riffle.model.Fault;

/** Why a page is not being drawn. It is a fact about the page, and so the same in every view. */
public sealed interface RenderProblem {
    record Stopped() implements RenderProblem {}

    /** The reason completes "This page could not be drawn: …". */
    record Failed(Fault fault, String reason) implements RenderProblem {}
}
