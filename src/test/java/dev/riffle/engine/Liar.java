package dev.riffle.engine;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes an engine's place. It opens any file, and then sends what the test has put in a folder: one part once, and another without end. */
public final class Liar {
    private static final List<ByteBuffer> HOARD = new ArrayList<>();

    private Liar() {}

    public static void premain(String folder) throws IOException {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        out.write(Files.readAllBytes(Path.of(folder, "once")));
        byte[] repeated = Files.readAllBytes(Path.of(folder, "repeated"));
        while (repeated.length > 0) {
            out.write(repeated);
        }
        if (Files.exists(Path.of(folder, "hoard"))) {
            for (int mebibytes = 0; mebibytes < 400; mebibytes++) {
                HOARD.add(ByteBuffer.allocateDirect(1 << 20));
            }
        } else {
            out.close();
        }
        System.in.transferTo(OutputStream.nullOutputStream());
        Runtime.getRuntime().halt(0);
    }
}
