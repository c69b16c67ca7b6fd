package dev.riffle.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Public PDF files with expected results, in the folder that the property {@code riffle.corpus} names. */
public final class Corpus {
    public static final String IS_PRESENT = "dev.riffle.testing.Corpus#isPresent";

    private static final String FOLDER = System.getProperty("riffle.corpus", "");

    private Corpus() {}

    public static boolean isPresent() {
        return !FOLDER.isEmpty();
    }

    public static Path file(String name) {
        return Path.of(FOLDER, name);
    }

    /** The rows of a tab-separated table, without its header. */
    public static Stream<Arguments> rows(String table) throws IOException {
        return Files.readAllLines(file(table)).stream()
                .skip(1)
                .map(row -> Arguments.of((Object[]) row.split("\t", -1)));
    }
}
