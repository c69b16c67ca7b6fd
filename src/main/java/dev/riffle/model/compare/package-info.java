/** Telling how two versions of a document differ: which pages correspond, and where on them. Safe on any thread. */
@NullMarked
package dev.riffle.model.compare;

import org.jspecify.annotations.NullMarked;
