package dev.riffle.document.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of a file's name that its images share. */
public final class FileStems {
    private FileStems() {}

    public static String of(Path file) {
        String name = Objects.requireNonNullElse(file.getFileName(), file).toString();
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    /** A stem for each file. Where several have the same, the later ones get "~2", "~3" and so on. */
    static List<String> distinct(List<Path> files) {
        Set<String> own = files.stream().map(FileStems::of).map(FileStems::key).collect(Collectors.toSet());
        Set<String> given = new HashSet<>();
        List<String> stems = new ArrayList<>();
        for (Path file : files) {
            String plain = of(file);
            stems.add(firstFree(
                    plain, stem -> (!stem.equals(plain) && own.contains(key(stem))) || !given.add(key(stem))));
        }
        return stems;
    }

    /** A stem that no file in the folder starts with, so that nothing there is replaced. */
    static String unusedIn(Path folder, Path file) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            Set<String> used = entries.map(entry -> key(of(entry).replaceFirst("-\\d+$", "/")))
                    .collect(Collectors.toSet());
            return firstFree(of(file), stem -> used.contains(key(stem + "/")));
        }
    }

    /** The stem itself, or else with "~2", "~3" and so on. */
    public static String firstFree(String stem, Predicate<String> taken) {
        String candidate = stem;
        for (int number = 2; taken.test(candidate); number++) {
            candidate = stem + "~" + number;
        }
        return candidate;
    }

    /** Many file systems ignore case, and how an accent is composed. */
    private static String key(String stem) {
        return Normalizer.normalize(stem, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
