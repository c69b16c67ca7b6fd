package dev.riffle.document.save;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Supervision;
import dev.riffle.model.PdfException;
import java.io.IOException;
import java.nio.file.Path;

/** Makes a copy from the whole document that differs by more than edits, such as a redacted one. */
interface CopyMaking {
    /** Runs on a worker, and checks what it has written. The file exists, and is empty. */
    void writeTo(Path file, Rewrite whole, Engine engine, Supervision terms) throws IOException, PdfException;

    /** Passes on its report, once the copy has its name. */
    void tell();
}
