package dev.riffle.worker.ocr;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the installed Tesseract is, and what to tell a user who lacks it. */
final class TesseractFiles {
    /** Fedora's has a name such as {@code libtesseract.so.5.5}. */
    private static final Pattern LIBRARY = Pattern.compile("libtesseract(\\.so\\.[4-9][.\\d]*|\\.dylib|-[4-9]\\.dll)");

    private TesseractFiles() {}

    /** The libraries to try, in order. The system's loader finds the first two by name. */
    static List<String> libraries() {
        Stream<String> folders = Platform.isWindows()
                ? Stream.concat(
                        Stream.of(
                                System.getenv("ProgramFiles") + "/Tesseract-OCR",
                                System.getenv("LOCALAPPDATA") + "/Programs/Tesseract-OCR"),
                        foldersIn("PATH"))
                : Stream.concat(
                        foldersIn("LD_LIBRARY_PATH"),
                        Stream.of("/opt/homebrew/lib", "/usr/local/lib", "/usr/local/lib64", "/usr/lib64", "/usr/lib"));
        return Stream.concat(
                        Stream.of("libtesseract.so.5", "libtesseract.so.4"),
                        folders.flatMap(folder -> Stream.ofNullable(new File(folder)
                                        .listFiles((parent, name) ->
                                                LIBRARY.matcher(name).matches())))
                                .flatMap(Stream::of)
                                .map(File::getPath))
                .toList();
    }

    /** The folder of languages, or null for Tesseract's own choice. On Windows that would be beside java.exe. */
    static @Nullable String languagesOf(NativeLibrary library) {
        return Platform.isWindows() && System.getenv("TESSDATA_PREFIX") == null
                ? new File(library.getFile().getParentFile(), "tessdata").getPath()
                : null;
    }

    static String howToInstall() {
        return Platform.isWindows()
                ? "Run its installer for Windows, and keep the folder that it offers"
                : Platform.isMac()
                        ? "Homebrew has it as tesseract"
                        : "Its package is tesseract-ocr on Debian and Ubuntu, and tesseract on Fedora";
    }

    static String howToInstall(String language) {
        return Platform.isWindows()
                ? "Run its installer again, and choose the language there"
                : Platform.isMac()
                        ? "Homebrew has it in tesseract-lang"
                        : "Its package is tesseract-ocr-%s on Debian and Ubuntu, and tesseract-langpack-%s on Fedora"
                                .formatted(language.toLowerCase(Locale.ROOT).replaceAll("[_/]", "-"), language);
    }

    private static Stream<String> foldersIn(String variable) {
        return Stream.ofNullable(System.getenv(variable))
                .flatMap(list -> Stream.of(list.split(File.pathSeparator, -1)))
                .filter(folder -> new File(folder).isAbsolute());
    }
}
