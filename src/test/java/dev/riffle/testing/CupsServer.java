package dev.riffle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.print.CupsPrinter;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A real CUPS on loopback. Its one printer takes jobs and holds them, so they can be looked at as they arrived. */
public final class CupsServer implements AutoCloseable {
    public static final String IS_PRESENT = "dev.riffle.testing.CupsServer#isPresent";

    private static final Path PROGRAM = Path.of("/usr/sbin/cupsd");

    private final Path folder;
    private final List<String> address;
    private final Process process;

    public CupsServer(Path folder) throws IOException {
        this.folder = folder;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = List.of("-h", "127.0.0.1:" + free.getLocalPort());
        }
        Files.createDirectories(folder.resolve("spool/tmp"));
        Files.writeString(
                folder.resolve("cupsd.conf"),
                "Listen " + address.get(1)
                        + "\nBrowsing No\nWebInterface No\nDirtyCleanInterval 0\n<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n");
        Files.writeString(
                folder.resolve("cups-files.conf"),
                "ServerRoot @\nStateDir @\nCacheDir @\nRequestRoot @/spool\nTempDir @/spool/tmp\nErrorLog @/errors\nAccessLog @/access\nPageLog @/pages\nPrintcap @/printcap\nFileDevice Yes\n"
                        .replace("@", folder.toString()));
        Files.writeString(
                folder.resolve("printers.conf"),
                "<DefaultPrinter Office>\nDeviceURI file:///dev/null\nState Stopped\nAccepting Yes\n</DefaultPrinter>\n");
        process = new ProcessBuilder(
                        PROGRAM.toString(),
                        "-f",
                        "-c",
                        folder.resolve("cupsd.conf").toString(),
                        "-s",
                        folder.resolve("cups-files.conf").toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start();
    }

    public static boolean isPresent() {
        return Files.isExecutable(PROGRAM) && Programs.isInstalled("lp");
    }

    /** As Riffle finds it. */
    public CupsPrinter printer() throws IOException, InterruptedException {
        Conditions.eventually(() ->
                assertThat(CupsPrinter.all(address)).map(CupsPrinter::name).startsWith("Office"));
        return CupsPrinter.all(address).get(0);
    }

    /** The documents of all jobs so far. */
    public List<Path> documents() throws IOException {
        try (Stream<Path> spool = Files.list(folder.resolve("spool"))) {
            return spool.filter(file -> file.getFileName().toString().matches("d\\d+-\\d+"))
                    .sorted()
                    .toList();
        }
    }

    /** The first job's attributes as IPP has them: each name is followed by two bytes of length and its value. */
    public String attributes() throws IOException {
        return Files.readString(folder.resolve("spool/c00001"), ISO_8859_1);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
