package dev.riffle.engine;

import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.system.FileErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;

/** The file that takes what an engine writes, up to a size that its inputs can account for. */
final class Output implements AutoCloseable {
    /** Objects of object streams may be written plainly, and a print job has content of its own for each page. */
    private static final int MOST_GROWTH = 32;

    private static final long SPARE_BYTES = 256L << 20;

    private final OutputStream out;
    private long roomBytes;

    /** With no file, the bytes are only counted. A file must exist, and its first {@code keptBytes} stay. */
    Output(Optional<Path> file, long keptBytes, List<Source> inputs) throws PdfException {
        roomBytes = SPARE_BYTES
                + MOST_GROWTH
                        * inputs.stream()
                                .mapToLong(input -> input.stamp().size())
                                .sum();
        try {
            out = file.isPresent()
                    ? Channels.newOutputStream(FileChannel.open(file.get(), StandardOpenOption.WRITE)
                            .truncate(keptBytes)
                            .position(keptBytes))
                    : OutputStream.nullOutputStream();
        } catch (IOException failure) {
            throw unwritable(failure);
        }
    }

    void allow(long moreBytes) {
        roomBytes += moreBytes;
    }

    /** Only the engine's fault is an {@link IOException}. The disk's is not. */
    void append(byte[] piece) throws ProtocolException, PdfException {
        roomBytes -= piece.length;
        if (roomBytes < 0) {
            throw new ProtocolException("it wrote far more than it had read");
        }
        try {
            out.write(piece);
        } catch (IOException failure) {
            throw unwritable(failure);
        }
    }

    @Override
    public void close() throws PdfException {
        try {
            out.close();
        } catch (IOException failure) {
            throw unwritable(failure);
        }
    }

    private static PdfException unwritable(IOException failure) {
        return new PdfException(Fault.UNREADABLE, FileErrors.describe(failure), failure);
    }
}
