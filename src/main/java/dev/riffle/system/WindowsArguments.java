package dev.riffle.system;

import com.sun.jna.Pointer;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * On Windows, Java's launcher spoils every character of an argument that the ANSI code page lacks. This reads the
 * arguments again from the system, in Unicode.
 */
public final class WindowsArguments {
    private WindowsArguments() {}

    /** On other systems the arguments are returned as they are. */
    public static String[] mended(String[] given, Class<?> main) {
        return given.length == 0 || !System.getProperty("os.name").startsWith("Windows")
                ? given
                : mended(List.of(given), wideWords(), main.getName()).toArray(String[]::new);
    }

    /**
     * The words are the whole command line. Riffle's own follow the main class or, if that is not among them, a
     * package's launcher.
     */
    static List<String> mended(List<String> given, List<String> words, String mainClass) {
        List<String> own = words.subList(Math.max(0, words.indexOf(mainClass)) + 1, words.size());
        List<String> expanded =
                own.stream().flatMap(word -> expanded(word).stream()).toList();
        return expanded.stream().flatMapToInt(String::chars).allMatch(unit -> unit < 128) ? given : expanded;
    }

    /** As the launcher does it: a wildcard in the last part of a name stands for the files that match, if there are any. */
    private static List<String> expanded(String word) {
        File named = new File(word);
        if (!named.getName().matches(".*[*?].*")) {
            return List.of(word);
        }
        Pattern pattern = Pattern.compile(
                Pattern.quote(named.getName()).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        List<String> found = Stream.ofNullable(Objects.requireNonNullElse(named.getParentFile(), new File("."))
                        .list())
                .flatMap(Arrays::stream)
                .filter(pattern.asMatchPredicate())
                .sorted()
                .map(name -> new File(named.getParentFile(), name).getPath())
                .toList();
        return found.isEmpty() ? List.of(word) : found;
    }

    private static List<String> wideWords() {
        Pointer line =
                NativeFunctions.of("kernel32").getFunction("GetCommandLineW").invokePointer(new Object[0]);
        int[] count = {0};
        Pointer words = NativeFunctions.of("shell32")
                .getFunction("CommandLineToArgvW")
                .invokePointer(new Object[] {line, count});
        return List.of(words.getWideStringArray(0, count[0]));
    }
}
