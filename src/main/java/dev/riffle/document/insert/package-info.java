/**
 * What can be put into a document: the pages of a PDF, a picture, or a blank page. Files are read and written on a worker.
 */
@NullMarked
package dev.riffle.document.insert;

import org.jspecify.annotations.NullMarked;
