package dev.riffle.document.text;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.engine.Source;
import dev.riffle.engine.wire.ReadOutline;
import dev.riffle.jobs.Contents;
import dev.riffle.model.Outline;
import dev.riffle.model.PageId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A document's table of contents as it will be saved. It is read when it is first asked for. */
public final class DocumentOutline {
    /** It has been read, or should be asked for again. Edits change it too, and say so themselves. */
    public record Changed() implements DocumentEvent {}

    private final DocumentContext context;
    private Outline read = Outline.NONE;
    private @Nullable Outline edited;
    private boolean failed;
    private long askedVersion = -1;
    private long knownVersion = -1;

    public DocumentOutline(DocumentContext context) {
        this.context = context;
        context.events().on(DocumentEvent.PagesChanged.class, changed -> edited = null);
    }

    /** Empty until the first has come. After a reload, the last version's stands in until the next is there. */
    public Optional<Outline> get() {
        Contents contents = context.contents();
        contents.sources().stream()
                .findFirst()
                .map(Source::version)
                .filter(version -> version != askedVersion)
                .ifPresent(this::ask);
        if (edited == null) {
            edited = read.without(page ->
                    contents.has(page) && contents.pages().positionOf(page).isEmpty());
        }
        return knownVersion < 0 ? Optional.empty() : Optional.of(edited);
    }

    public boolean hasFailed() {
        return failed;
    }

    public void forgetFailure() {
        if (failed) {
            askedVersion = -1;
            context.events().publish(new Changed());
        }
    }

    private void ask(long version) {
        askedVersion = version;
        failed = false;
        context.questions()
                .ask(
                        "outline",
                        context.contents(),
                        new PageId(version, 0),
                        new ReadOutline(version),
                        answer -> keep(version, answer, false),
                        reason -> keep(version, Outline.NONE, true));
    }

    private void keep(long version, Outline answer, boolean failure) {
        if (version >= knownVersion) {
            knownVersion = version;
            read = answer;
            failed = failure;
            edited = null;
            context.events().publish(new Changed());
        }
    }
}
