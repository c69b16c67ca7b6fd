/**
 * Real lengths and areas on a drawing. Values and pure logic, for any thread.
 */
@NullMarked
package dev.riffle.model.measure;

import org.jspecify.annotations.NullMarked;
