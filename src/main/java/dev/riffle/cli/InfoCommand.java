package dev.riffle.cli;

import com.google.gson.GsonBuilder;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Pages;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle info}. */
@Command(name = "info", description = "Print a file's page count, page size and metadata.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InfoCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Override
    public Integer call() throws InterruptedException {
        return withOpenFile(
                file,
                "info",
                (jobs, opened, onFault) -> jobs.readAllInfo(opened, info -> print(opened.pages(), info), onFault));
    }

    private void print(Pages pages, DocumentInfo info) {
        if (json) {
            out().println(new GsonBuilder()
                    .setPrettyPrinting()
                    .disableHtmlEscaping()
                    .create()
                    .toJson(asJson(pages, info)));
        } else {
            info.describe(pages).forEach((name, value) -> out().printf("%-17s %s%n", name + ":", value));
        }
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
