/**
 * A form's JavaScript, on Rhino: running it against the form's fields, and renaming what it refers to. A script sees the fields
 * and nothing else. It runs inside an engine, on one thread.
 */
@NullMarked
package dev.riffle.pdf.script;

import org.jspecify.annotations.NullMarked;
