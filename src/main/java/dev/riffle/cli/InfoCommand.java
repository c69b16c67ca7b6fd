package dev.riffle.cli;

import dev.riffle.jobs.HeadlessJobs;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.FieldProperties;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.FormFields;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle info}. */
@Command(name = "info", description = "Print each file's page count, page size and metadata.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InfoCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "PDF files, or a dash for standard input.")
    List<Path> files;

    @Option(
            names = "--json",
            description = "Print a JSON object, which also lists the fields of a form. Several files give an array.")
    boolean json;

    private final List<Map<String, Object>> objects = new ArrayList<>();
    private boolean printedAny;

    @Override
    public Integer call() throws InterruptedException {
        int status = withOpenFiles(
                files,
                "info",
                (jobs, file, opened, onDone, onFault) -> jobs.readAllInfo(
                        opened,
                        info -> {
                            if (json) {
                                collect(jobs, file, opened, info, onDone);
                            } else {
                                print(file, info.describe(opened.pages()));
                                onDone.run();
                            }
                        },
                        onFault));
        if (json && files.size() > 1) {
            printJson(objects);
        } else {
            objects.forEach(this::printJson);
        }
        return status;
    }

    private void print(Path file, Map<String, String> facts) {
        if (files.size() > 1) {
            out().printf(
                            "%s%-17s %s%n",
                            printedAny ? System.lineSeparator() : "",
                            "File:",
                            Sentences.oneLine(FileArguments.nameOf(file)));
        }
        printedAny = true;
        facts.forEach((name, value) -> out().printf("%-17s %s%n", name + ":", value));
    }

    private void collect(HeadlessJobs jobs, Path file, OpenFile opened, DocumentInfo info, Runnable onDone) {
        Map<String, Object> object = new LinkedHashMap<>(Map.of("file", FileArguments.nameOf(file)));
        object.putAll(asJson(opened.pages(), info));
        objects.add(object);
        if (!info.hasFields()) {
            addFields(object, FormFields.NONE);
            onDone.run();
        } else {
            jobs.readForm(
                    opened,
                    form -> {
                        addFields(object, form);
                        onDone.run();
                    },
                    reason -> {
                        complain(file, "its form could not be read: " + reason);
                        onDone.run();
                    });
        }
    }

    private static void addFields(Map<String, Object> object, FormFields form) {
        object.put(
                "fields",
                form.all().stream()
                        .sorted(Comparator.comparing(
                                field -> field.widgets().get(0),
                                Comparator.comparingInt(Field.Widget::page).thenComparingInt(Field.Widget::order)))
                        .map(InfoCommand::asJson)
                        .toList());
    }

    private static Map<String, Object> asJson(Field field) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("name", field.name());
        field.label().ifPresent(label -> object.put("label", label));
        object.put("type", field.kind().name().toLowerCase(Locale.ROOT).replace("_", ""));
        object.put("page", Pages.numberAt(field.widgets().get(0).page()));
        List<String> items = field.isChoice() ? field.labels() : field.exports();
        if (field.holdsAValue() && !field.has(Field.Trait.PASSWORD)) {
            object.put("value", field.has(Field.Trait.SEVERAL) ? items : String.join("", items));
        }
        if (field.isBox() || field.isChoice()) {
            object.put(
                    "options",
                    field.isBox()
                            ? field.widgets().stream()
                                    .map(Field.Widget::export)
                                    .distinct()
                                    .toList()
                            : field.options().stream()
                                    .map(FieldProperties.Option::label)
                                    .toList());
        }
        if (field.longest() > 0) {
            object.put("maxLength", field.longest());
        }
        object.put("readOnly", !field.isOpenToUser());
        object.put("required", field.properties().required());
        object.put("calculated", field.isCalculated());
        object.put("hidden", IntStream.range(0, field.widgets().size()).noneMatch(field::isShown));
        return object;
    }

    private static Map<String, Object> asJson(Pages pages, DocumentInfo info) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("pages", pages.count());
        for (DocumentInfo.Tag tag : DocumentInfo.Tag.values()) {
            if (!info.text(tag).isEmpty()) {
                object.put(tag.title().toLowerCase(Locale.ROOT), info.text(tag));
            }
        }
        object.put("version", info.versionText());
        object.put("encrypted", info.encrypted());
        object.put("restrictions", info.restrictions());
        object.put(
                "pageSizes",
                pages.sizeCounts().entrySet().stream()
                        .map(size -> new TreeMap<>(Map.of(
                                "width", (float) size.getKey().widthPoints(),
                                "height", (float) size.getKey().heightPoints(),
                                "pages", size.getValue())))
                        .toList());
        return object;
    }
}
