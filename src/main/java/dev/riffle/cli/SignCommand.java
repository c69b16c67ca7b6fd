package dev.riffle.cli;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.Document;
import dev.riffle.document.signature.Signing;
import dev.riffle.document.signature.SigningKey;
import dev.riffle.document.signature.TimestampServer;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.signature.SignatureLook;
import dev.riffle.system.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle sign}. */
@Command(
        name = "sign",
        description =
                "Sign with a certificate, as PAdES. Without --field or --box, the signature is not shown on a page.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SignCommand extends EditCommand {
    private static final Pattern BOX =
            Pattern.compile("(\\d{1,7}):" + String.join(",", Collections.nCopies(4, "(\\d+(?:\\.\\d+)?)")));

    @Parameters(paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(names = "--key", paramLabel = "FILE", description = "A PKCS #12 file (.p12 or .pfx).")
    @Nullable
    Path keyFile;

    @Option(
            names = "--token",
            paramLabel = "DRIVER",
            description = "In place of --key: the PKCS #11 library of a card or token.")
    @Nullable
    Path driver;

    @Option(
            names = "--slot",
            paramLabel = "N",
            description = "Which of the driver's tokens, counted from 0 (default: the first).")
    @Nullable
    Integer slot;

    @Option(names = "--key-label", paramLabel = "LABEL", description = "Which key, if there are several.")
    String label = "";

    @Option(
            names = "--key-password-file",
            paramLabel = "FILE",
            description = "A file whose first line is the key's password, or the token's PIN.")
    @Nullable
    Path keyPasswordFile;

    @Option(names = "--field", paramLabel = "NAME", description = "An empty signature field to sign in.")
    String field = "";

    @Option(
            names = "--box",
            paramLabel = "PAGE:LEFT,TOP,WIDTH,HEIGHT",
            description = "A new field, in points from the page's top left corner.")
    String box = "";

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why you sign.")
    String reason = "";

    @Option(names = "--timestamp", paramLabel = "URL", description = "A timestamp server to ask.")
    @Nullable
    String timestamp;

    private Optional<TimestampServer> server;

    @Override
    Path first() {
        if ((keyFile == null) == (driver == null)) {
            throw wrongUsage("give either --key or --token");
        }
        if (driver != null && keyPasswordFile == null) {
            throw wrongUsage("--token needs the PIN in --key-password-file");
        }
        if (!box.isEmpty()
                && (!field.isEmpty() || !BOX.matcher(box.replace(" ", "")).matches())) {
            throw wrongUsage(
                    field.isEmpty()
                            ? "--box: '" + box + "' is not PAGE:LEFT,TOP,WIDTH,HEIGHT"
                            : "give either --field or --box");
        }
        server = option("--timestamp", () -> Optional.ofNullable(timestamp).map(TimestampServer::at));
        return file;
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        SignatureLook look = lookIn(document.pages());
        try (SigningKey key = unlock()) {
            save(document, listener -> document.saver().sign(new Signing(() -> key, look, server), target, listener));
        }
        return 0;
    }

    private SigningKey unlock() throws Failure {
        char[] secret = firstLineOf("--key-password-file", keyPasswordFile).toCharArray();
        Path source = driver != null ? driver : requireNonNull(keyFile);
        try {
            return driver != null
                    ? SigningKey.onToken(
                            source, slot == null ? OptionalInt.empty() : OptionalInt.of(slot), secret, label)
                    : SigningKey.inFile(source, secret, label);
        } catch (IOException refused) {
            throw new Failure(source, FileErrors.describe(refused));
        }
    }

    private SignatureLook lookIn(Pages pages) throws Failure {
        Matcher parts = BOX.matcher(box.replace(" ", ""));
        if (!parts.matches()) {
            return new SignatureLook(field, 0, Optional.empty(), Optional.empty(), reason);
        }
        int position = Pages.positionOfNumber(Integer.parseInt(parts.group(1)));
        if (position < 0 || position >= pages.count()) {
            throw new Failure(file, "it has no page " + parts.group(1));
        }
        PageSize size = pages.get(position).size();
        double[] points = IntStream.rangeClosed(2, 5)
                .mapToDouble(group -> Double.parseDouble(parts.group(group)))
                .toArray();
        Area area = new Area(
                points[0] / size.widthPoints(),
                points[1] / size.heightPoints(),
                (points[0] + points[2]) / size.widthPoints(),
                (points[1] + points[3]) / size.heightPoints());
        if (area.size() == 0 || !Area.WHOLE.contains(area)) {
            throw new Failure(file, "the box is empty, or does not lie on the page");
        }
        return new SignatureLook("", position, Optional.of(area), Optional.empty(), reason);
    }
}
