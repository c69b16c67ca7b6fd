package dev.riffle.document.facts;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Attachment;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.PageId;
import dev.riffle.model.Target;
import dev.riffle.protocol.FindDestination;
import dev.riffle.protocol.ListAttachments;
import dev.riffle.protocol.ListFonts;
import dev.riffle.protocol.ReadAttachment;
import dev.riffle.protocol.ReadXmp;
import dev.riffle.protocol.Request;
import dev.riffle.system.WholeFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Single questions about a document's own file. An answer is always about the version that is on show. */
public final class FileFacts {
    private record Kept(long version, int index) {}

    private interface Store {
        Path write(byte[] content) throws IOException;
    }

    private final DocumentContext context;

    /** The attachments that have been opened, so that opening one again gives the same file. */
    private final Map<Kept, Path> kept = new HashMap<>();

    public FileFacts(DocumentContext context) {
        this.context = context;
    }

    /** The file's facts with its XMP metadata added. If the metadata cannot be read, {@code onAnswer} is not called. */
    public void info(Consumer<DocumentInfo> onAnswer) {
        ask(
                "metadata",
                new ReadXmp(),
                xmp -> onAnswer.accept(context.copy().get().original().info().with(xmp)),
                reason -> {});
    }

    public void fonts(Consumer<List<String>> onAnswer, Consumer<String> onFault) {
        ask("fonts", Rank.COSTLY_ANSWER, new ListFonts(), onAnswer, onFault);
    }

    public void attachments(Consumer<List<Attachment>> onAnswer, Consumer<String> onFault) {
        ask("attachments", new ListAttachments(), onAnswer, onFault);
    }

    /** Writes an attachment to a file, and never opens it. The index is its place among the attachments. */
    public void saveAttachment(int index, Path file, Runnable onDone, Consumer<String> onFault) {
        storeAttachment(
                index,
                content -> {
                    WholeFiles.write(file, out -> out.write(content));
                    return file;
                },
                written -> onDone.run(),
                onFault);
    }

    /** Puts an attachment among the {@link KeptFiles}, for a document to open. */
    public void keepAttachment(int index, String name, Consumer<Path> onKept, Consumer<String> onFault) {
        Kept key = new Kept(firstPage().version(), index);
        kept.values().removeIf(file -> !KeptFiles.has(file));
        Path known = kept.get(key);
        if (known != null) {
            onKept.accept(known);
            return;
        }
        storeAttachment(
                index,
                content -> KeptFiles.keep(new ByteArrayInputStream(content), name),
                file -> {
                    kept.put(key, file);
                    onKept.accept(file);
                },
                onFault);
    }

    public void destination(String name, Consumer<Optional<Target.Destination>> onAnswer, Consumer<String> onFault) {
        ask("link", new FindDestination(name), onAnswer, onFault);
    }

    /** An engine reads the attachment, and a background thread stores it. */
    private void storeAttachment(int index, Store store, Consumer<Path> onStored, Consumer<String> onFault) {
        ask(
                "attachment",
                new ReadAttachment(index),
                content -> context.computing().run(() -> store.write(content), onStored, onFault),
                onFault);
    }

    private <T> void ask(String purpose, Request<T> request, Consumer<T> onAnswer, Consumer<String> onFault) {
        ask(purpose, Rank.ANSWER, request, onAnswer, onFault);
    }

    private <T> void ask(
            String purpose, Rank rank, Request<T> request, Consumer<T> onAnswer, Consumer<String> onFault) {
        PageId first = firstPage();
        context.questions()
                .ask(
                        purpose,
                        context.contents(),
                        first,
                        rank,
                        request,
                        answer -> {
                            if (first.equals(firstPage())) {
                                onAnswer.accept(answer);
                            } else {
                                onFault.accept("the file has changed");
                            }
                        },
                        onFault);
    }

    private PageId firstPage() {
        return context.copy().get().original().firstPage();
    }
}
