package dev.riffle.app.tex;

import dev.riffle.model.SourcePlace;
import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The command that opens the user's editor at a line. It is cut into words before a file's name goes in, so that name is
 * always one argument, whatever is in it.
 */
public record Editor(String command) {
    public static final String OPTION = "editor";

    /** The commands of well-known editors. Each starts with its program's name. */
    private static final List<String> KNOWN = List.of(
            "code --goto %f:%l",
            "codium --goto %f:%l",
            "texstudio %f --line %l",
            "texmaker %f -line %l",
            "kile %f --line %l",
            "texworks --position=%l %f",
            "emacsclient --no-wait +%l %f",
            "gvim --remote-silent +%l %f",
            "subl %f:%l",
            "zed %f:%l",
            "kate --line %l %f",
            "gnome-text-editor +%l %f",
            "gedit +%l %f",
            "geany +%l %f",
            "mousepad --line=%l %f");

    private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']|\"[^\"]*\"|'[^']*')+");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    /** %f, %l and %c, and the longer spellings that synctex and other viewers use. */
    private static final Pattern PLACEHOLDER = Pattern.compile("%(?:([flc])|\\{(input|line|column)})");

    private static final Pattern FILE = Pattern.compile("%f|%\\{input}");

    /** Shells, and batch files, for which Windows starts a shell. */
    private static final Pattern SHELL =
            Pattern.compile("(?i).*\\.(cmd|bat)|(.*[/\\\\])?(cmd|powershell|pwsh|(ba|da|z|k|fi)?sh)(\\.exe)?");

    /** Throws {@link IllegalArgumentException}, with a message for people, if it cannot be used. */
    @SuppressWarnings("OrphanedFormatString") // The message names the placeholder.
    public Editor {
        List<String> words = wordsOf(command);
        if (words.isEmpty() || !WORD.matcher(command).replaceAll("").isBlank()) {
            throw new IllegalArgumentException(
                    words.isEmpty() ? "a command is needed" : "a quotation mark has no partner");
        }
        // A terminal passes a command given as one word to a shell, so %f must not be in a word with spaces.
        if (words.stream()
                .anyMatch(word -> SHELL.matcher(word).matches()
                        || (word.contains(" ") && FILE.matcher(word).find()))) {
            throw new IllegalArgumentException(
                    "a shell could take a file's name for a command, so name the editor itself, with %f as a word of its own");
        }
        if (PLACEHOLDER.matcher(words.get(0)).find() || !FILE.matcher(command).find()) {
            throw new IllegalArgumentException("put %f where the file goes, after the program");
        }
    }

    /** The commands of the editors on the PATH. It does I/O. */
    static List<String> installed() {
        List<String> folders = List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
        return KNOWN.stream()
                .filter(known -> folders.stream()
                        .anyMatch(folder -> Stream.of("", ".exe")
                                .anyMatch(ending ->
                                        new File(folder, wordsOf(known).get(0) + ending).canExecute())))
                .toList();
    }

    /** The file is absolute, and so cannot be taken for an option. */
    List<String> argumentsFor(SourcePlace place) {
        return wordsOf(command).stream()
                .map(word -> word.replaceFirst("^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home"))))
                .map(word -> PLACEHOLDER
                        .matcher(word)
                        .replaceAll(name -> Matcher.quoteReplacement(
                                switch (Objects.requireNonNullElse(name.group(1), name.group(2))) {
                                    case "l", "line" -> Integer.toString(place.line());
                                    case "c", "column" -> Integer.toString(Math.max(1, place.column()));
                                    default -> place.file().toString();
                                })))
                .toList();
    }

    private static List<String> wordsOf(String command) {
        return WORD.matcher(command)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
    }
}
