/**
 * An engine's own program. Nothing imports it: the window starts it by name.
 *
 * <p>It has three threads. One calls PDFium, one reads commands so that a cancel arrives during a render, and one
 * sends pulses and partial pictures while a call lasts.
 */
@NullMarked
package dev.riffle.worker;

import org.jspecify.annotations.NullMarked;
