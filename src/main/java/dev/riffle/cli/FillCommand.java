package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.FieldValue;
import dev.riffle.model.PageId;
import dev.riffle.model.Sentences;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import dev.riffle.model.form.Setting;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle fill}. */
@Command(
        name = "fill",
        description = "Fill in a form as if the values were typed, and run its calculations.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class FillCommand extends EditCommand {
    @Parameters(paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            arity = "1..*",
            required = true,
            description = "In this order. 'riffle info --json' lists the names. A check box takes yes or no.")
    List<String> settings;

    @Option(names = "--flatten", description = "Make the values part of the pages.")
    boolean flatten;

    @Option(
            names = "--no-scripts",
            description = "Run none of the form's scripts. Calculated fields then need --set too.")
    boolean noScripts;

    @Option(names = "--break-signatures", description = "Go on even if a signer has not allowed these values.")
    boolean breaksSignatures;

    /** Why each total could not be calculated, when that was last tried. */
    private final Map<String, String> failures = new HashMap<>();

    private final Set<String> given = new HashSet<>();

    @Override
    Path first() {
        settings.stream().filter(setting -> !setting.contains("=")).findFirst().ifPresent(setting -> {
            throw wrongUsage("--set: '" + setting + "' is not NAME=VALUE");
        });
        return file;
    }

    @Override
    boolean mayBreakSignatures() {
        return breaksSignatures || flatten;
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        PageId page = document.pages().get(0).id();
        DocumentForm form = document.form();
        form.setRunsScripts(() -> !noScripts);
        readForm(document);
        for (String setting : settings) {
            set(form, page, setting);
        }
        save(document, listener -> {
            if (flatten) {
                document.saver().flatten(target, listener);
            } else {
                document.saver().save(target, listener);
            }
        });
        List<Field> missing = form.of(page).all().stream()
                .filter(field -> field.isUncalculated() && !given.contains(field.name()))
                .toList();
        missing.forEach(field -> complain(
                file,
                titleOf(field) + " could not be calculated: " + failures.get(field.name()) + ". Give it with --set"));
        return missing.isEmpty() ? 0 : 1;
    }

    private void readForm(Document document) throws Failure, InterruptedException {
        CompletableFuture<Boolean> read = new CompletableFuture<>();
        document.on(
                DocumentForm.Read.class,
                done -> done.trouble()
                        .ifPresentOrElse(
                                reason -> fail(read, "its form could not be read: " + reason),
                                () -> read.complete(true)));
        document.form().read();
        if (!document.form().isReading()) {
            throw new Failure(file, "it has no form that can be filled in");
        }
        await(file, read);
    }

    private void set(DocumentForm form, PageId page, String setting) throws Failure, InterruptedException {
        FormFields fields = form.of(page);
        // A name may have an equals sign of its own.
        Field field = IntStream.range(0, setting.length())
                .filter(at -> setting.charAt(at) == '=')
                .boxed()
                .flatMap(at -> form.offered(page, setting.substring(0, at)).stream())
                .findFirst()
                .orElseThrow(() -> new Failure(
                        file,
                        "it has no field “" + setting.substring(0, setting.indexOf('='))
                                + "”. 'riffle info --json' lists its fields"));
        Optional<Entry> entry;
        try {
            entry = Setting.of(fields, field, setting.substring(field.name().length() + 1), !given.add(field.name()));
        } catch (IllegalArgumentException refused) {
            throw new Failure(file, titleOf(field) + ": " + refused.getMessage());
        }
        if (entry.isPresent()) {
            CompletableFuture<Filled> filled = new CompletableFuture<>();
            form.begin(filled::complete).enter(page, entry.get());
            report(field, await(file, filled));
        }
    }

    private void report(Field field, Filled filled) throws Failure {
        if (filled.refusal().isPresent()) {
            throw new Failure(
                    file, titleOf(field) + " was refused: " + filled.refusal().get());
        }
        filled.messages().forEach(message -> complain(file, "message from the form: " + message));
        failures.putAll(filled.failures());
        filled.values().stream()
                .filter(value -> !value.name().equals(field.name())
                        && value.status() == FieldValue.Status.UNCALCULATED
                        && value.items().isEmpty())
                .forEach(emptied -> given.remove(emptied.name()));
        if (!field.isCalculated() && filled.failures().containsKey(field.name())) {
            complain(file, titleOf(field) + ": " + filled.failures().get(field.name()));
        }
        if (field.has(Field.Trait.PASSWORD) && !flatten) {
            complain(file, titleOf(field) + " is a password, which a PDF does not store");
        }
    }

    private static String titleOf(Field field) {
        return field.name()
                + field.label()
                        .map(label -> " (" + Sentences.start(label, 60) + ")")
                        .orElse("");
    }
}
