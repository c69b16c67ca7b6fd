package dev.riffle.cli;

import dev.riffle.jobs.HeadlessJobs;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.FieldProperties;
import dev.riffle.model.Pages;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.FormFields;
import java.nio.file.Path;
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
@Command(name = "info", description = "Print a file's page count, page size and metadata.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InfoCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(names = "--json", description = "Print one JSON object, which also lists the fields of a form.")
    boolean json;

    @Override
    public Integer call() throws InterruptedException {
        return withOpenFile(
                file,
                "info",
                (jobs, opened, onFault) -> jobs.readAllInfo(opened, info -> print(jobs, opened, info), onFault));
    }

    private void print(HeadlessJobs jobs, OpenFile opened, DocumentInfo info) {
        if (!json) {
            info.describe(opened.pages()).forEach((name, value) -> out().printf("%-17s %s%n", name + ":", value));
            return;
        }
        Map<String, Object> object = asJson(opened.pages(), info);
        if (!info.hasFields()) {
            print(object, FormFields.NONE);
        } else {
            jobs.readForm(opened, form -> print(object, form), reason -> {
                complain(file, "its form could not be read: " + reason);
                printJson(object);
            });
        }
    }

    private void print(Map<String, Object> object, FormFields form) {
        object.put(
                "fields",
                form.all().stream()
                        .sorted(Comparator.comparing(
                                field -> field.widgets().get(0),
                                Comparator.comparingInt(Field.Widget::page).thenComparingInt(Field.Widget::order)))
                        .map(InfoCommand::asJson)
                        .toList());
        printJson(object);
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
