package dev.riffle.document.signature;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.HeadlessJobs;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.signature.SignatureCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Has a file's signatures checked. It runs on a worker. */
public final class SignatureChecks {
    private SignatureChecks() {}

    /** For a program without a window. The password is tried only if the file needs one. */
    public static void of(
            HeadlessJobs jobs,
            Path file,
            String password,
            TrustedCertificates trusted,
            Consumer<List<SignatureCheck>> onChecked,
            Consumer<String> onFault) {
        jobs.run(
                (engine, terms) -> {
                    try (Source source = Source.of(file, "")) {
                        return of(source, trusted, engine, terms);
                    } catch (PdfException failure) {
                        if (failure.fault() != Fault.PASSWORD || password.isEmpty()) {
                            throw failure;
                        }
                    }
                    try (Source source = Source.of(file, password)) {
                        return of(source, trusted, engine, terms);
                    }
                },
                onChecked,
                onFault);
    }

    /** The engine must have read no other document. */
    public static List<SignatureCheck> of(Source source, TrustedCertificates trusted, Engine engine, Supervision terms)
            throws IOException, PdfException {
        return engine.write(List.of(source), trusted.check(), Optional.empty(), terms);
    }

    /** What is shown of a repaired file is a copy, which no signature covers. */
    public static List<SignatureCheck> of(OpenFile file, TrustedCertificates trusted, Engine engine, Supervision terms)
            throws IOException, PdfException {
        List<SignatureCheck> checks = of(file.source(), trusted, engine, terms);
        if (!checks.isEmpty() && file.condition() != OpenFile.Condition.SOUND) {
            throw new IOException("the file is damaged");
        }
        return checks;
    }
}
