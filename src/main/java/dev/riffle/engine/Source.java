package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Registration;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.protocol.Open;
import dev.riffle.system.FileErrors;
import dev.riffle.system.FileStamp;
import dev.riffle.system.PdfHeader;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One version of a file, as engines read it, so that pages of two versions never mix. A file of ordinary size is
 * copied, and its original is then free to change. A larger one is read in place, and checked around every call,
 * until somebody {@linkplain #secure secures} it.
 */
public final class Source implements AutoCloseable {
    public static final long LARGEST_COPY_BYTES = 128L << 20;

    private static final int TRAILER_BYTES = 1024;

    private static final AtomicLong VERSIONS = new AtomicLong();

    private final long version;
    private final Path file;
    private final FileStamp stamp;
    private final String password;
    private final boolean whole;
    private final boolean cutShort;
    private final @Nullable HeldFile original;
    private final CancelToken closed = new CancelToken();
    private final CancelToken givenUp = new CancelToken();
    private volatile @Nullable Path copy;
    private volatile Open openRequest;
    private volatile long extraMemoryBytes;

    private Source(Path file, FileStamp stamp, @Nullable Path copy, String password) throws PdfException {
        this.version = VERSIONS.incrementAndGet();
        this.file = file.toAbsolutePath();
        this.stamp = stamp;
        this.copy = copy;
        this.password = password;
        String end = endOf(copy == null ? file : copy);
        this.whole = end.trim().endsWith("%%EOF");
        this.cutShort = !end.contains("%%EOF") && !end.trim().isEmpty();
        try {
            this.original = copy == null ? HeldFile.open(this.file, stamp) : null;
        } catch (IOException error) {
            throw new PdfException(Fault.UNREADABLE, FileErrors.describe(error), error);
        }
        this.openRequest = requestFor(copy == null ? requireNonNull(original).path() : copy, password);
    }

    /** Takes a PDF as it is now. This reads it, so it is a worker's job. */
    public static Source of(Path file, String password) throws PdfException {
        return take(file, inspect(file, true), password);
    }

    /** The same for a file that an engine is to read as a picture. */
    public static Source ofPicture(Path file) throws PdfException {
        return take(file, inspect(file, false), "");
    }

    private static Source take(Path file, FileStamp stamp, String password) throws PdfException {
        // What came through a pipe is a private copy already.
        Path copy = PrivateCopies.isOurs(file)
                ? file
                : stamp.size() <= LARGEST_COPY_BYTES ? PrivateCopies.make(file).orElse(null) : null;
        Source source = new Source(file, stamp, copy, password);
        if (!stamp.stillDescribes(file)) {
            source.close();
            throw changed();
        }
        return source;
    }

    /** Of a PDF that Riffle has made in a private copy, which the source then owns. */
    public static Source ofMade(Path copy, String name, String password) throws PdfException {
        return new Source(copy.resolveSibling("made").resolve(name), inspect(copy, true), copy, password);
    }

    public long version() {
        return version;
    }

    /** Whether it is {@linkplain #ofMade made by Riffle}, so that there is no such {@link #file}. */
    public boolean isMade() {
        Path own = copy;
        return own != null && own.resolveSibling("made").equals(file.getParent());
    }

    /** Where it was read from. */
    public Path file() {
        return file;
    }

    public String password() {
        return password;
    }

    public FileStamp stamp() {
        return stamp;
    }

    /** Whether the file ends as a PDF should. PDFium also opens many that are only half written. */
    public boolean isWhole() {
        return whole;
    }

    /** Whether there is no sign of its end at all, as after a download that broke off. */
    public boolean isCutShort() {
        return cutShort;
    }

    /** This version as it has been rewritten into a private copy, which the new source owns. */
    public Source repairedAs(Path repaired) throws PdfException {
        return new Source(file, stamp, repaired, password);
    }

    /** What an engine may take for this file beyond the usual cap. It is known once the file has been opened. */
    long extraMemoryBytes() {
        return extraMemoryBytes;
    }

    void notePageCount(int pages) {
        extraMemoryBytes = MemoryBudget.extraFor(pages, stamp.size());
    }

    /** Whether it stays readable whatever becomes of the original. */
    public boolean isCopy() {
        return copy != null;
    }

    /** For a file that is read in place: what tells it from a later version, whatever their times say. */
    public OptionalLong sample() {
        return original == null ? OptionalLong.empty() : OptionalLong.of(original.sample());
    }

    public static long sampleOf(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            return HeldFile.sampleOf(channel, channel.size());
        }
    }

    /** False if there is no copy and another program has written into the original. It does I/O. */
    public boolean hasItsBytes() {
        return isCopy() || requireNonNull(original).isIntact();
    }

    boolean isClosed() {
        return closed.isCancelled();
    }

    public boolean needsOtherPasswordThan(Source other) {
        return !password.isEmpty() && !password.equals(other.password);
    }

    /** For a file that has just been written. The caller closes it. */
    public static Source inPlace(Path file, String password) throws PdfException {
        return new Source(file, inspect(file, true), null, password);
    }

    /** Whether it stays readable when a new file is moved into the original's place. */
    public boolean outlastsItsName() {
        return isCopy() || requireNonNull(original).outlastsItsName();
    }

    public Open openRequest() {
        return openRequest;
    }

    /** Throws if what an engine has read through one of this source's requests may not be this version. */
    void requireUnchanged(Open through) throws PdfException {
        if (isInPlace(through)
                && !givenUp.isCancelled()
                && !requireNonNull(original).isIntact()) {
            throw changed();
        }
    }

    /** Whether a file has this version's bytes, whatever its time says. */
    public boolean isSameAs(Path other) throws IOException {
        return Files.size(other) == stamp.size()
                && hasItsBytes()
                && Files.mismatch(Path.of(openRequest().path()), other) < 0;
    }

    /**
     * Returns the private copy, and first makes one if there is none. That takes long, and is given up when this is
     * closed or the token cancelled.
     *
     * @throws IOException also if the copy would not leave room to save the file
     */
    @CanIgnoreReturnValue
    public synchronized Path secure(CancelToken token) throws IOException {
        Path own = copy;
        if (own == null) {
            CancelToken either = new CancelToken();
            Registration following = either.follow(closed).and(either.follow(token));
            try (following) {
                either.throwIfCancelled();
                own = PrivateCopies.ofLarge(
                        stamp.size(), target -> requireNonNull(original).copyTo(target, either));
            }
            // In this order, so that whoever sees a copy is also sent to read it.
            openRequest = requestFor(own, password);
            copy = own;
        }
        return own;
    }

    /** Secures it, and returns when nothing has the original open, since Windows cannot replace an open file. */
    public void giveUpOriginal(CancelToken token) throws IOException {
        secure(token);
        endReaders();
        Optional.ofNullable(original).ifPresent(HeldFile::close);
    }

    /** Ends the engines that read it in place, and returns when they have gone. */
    public void endReaders() {
        givenUp.cancel(Reason.SUPERSEDED, "the file is about to be replaced");
    }

    /**
     * Has {@link #endReaders} call {@code letGo}, if the request reads the original in place. The callback must not
     * return until its engine has closed the file.
     */
    Registration beforeReplacing(Open through, Runnable letGo) {
        return isInPlace(through) ? givenUp.onCancel(why -> letGo.run()) : Registration.NONE;
    }

    private boolean isInPlace(Open through) {
        return original != null && through.path().equals(original.path().toString());
    }

    /** Fills an empty file with the bytes that engines read. */
    public void copyInto(Path target, CancelToken token) throws IOException {
        try (FileChannel in = FileChannel.open(Path.of(openRequest.path()));
                FileChannel out = FileChannel.open(target, StandardOpenOption.WRITE)) {
            HeldFile.transfer(in, in.size(), out, token);
        }
    }

    /** Removes the copy. This too is a worker's job. */
    @Override
    public void close() {
        closed.cancel(Reason.SHUTDOWN, "the file was closed");
        synchronized (this) {
            Optional.ofNullable(original).ifPresent(HeldFile::close);
            Optional.ofNullable(copy).filter(own -> !own.equals(file)).ifPresent(PrivateCopies::remove);
        }
    }

    private static Open requestFor(Path place, String password) {
        return new Open(place.toString(), FileStamp.keyOf(place), password);
    }

    private static FileStamp inspect(Path file, boolean asPdf) throws PdfException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw unreadable(attributes.isDirectory() ? "it is a folder" : "it is not an ordinary file");
            }
            if (attributes.size() == 0) {
                throw unreadable("it is empty");
            }
            if (asPdf && !PdfHeader.mayBePdf(file)) {
                throw unreadable("it is not a PDF");
            }
            return FileStamp.of(attributes);
        } catch (IOException error) {
            throw new PdfException(Fault.UNREADABLE, FileErrors.describe(error), error);
        }
    }

    private static String endOf(Path file) {
        try (SeekableByteChannel in = Files.newByteChannel(file)) {
            in.position(Math.max(0, in.size() - TRAILER_BYTES));
            return new String(Channels.newInputStream(in).readNBytes(TRAILER_BYTES), ISO_8859_1);
        } catch (IOException unreadable) {
            return "";
        }
    }

    private static PdfException unreadable(String why) {
        return new PdfException(Fault.UNREADABLE, why);
    }

    private static PdfException changed() {
        return new PdfException(Fault.CHANGED, "the file changed while it was being read");
    }
}
