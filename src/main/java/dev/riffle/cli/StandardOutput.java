package dev.riffle.cli;

import dev.riffle.system.FileErrors;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Standard output, which remembers why a write failed. A {@link java.io.PrintWriter} only knows that one did. */
final class StandardOutput extends FilterOutputStream {
    private static final int KIND_BITS = 0xF000;
    private static final Set<Integer> PIPE_OR_SOCKET = Set.of(0x1000, 0xC000);

    private @Nullable IOException failure;

    StandardOutput() {
        super(new FileOutputStream(FileDescriptor.out));
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException failed) {
            failure = failed;
            throw failed;
        }
    }

    /** Why a write failed, if one did. A pipe whose reader has gone, as {@code head} does, is no problem. */
    Optional<String> problem() {
        return Optional.ofNullable(failure).filter(failed -> !isPipe(failed)).map(FileErrors::describe);
    }

    /** Goes by the kind of file. The error's text is only a fallback, since it is in the user's language. */
    private static boolean isPipe(IOException failure) {
        try {
            return PIPE_OR_SOCKET.contains((int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & KIND_BITS);
        } catch (IOException | UnsupportedOperationException unknown) {
            return String.valueOf(failure.getMessage()).contains("pipe");
        }
    }

    boolean hasFailed() {
        return failure != null;
    }
}
