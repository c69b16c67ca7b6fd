/**
 * Engines at work: the executors that hold them, the jobs that they run, and bulk work that is fed to them a few pages
 * at a time.
 *
 * <p>Everything here belongs to the thread of the {@link dev.riffle.async.UiLoop}, except where a class says otherwise.
 */
@NullMarked
package dev.riffle.jobs;

import org.jspecify.annotations.NullMarked;
