package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.async.CancelToken;
import dev.riffle.system.FileStamp;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * A file that is read in place. It is held open, so its bytes outlast a rename, a deletion, and a new file under its
 * name. Only writing into it takes them away. Safe on any thread that may do I/O.
 */
final class HeldFile implements AutoCloseable {
    private static final Path DESCRIPTORS =
            Path.of("/proc", Long.toString(ProcessHandle.current().pid()), "fd");

    private static final int SAMPLES = 16;
    private static final int SAMPLE_BYTES = 1 << 16;
    private static final long COPY_STEP_BYTES = 16L << 20;

    private final FileChannel channel;
    private final Path path;
    private final long sample;
    private volatile FileStamp stamp;

    private HeldFile(FileChannel channel, Path path, FileStamp stamp) throws IOException {
        this.channel = channel;
        this.path = path;
        this.stamp = stamp;
        this.sample = sampleOf(channel, stamp.size());
    }

    static HeldFile open(Path file, FileStamp stamp) throws IOException {
        FileChannel channel = FileChannel.open(file);
        try {
            return new HeldFile(channel, descriptorOf(channel).orElse(file), stamp);
        } catch (IOException failure) {
            channel.close();
            throw failure;
        }
    }

    /** Where another process finds these bytes. */
    Path path() {
        return path;
    }

    /** Whether {@link #path} still leads to these bytes once the file is renamed, deleted or replaced. */
    boolean outlastsItsName() {
        return path.startsWith(DESCRIPTORS);
    }

    /** Whether {@link #path} still has the bytes that it had. A new time alone is no change, as long as samples of them agree. */
    boolean isIntact() {
        Optional<FileStamp> now = FileStamp.of(path);
        if (now.isEmpty() || now.get().equals(stamp)) {
            return now.isPresent();
        }
        boolean touched = Objects.equals(now.get().key(), stamp.key()) && hasItsBytes();
        stamp = touched ? now.get() : stamp;
        return touched;
    }

    /** Works even if the file has been renamed or deleted. */
    void copyTo(Path copy, CancelToken token) throws IOException {
        try (FileChannel out = FileChannel.open(copy, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            transfer(channel, stamp.size(), out, token);
        }
        if (!hasItsBytes()) {
            throw new IOException("another program has written into it");
        }
    }

    static void transfer(FileChannel in, long bytes, FileChannel out, CancelToken token) throws IOException {
        for (long done = 0; done < bytes && done < in.size(); ) {
            token.throwIfCancelled();
            done += in.transferTo(done, COPY_STEP_BYTES, out);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException nothingToLose) {
            // It was only read.
        }
    }

    private boolean hasItsBytes() {
        try {
            return channel.size() == stamp.size() && sampleOf(channel, stamp.size()) == sample;
        } catch (IOException unreadable) {
            return false;
        }
    }

    long sample() {
        return sample;
    }

    /** Both ends are among the samples, and a PDF's last bytes say where everything else is. */
    static long sampleOf(FileChannel channel, long size) throws IOException {
        CRC32C checksum = new CRC32C();
        ByteBuffer bytes = ByteBuffer.allocate(SAMPLE_BYTES);
        for (int at = 0; at < SAMPLES; at++) {
            channel.read(bytes.clear(), Math.max(0, size - SAMPLE_BYTES) * at / (SAMPLES - 1));
            checksum.update(bytes.flip());
        }
        return checksum.getValue();
    }

    /** Linux names every open file. Java does not tell a channel's number, so it is found by a position that no other has. */
    private static Optional<Path> descriptorOf(FileChannel channel) throws IOException {
        if (!Files.isDirectory(DESCRIPTORS)) {
            return Optional.empty();
        }
        long mark = ThreadLocalRandom.current().nextLong(1L << 30, 1L << 31);
        channel.position(mark);
        try (Stream<Path> all = Files.list(DESCRIPTORS)) {
            return all.filter(descriptor -> isAt(descriptor, mark)).findAny();
        }
    }

    private static boolean isAt(Path descriptor, long position) {
        try {
            return Files.readString(DESCRIPTORS.resolveSibling("fdinfo").resolve(descriptor.getFileName()), ISO_8859_1)
                    .startsWith("pos:\t" + position + "\n");
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
