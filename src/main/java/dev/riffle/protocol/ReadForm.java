package dev.riffle.protocol;

import dev.riffle.model.form.FormFields;

/** Asks for all of a file's fields, and for its scripts as text. */
public record ReadForm() implements Request<FormFields> {
    @Override
    public Codec<FormFields> answer() {
        return FormCodecs.FORM;
    }
}
