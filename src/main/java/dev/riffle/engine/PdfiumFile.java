package dev.riffle.engine;

import dev.riffle.system.ProgramFolder;
import dev.riffle.system.UserFolders;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Where the PDFium library is. The application has it in a folder, and a program that embeds Riffle in a jar. */
public final class PdfiumFile {
    private static final String NAME = System.mapLibraryName("pdfium");

    private static volatile @Nullable Path unpacked;

    private PdfiumFile() {}

    public static Optional<String> override() {
        return Optional.ofNullable(System.getenv("RIFFLE_PDFIUM")).filter(file -> !file.isEmpty());
    }

    static Path locate() throws IOException {
        Optional<String> other = override();
        if (other.isPresent()) {
            return Path.of(other.get()).toAbsolutePath();
        }
        Optional<Path> folder = ProgramFolder.find();
        if (folder.isPresent()) {
            return folder.get().resolve(NAME);
        }
        Path known = unpacked;
        if (known == null || Files.notExists(known)) {
            known = expandInto(UserFolders.cache());
            unpacked = known;
        }
        return known;
    }

    /** Each build gets a folder of its own, and a file appears there only when it is whole. */
    static Path expandInto(Path cache) throws IOException {
        byte[] library;
        try (InputStream in = PdfiumFile.class.getResourceAsStream(NAME)) {
            if (in == null) {
                throw new IOException("this build of Riffle has no " + NAME);
            }
            library = in.readAllBytes();
        }
        CRC32 checksum = new CRC32();
        checksum.update(library);
        Path folder = Files.createDirectories(cache.resolve("pdfium-" + Long.toHexString(checksum.getValue())));
        Path file = folder.resolve(NAME);
        if (Files.notExists(file) || Files.size(file) != library.length) {
            WholeFiles.write(file, out -> out.write(library));
        }
        return file;
    }
}
