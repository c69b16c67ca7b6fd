package dev.riffle.app.desktop;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.system.FileErrors;
import dev.riffle.system.Trace;
import dev.riffle.system.UserFolders;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channel;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a second start of Riffle hands its files to the first: a Unix domain socket, in a folder that only the user can
 * enter. Whoever holds the lock beside it has the window. The system frees that lock however its holder ends.
 *
 * <p>Nothing that goes wrong here keeps a file from opening. It then opens in a window of its own.
 */
public final class SingleInstance implements AutoCloseable {
    /** Time for a window that was started at the same moment to come up. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private static final Duration PAUSE = Duration.ofMillis(15);
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    private final Path folder;
    private final Path socket;
    private final Path lockFile;
    private final CancelToken closed = new CancelToken();
    private volatile @Nullable FileChannel lock;

    /** Each display has a window of its own, and so has each folder of settings. */
    public SingleInstance(Path folder, String display, Path settings) {
        String name = Integer.toHexString((display + settings).hashCode());
        this.folder = folder;
        this.socket = folder.resolve(name + ".socket");
        this.lockFile = folder.resolve(name + ".lock");
    }

    public static SingleInstance ofUser() {
        String runtime = System.getenv().getOrDefault("XDG_RUNTIME_DIR", "");
        return new SingleInstance(
                runtime.isEmpty()
                        ? UserFolders.temporary().resolve("riffle-" + System.getProperty("user.name"))
                        : Path.of(runtime, "riffle"),
                System.getenv().getOrDefault("DISPLAY", ""),
                UserFolders.settings());
    }

    /** Returns whether a running window took the request. If not, the caller shows one, and should {@link #answer}. */
    public boolean handOver(OpenRequest request) throws InterruptedException {
        long start = System.nanoTime();
        try {
            makePrivateFolder();
            while (!takeLock()) {
                Duration left = PATIENCE.minusNanos(System.nanoTime() - start);
                if (left.isNegative()) {
                    throw new IOException("it does not answer");
                }
                if (deliver(request, left)) {
                    Trace.say("handed over to the running window");
                    return true;
                }
                Thread.sleep(PAUSE.toMillis());
            }
        } catch (IOException unusable) {
            Trace.say("cannot use a running window, through " + folder + ": " + FileErrors.describe(unusable));
        }
        return false;
    }

    /** Takes requests on the calling thread until it is closed. The future from {@code host} says whether a request was shown. */
    public void answer(Function<OpenRequest, CompletableFuture<Boolean>> host) {
        if (lock == null || closed.isCancelled()) {
            return;
        }
        try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            Files.deleteIfExists(socket);
            server.bind(UnixDomainSocketAddress.of(socket));
            Registration onClose = closed.onCancel(why -> closeQuietly(server));
            try (onClose) {
                while (true) {
                    receive(server.accept(), host);
                }
            }
        } catch (IOException ended) {
            Trace.say("no longer taking files from later starts");
        } finally {
            // Without the lock, the next start does not wait for an answer.
            close();
        }
    }

    @Override
    public void close() {
        closed.cancel(Cancellation.Reason.SHUTDOWN, "the window has closed");
        Optional.ofNullable(lock).ifPresent(SingleInstance::closeQuietly);
    }

    /** In a shared temporary folder, somebody else may have made it first. */
    private void makePrivateFolder() throws IOException {
        if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(folder);
            return;
        }
        Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(PRIVATE));
        PosixFileAttributes found = Files.readAttributes(folder, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (!found.isDirectory()
                || !found.permissions().equals(PRIVATE)
                || !found.owner().getName().equals(System.getProperty("user.name"))) {
            throw new IOException("it is not this user's alone");
        }
    }

    private boolean takeLock() throws IOException {
        FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            return false;
        }
        lock = channel;
        return true;
    }

    private boolean deliver(OpenRequest request, Duration timeout) {
        try (SocketChannel line = SocketChannel.open(StandardProtocolFamily.UNIX)) {
            Registration deadline = SharedTimer.after(timeout, () -> closeQuietly(line));
            try (deadline) {
                line.connect(UnixDomainSocketAddress.of(socket));
                DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(line)));
                request.writeTo(out);
                out.flush();
                return Channels.newInputStream(line).read() == 1;
            }
        } catch (IOException startingOrEnding) {
            return false;
        }
    }

    private static void receive(SocketChannel line, Function<OpenRequest, CompletableFuture<Boolean>> host) {
        Registration deadline = SharedTimer.after(PATIENCE, () -> closeQuietly(line));
        try (line;
                deadline) {
            OpenRequest request =
                    OpenRequest.readFrom(new DataInputStream(new BufferedInputStream(Channels.newInputStream(line))));
            boolean shown = host.apply(request)
                    .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            Channels.newOutputStream(line).write(shown ? 1 : 0);
        } catch (IOException | IllegalArgumentException | CompletionException failed) {
            Trace.say("could not take the files of a second start: " + failed);
        }
    }

    private static void closeQuietly(Channel channel) {
        try {
            channel.close();
        } catch (IOException nothingToLose) {
            // It holds no data.
        }
    }
}
