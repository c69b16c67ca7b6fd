/**
 * Marks the hits of a search for redaction, and has the marks applied. It runs on the UI thread.
 */
@NullMarked
package dev.riffle.document.redact;

import org.jspecify.annotations.NullMarked;
