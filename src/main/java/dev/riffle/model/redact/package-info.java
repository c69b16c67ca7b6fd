/** What is to be redacted, and what came of it. Safe on any thread. */
@NullMarked
package dev.riffle.model.redact;

import org.jspecify.annotations.NullMarked;
