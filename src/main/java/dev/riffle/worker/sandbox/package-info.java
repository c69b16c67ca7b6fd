/**
 * Confines an engine on Linux, with Landlock for what it may read and seccomp for all else. It runs once, on the engine's
 * first thread, before PDFium is loaded.
 */
@NullMarked
package dev.riffle.worker.sandbox;

import org.jspecify.annotations.NullMarked;
