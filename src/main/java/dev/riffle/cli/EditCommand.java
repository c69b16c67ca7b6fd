package dev.riffle.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** A {@link DocumentCommand} whose result is one file. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class EditCommand extends DocumentCommand {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "The PDF to write, or a dash for standard output. It appears only when it is whole.")
    Path target;

    @Override
    Path target() {
        return target;
    }

    @Override
    void requireTarget() {
        target = writable(target);
        requireFile(target);
    }
}
