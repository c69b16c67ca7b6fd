package dev.riffle.app.mark;

import dev.riffle.model.mark.PngFile;
import dev.riffle.system.PrivateFiles;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The signatures that the user has chosen to keep: PNG files in a folder that only they can enter. It does I/O. */
final class KeptSignatures {
    static final int MOST = 6;

    /** The number is the format's version. */
    private static final Pattern NAME = Pattern.compile("signature-1-\\d{1,18}\\.png");

    private final Supplier<Path> dataFolder;

    KeptSignatures(Supplier<Path> dataFolder) {
        this.dataFolder = dataFolder;
    }

    /** The newest first. A file that is damaged is passed over, and left alone. */
    Map<Path, PngFile> read() throws IOException {
        Map<Path, PngFile> kept = new LinkedHashMap<>();
        if (Files.isDirectory(folder())) {
            try (Stream<Path> files = Files.list(folder())) {
                for (Path file : files.filter(each ->
                                NAME.matcher(each.getFileName().toString()).matches())
                        .sorted(Comparator.reverseOrder())
                        .toList()) {
                    if (kept.size() < MOST && Files.size(file) <= PngFile.LARGEST_BYTES) {
                        Optional.of(new PngFile(Files.readAllBytes(file)))
                                .filter(SignaturePictures::isSound)
                                .ifPresent(picture -> kept.put(file, picture));
                    }
                }
            }
        }
        return kept;
    }

    void keep(PngFile picture) throws IOException {
        Path file = PrivateFiles.createFolder(folder())
                .resolve("signature-1-" + Instant.now().toEpochMilli() + ".png");
        WholeFiles.writeDurably(file, out -> out.write(picture.bytes()));
        PrivateFiles.restrict(file);
    }

    private Path folder() {
        return dataFolder.get().resolve("signatures");
    }
}
