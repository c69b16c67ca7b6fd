/**
 * Writes pixels as image files and as plain PDFs, and the cross-reference table of any PDF. Both sides of the wall use it,
 * and it decodes nothing. Safe on any thread.
 */
@NullMarked
package dev.riffle.formats;

import org.jspecify.annotations.NullMarked;
