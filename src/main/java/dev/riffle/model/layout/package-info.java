/** Where pages lie in a view, in device pixels. Immutable, and so safe on any thread. */
@NullMarked
package dev.riffle.model.layout;

import org.jspecify.annotations.NullMarked;
