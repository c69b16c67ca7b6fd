/**
 * The only way to an engine: single jobs, and bulk jobs that are fed a few pages at a time. The scheduler, Esc and the
 * pipeline panel see them all.
 *
 * <p>Everything here belongs to the thread of the {@link dev.riffle.async.UiLoop}, except where a class says otherwise.
 */
@NullMarked
package dev.riffle.jobs;

import org.jspecify.annotations.NullMarked;
