package dev.riffle.system;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Optional;

/** The application's own folder of native libraries. A program that embeds Riffle's jar has none, and finds them in jars. */
public final class ProgramFolder {
    private ProgramFolder() {}

    /** The launcher names it. Otherwise it is the folder of Riffle's jar, if PDFium lies there. */
    public static Optional<Path> find() {
        return Optional.ofNullable(System.getProperty("riffle.lib"))
                .map(folder -> Path.of(folder).toAbsolutePath())
                .or(ProgramFolder::besideTheJar);
    }

    private static Optional<Path> besideTheJar() {
        return Optional.ofNullable(ProgramFolder.class.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .filter(place -> place.getProtocol().equals("file"))
                .map(place -> Path.of(URI.create(place.toString().replace(" ", "%20")))
                        .getParent())
                .filter(folder -> Files.isRegularFile(folder.resolve(System.mapLibraryName("pdfium"))));
    }
}
