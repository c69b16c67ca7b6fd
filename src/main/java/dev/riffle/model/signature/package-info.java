/** What was found of a file's digital signatures, and how that is said. Any thread may use these values. */
@NullMarked
package dev.riffle.model.signature;

import org.jspecify.annotations.NullMarked;
