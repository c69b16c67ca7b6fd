/**
 * A form as its file describes it, and the few standard scripts that Riffle carries out in its own code. Any thread may use these values.
 */
@NullMarked
package dev.riffle.model.form;

import org.jspecify.annotations.NullMarked;
