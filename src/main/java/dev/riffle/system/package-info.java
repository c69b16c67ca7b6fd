/**
 * Small dealings with files and the terminal that every layer needs. They know no document and no engine.
 *
 * <p>Any thread that may do I/O can call them.
 */
@NullMarked
package dev.riffle.system;

import org.jspecify.annotations.NullMarked;
