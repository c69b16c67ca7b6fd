/**
 * Filling in a document's forms: their fields, what the user enters, and the scripts that follow from it. It runs on the UI thread.
 */
@NullMarked
package dev.riffle.document.form;

import org.jspecify.annotations.NullMarked;
