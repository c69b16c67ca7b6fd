package dev.riffle.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Optional;
import java.util.stream.Stream;

/** The application's own folder of native libraries. A program that embeds Riffle's jar has none, and finds them in jars. */
public final class ProgramFolder {
    private ProgramFolder() {}

    /** The launcher names it. Otherwise it is the folder of Riffle's jar, if PDFium and JNA's dispatcher lie there. */
    public static Optional<Path> find() {
        return Optional.ofNullable(System.getProperty("riffle.lib"))
                .map(folder -> Path.of(folder).toAbsolutePath())
                .or(ProgramFolder::besideTheJar);
    }

    private static Optional<Path> besideTheJar() {
        return Optional.ofNullable(ProgramFolder.class.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .filter(place -> place.getProtocol().equals("file"))
                .map(place -> new File(URLDecoder.decode(place.getPath().replace("+", "%2B"), UTF_8))
                        .toPath()
                        .getParent())
                .filter(folder -> Stream.of("pdfium", "jnidispatch")
                        .allMatch(name -> new File(
                                        folder.toFile(),
                                        System.mapLibraryName(name).replace("dispatch.dylib", "dispatch.jnilib"))
                                .isFile()));
    }
}
