package dev.riffle.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks for words in a file with other programs alone. */
public final class Judge {
    private Judge() {}

    /** Each hit with what follows it: in the objects, in the text and, if Tesseract is there, in the pictures and the pages. */
    public static List<String> tracesIn(Path file, Pattern words) throws Exception {
        StringBuilder all = new StringBuilder(Qpdf.everythingIn(file))
                .append(Qpdf.run("--json", file))
                .append(Programs.say("pdftotext", file, "-"));
        if (Programs.isInstalled("tesseract")) {
            Path folder = Files.createTempDirectory(file.getParent(), "pictures");
            Programs.run("pdfimages", "-png", file, folder.resolve("stored"));
            Programs.run("pdftoppm", "-r", 200, "-gray", file, folder.resolve("page"));
            try (Stream<Path> pictures = Files.list(folder)) {
                Path list = Files.write(
                        file.resolveSibling("pictures.txt"),
                        pictures.map(Path::toString).toList());
                // It turns each picture upright first.
                all.append(Programs.say(
                        "env",
                        "OMP_THREAD_LIMIT=1",
                        "tesseract",
                        list,
                        "-",
                        "--psm",
                        1,
                        "-c",
                        "min_characters_to_try=10"));
            }
        }
        return Pattern.compile("(?:" + words.pattern() + ").{0,40}")
                .matcher(all)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
