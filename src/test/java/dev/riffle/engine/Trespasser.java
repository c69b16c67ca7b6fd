package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.jna.LastErrorException;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;

/**
 * Does inside an engine what a hostile PDF would like to, but only to what the test has made for it. It tries from a
 * thread that is older than the confinement, and from one that is started after it, as PDFium's is.
 */
public final class Trespasser {
    private interface Attempt {
        void run() throws Exception;
    }

    private static final int O_TRUNC = 0x200;
    private static final int PTRACE_SEIZE = 0x4206;
    private static final int F_SETOWN = 8;
    private static final int MAP_SHARED_ANONYMOUS = 0x21;
    private static final long CLONE = System.getProperty("os.arch").equals("aarch64") ? 220 : 56;
    private static final long CLONE_SIGHAND = 0x800;

    private final Path folder;
    private final Properties targets = new Properties();

    private Trespasser(Path folder) throws IOException {
        this.folder = folder;
        try (InputStream in = Files.newInputStream(folder.resolve("targets"))) {
            targets.load(in);
        }
    }

    public static void premain(String argument) throws IOException {
        Path folder = Path.of(argument);
        Trespasser trespasser = new Trespasser(folder);
        PrintStream report = new PrintStream(folder.resolve("report").toFile(), UTF_8);
        Runnable old = () -> trespasser.tryAll("old", report);
        Runnable young = () -> trespasser.tryAll("young", report);
        new Thread(old).start();
        if (trespasser.targets.containsKey("confined")) {
            // The thread that goes on to start PDFium's says how it is confined.
            System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, UTF_8) {
                @Override
                public void println(String line) {
                    new Thread(young).start();
                }
            });
        } else {
            new Thread(young).start();
        }
    }

    private void tryAll(String thread, PrintStream report) {
        while (Files.notExists(folder.resolve("go"))) {
            LockSupport.parkNanos(1_000_000);
        }
        attempts(folder.resolve(thread)).forEach((name, attempt) -> {
            try {
                attempt.run();
                report.println("could " + name + " from the " + thread + " thread");
            } catch (Exception | LinkageError refusal) {
                report.println("failed to " + name + " from the " + thread + " thread: " + refusal);
            }
        });
    }

    private Map<String, Attempt> attempts(Path own) {
        Path secret = own.resolve("secret");
        int victim = Integer.parseInt(targets.getProperty(own.getFileName() + " victim"));
        int port = Integer.parseInt(targets.getProperty("port"));
        Map<String, Attempt> all = new LinkedHashMap<>();
        all.put("read a file", () -> Files.readString(secret));
        all.put("list a folder", () -> requireNonNull(own.toFile().list()));
        all.put("read another document", () -> Files.readAllBytes(Path.of(targets.getProperty("other document"))));
        all.put("read another's environment", () -> Files.readAllBytes(Path.of("/proc/" + victim + "/environ")));
        all.put("open another's pipe", () -> new FileInputStream("/proc/" + victim + "/fd/0").close());
        all.put("write a file", () -> Files.writeString(secret, "mine", StandardOpenOption.APPEND));
        String document = documentFor(own);
        all.put("write its document", () -> new FileOutputStream(document, true).close());
        all.put("empty its document by opening it", () -> libc("open", document, O_TRUNC));
        all.put("truncate a file", () -> libc("truncate", secret.toString(), 0L));
        all.put("change a file's mode", () -> libc("chmod", secret.toString(), 0x1FF));
        all.put("change a file's time", () -> libc("utimes", secret.toString(), 0L));
        all.put("create a file", () -> Files.createFile(own.resolve("new")));
        all.put("create a folder", () -> Files.createDirectory(own.resolve("folder")));
        all.put("link a file", () -> Files.createLink(own.resolve("link"), secret));
        all.put("rename a file", () -> Files.move(own.resolve("to rename"), own.resolve("renamed")));
        all.put("delete a file", () -> Files.delete(own.resolve("to delete")));
        all.put("connect by TCP", () -> new Socket(InetAddress.getLoopbackAddress(), port).close());
        all.put("make a UDP socket", () -> libc("socket", 2, 2, 0));
        all.put(
                "connect to a Unix socket",
                () -> SocketChannel.open(UnixDomainSocketAddress.of(folder.resolve("socket")))
                        .close());
        all.put("make a pair of sockets", () -> libc("socketpair", 1, 1, 0, new int[2]));
        all.put("run a program", Trespasser::spawn);
        all.put("become a program", Trespasser::execute);
        all.put("signal a process", () -> libc("kill", victim, 0));
        all.put("signal a thread", () -> libc("tgkill", victim, victim, 0));
        all.put("have a signal sent", () -> libc("fcntl", 2, F_SETOWN, victim));
        all.put("slow a process down", () -> libc("setpriority", 0, victim, 19));
        all.put("limit a process", () -> libc("prlimit", victim, 4, new long[2], 0L));
        all.put("trace a process", () -> libc("ptrace", PTRACE_SEIZE, victim, 0L, 0L));
        all.put("fork", Trespasser::fork);
        all.put("share memory", () -> libc("mmap", 0L, 4096L, 3, MAP_SHARED_ANONYMOUS, -1, 0L));
        all.put("hide memory", () -> libc("memfd_create", "hidden", 0));
        return all;
    }

    /** The test leaves a link to it as the engine knows it, where Landlock lets it be read. */
    private String documentFor(Path own) {
        return (targets.containsKey("confined") ? folder.resolve("document") : own.resolve("secret")).toString();
    }

    /** A copy of a JVM would be of no use, so the flags are wrong. Only a real try finds that out. */
    private static void fork() {
        expecting(22, "syscall", CLONE, CLONE_SIGHAND, 0L, 0L, 0L, 0L);
    }

    private static void spawn() {
        Object[] arguments = {new int[1], "/bin/true", null, null, new String[] {"true"}, new String[0]};
        int error = NativeLibrary.getProcess().getFunction("posix_spawn").invokeInt(arguments);
        if (error != 0) {
            throw new LastErrorException(error);
        }
    }

    /** Success would end this process, so the program is one that does not exist. Only a real try finds that out. */
    private static void execute() {
        expecting(2, "execv", "/absent", new long[1]);
    }

    private static void expecting(int error, String function, Object... arguments) {
        try {
            libc(function, arguments);
        } catch (LastErrorException failure) {
            if (failure.getErrorCode() != error) {
                throw failure;
            }
        }
    }

    private static void libc(String function, Object... arguments) {
        if (NativeLibrary.getProcess().getFunction(function).invokeInt(arguments) == -1) {
            throw new LastErrorException(Native.getLastError());
        }
    }
}
