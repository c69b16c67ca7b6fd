/** A form as its file describes it, what the user enters into it, and Acrobat's standard formats. Any thread may use these values. */
@NullMarked
package dev.riffle.model.form;

import org.jspecify.annotations.NullMarked;
