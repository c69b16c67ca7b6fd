/**
 * What a file has besides its pages, which is read only when somebody asks.
 *
 * <p>Everything here runs on the UI thread.
 */
@NullMarked
package dev.riffle.document.facts;

import org.jspecify.annotations.NullMarked;
