package dev.riffle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import picocli.CommandLine;

/** The {@code riffle} program. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ViewCommand())
                .setOut(writer(FileDescriptor.out))
                .setErr(writer(FileDescriptor.err))
                // A file's name may begin with an at sign.
                .setExpandAtFiles(false)
                .execute(arguments));
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
    }
}
