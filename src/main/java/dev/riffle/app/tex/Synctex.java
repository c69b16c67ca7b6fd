package dev.riffle.app.tex;

import static java.util.Objects.requireNonNull;

import dev.riffle.jobs.Programs;
import dev.riffle.model.SourcePlace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Asks TeX Live's {@code synctex} about a PDF. Each call waits for that program, and throws with a reason for people. */
final class Synctex {
    /** Pages count from 1. The rest is in points, from the top left of the page before it was cropped or turned. */
    record Box(int page, double left, double top, double right, double bottom) {}

    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private Synctex() {}

    /** The lines of type that a line of the source went into, on the first page that has any. */
    static List<Box> forward(SourcePlace place, Path pdf) throws IOException {
        List<Map<String, String>> found = ask(pdf, "view", "-i", place.toString(), "-o", pdf.toString());
        if (found.isEmpty() && Files.exists(place.file())) {
            // TeX notes a folder by its real name, and an editor by the one that it was given.
            found = ask(
                    pdf,
                    "view",
                    "-i",
                    new SourcePlace(place.file().toRealPath(), place.line(), place.column()).toString(),
                    "-o",
                    pdf.toString());
        }
        List<Box> boxes = found.stream()
                .map(box -> new Box(
                        (int) number(box, "Page"),
                        number(box, "h"),
                        number(box, "v") - number(box, "H"),
                        number(box, "h") + number(box, "W"),
                        number(box, "v")))
                .distinct()
                .toList();
        if (boxes.isEmpty()) {
            throw new IOException(place.file().getFileName() + " is not among its sources");
        }
        return boxes.stream().filter(box -> box.page() == boxes.get(0).page()).toList();
    }

    static SourcePlace inverse(Path pdf, int page, double x, double y) throws IOException {
        Map<String, String> found =
                ask(pdf, "edit", "-o", String.format(Locale.ROOT, "%d:%.2f:%.2f:%s", page, x, y, pdf)).stream()
                        .filter(result -> result.containsKey("Input"))
                        .findFirst()
                        .orElseThrow(() -> new IOException("SyncTeX knows no source for this place"));
        Path source = pdf.resolveSibling(requireNonNull(found.get("Input"))).normalize();
        if (!Files.isRegularFile(source)) {
            throw new IOException("there is no file " + source);
        }
        return new SourcePlace(
                source, (int) Math.max(1, number(found, "Line")), (int) Math.max(0, number(found, "Column")));
    }

    /** The fields of each result. */
    private static List<Map<String, String>> ask(Path pdf, String... arguments) throws IOException {
        String stem = String.valueOf(pdf.getFileName()).replaceFirst("\\.[^.]*$", "");
        if (Stream.of(".synctex.gz", ".synctex")
                .noneMatch(ending -> Files.isRegularFile(pdf.resolveSibling(stem + ending)))) {
            throw new IOException("there is no SyncTeX file beside it. TeX writes one with the option -synctex=1");
        }
        List<Map<String, String>> results = new ArrayList<>();
        for (String line : run(arguments).lines().toList()) {
            String[] field = line.split(":", 2);
            if (field[0].equals("Output")) {
                results.add(new HashMap<>());
            } else if (field.length == 2 && !results.isEmpty()) {
                results.get(results.size() - 1).putIfAbsent(field[0], field[1]);
            }
        }
        return results;
    }

    private static String run(String... arguments) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                Stream.concat(Stream.of("synctex"), Arrays.stream(arguments)).toList());
        // With these, it would itself give a file's name to a shell.
        command.environment().keySet().removeAll(List.of("SYNCTEX_EDITOR", "SYNCTEX_VIEWER"));
        return Programs.ask(command, PATIENCE, "synctex is not on the PATH. It comes with TeX Live and MiKTeX")
                .printed();
    }

    private static double number(Map<String, String> fields, String name) {
        String text = fields.getOrDefault(name, "");
        return text.matches("-?\\d+(\\.\\d+)?") ? Double.parseDouble(text) : 0;
    }
}
