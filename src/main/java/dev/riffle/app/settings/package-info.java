/**
 * What Riffle remembers between runs: a few options, and the recent files with their last positions. It stores no
 * page image, text or password. docs/settings.md gives the format.
 *
 * <p>{@link dev.riffle.app.settings.SettingsFile} does I/O. The rest belongs to the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.settings;

import org.jspecify.annotations.NullMarked;
