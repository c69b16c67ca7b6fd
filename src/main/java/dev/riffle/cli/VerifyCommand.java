package dev.riffle.cli;

import dev.riffle.document.signature.SignatureChecks;
import dev.riffle.document.signature.TrustedCertificates;
import dev.riffle.jobs.HeadlessJobs;
import dev.riffle.model.Sentences;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.model.signature.Verdict;
import dev.riffle.system.FileErrors;
import dev.riffle.system.UserFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle verify}. */
@Command(
        name = "verify",
        description =
                "Check digital signatures. The status is 0 only if every file is signed, and all is valid and trusted.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class VerifyCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "PDF files, or a dash for standard input.")
    List<Path> files;

    @Option(
            names = "--trust",
            paramLabel = "CERTIFICATE",
            description = "A file of certificates to trust too, in PEM or DER. It may be repeated.")
    List<Path> authorities = List.of();

    @Option(names = "--json", description = "Print a JSON array, with an object for each file.")
    boolean json;

    private final List<Map<String, Object>> objects = new ArrayList<>();
    private boolean allValid = true;

    @Override
    public Integer call() throws InterruptedException {
        for (Path file : authorities) {
            try {
                var unused = TrustedCertificates.read(file);
            } catch (IOException unreadable) {
                throw wrongUsage("--trust " + file + ": " + FileErrors.describe(unreadable));
            }
        }
        String password = password();
        List<Path> inputs = files.stream().map(this::readable).toList();
        if (!withEngines(() -> HeadlessJobs.ofOneWriter("verify"), jobs -> checkFrom(0, inputs, password, jobs))) {
            return INTERRUPTED;
        }
        if (json) {
            printJson(objects);
        }
        return allValid ? 0 : 1;
    }

    private void checkFrom(int index, List<Path> inputs, String password, HeadlessJobs jobs) {
        if (index < inputs.size()) {
            Path file = files.get(index);
            SignatureChecks.of(
                    jobs,
                    inputs.get(index),
                    password,
                    new TrustedCertificates(UserFolders::data, authorities),
                    checks -> {
                        report(file, checks, checks.isEmpty() ? "It is not signed." : SignatureCheck.summaryOf(checks));
                        checkFrom(index + 1, inputs, password, jobs);
                    },
                    reason -> {
                        complain(file, reason);
                        report(file, List.of(), "It could not be checked: " + reason + ".");
                        checkFrom(index + 1, inputs, password, jobs);
                    });
        }
    }

    private void report(Path file, List<SignatureCheck> checks, String summary) {
        allValid &= SignatureCheck.areValid(checks);
        if (json) {
            Map<String, Object> object = new LinkedHashMap<>();
            object.put("file", FileArguments.nameOf(file));
            object.put("valid", SignatureCheck.areValid(checks));
            object.put("summary", summary);
            object.put("signatures", checks.stream().map(VerifyCommand::asJson).toList());
            objects.add(object);
            return;
        }
        out().println(Sentences.oneLine(FileArguments.nameOf(file) + ": " + summary));
        for (SignatureCheck check : checks) {
            if (checks.size() > 1) {
                out().println("  " + check.summary());
            }
            check.describe().forEach((name, value) -> out().printf("    %-15s %s%n", name + ":", value));
        }
    }

    private static Map<String, Object> asJson(SignatureCheck check) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("field", check.field());
        object.put("kind", wordOf(check.kind()));
        object.put("verdict", wordOf(check.verdict()));
        object.put("summary", check.summary());
        check.signer().ifPresent(signer -> {
            object.put("signer", signer.name());
            object.put("issuer", signer.issuer());
            object.put("fingerprint", signer.fingerprint());
        });
        object.put("intact", check.integrity().verdict() == Verdict.VALID);
        object.put("trusted", check.trust().verdict() == Verdict.VALID);
        object.put("revocation", check.revocation());
        check.time().instant().ifPresent(time -> object.put("time", time.toString()));
        object.put("timestamped", check.time().isTrusted());
        if (check.integrity().verdict() == Verdict.VALID) {
            object.put("signedBytes", check.coverage().signedBytes());
            object.put("allowed", wordOf(check.coverage().allowed()));
            object.put(
                    "laterChanges",
                    check.coverage().changes().stream()
                            .sorted()
                            .map(VerifyCommand::wordOf)
                            .toList());
        }
        return object;
    }

    private static String wordOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
