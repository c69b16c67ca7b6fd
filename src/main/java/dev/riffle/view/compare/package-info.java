/**
 * A comparison on screen: the earlier version, and the steps from change to change. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.compare;

import org.jspecify.annotations.NullMarked;
