/**
 * The entry point and the subcommands. Results go to standard output and messages to standard error, both in UTF-8.
 *
 * <p>A subcommand runs on the main thread, which is its event loop. It needs no display and never loads JavaFX.
 */
@NullMarked
package dev.riffle.cli;

import org.jspecify.annotations.NullMarked;
