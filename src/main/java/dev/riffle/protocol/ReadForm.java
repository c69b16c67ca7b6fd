package dev.riffle.protocol;

import dev.riffle.model.form.FormFields;
import java.io.IOException;

/** Asks for all of a file's fields, and for its scripts as text. PDFium need not have the file open. */
public record ReadForm(Open file) implements Request<FormFields> {
    public static final Codec<ReadForm> CODEC = Open.CODEC.as(ReadForm::new, ReadForm::file);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<FormFields> answer() {
        return FormCodecs.FORM;
    }
}
