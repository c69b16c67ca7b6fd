package dev.riffle.document.text;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Source;
import dev.riffle.model.Outline;
import dev.riffle.model.PageId;
import dev.riffle.model.edit.EditedOutline;
import dev.riffle.protocol.ReadOutline;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A document's table of contents as it will be saved. Each file's own is read when it is first asked for. */
public final class DocumentOutline {
    /**
     * More of the outline has been read, a bookmark has been edited, or a failed reading can be tried again. Edits to
     * the pages raise only their own event.
     */
    public record Changed() implements DocumentEvent {}

    private final DocumentContext context;

    // By the versions of their files.
    private final Map<Long, Outline> read = new HashMap<>();
    private final Set<Long> asked = new HashSet<>();
    private final Set<Long> failed = new HashSet<>();

    private @Nullable EditedOutline edited;
    private Optional<Outline> shown = Optional.empty();

    public DocumentOutline(DocumentContext context) {
        this.context = context;
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            edited = null;
            Stream.of(read.keySet(), asked, failed)
                    .forEach(versions ->
                            versions.removeIf(version -> !context.contents().has(new PageId(version, 0))));
        });
        context.events().on(DocumentEvent.Edited.class, edit -> {
            if (!edit.before()
                    .draft()
                    .bookmarks()
                    .equals(context.copy().get().draft().bookmarks())) {
                changed();
            }
        });
    }

    /**
     * Empty until the outline of the document's own file has been read. After a reload, the old one stands in
     * meanwhile.
     */
    public Optional<Outline> get() {
        WorkingCopy copy = context.copy().get();
        copy.contents().sources().stream()
                .map(Source::version)
                .filter(asked::add)
                .forEach(this::ask);
        if (edited == null
                && copy.isOpen()
                && read.containsKey(copy.original().source().version())) {
            Map<Integer, EditedOutline.File> files = new HashMap<>();
            copy.files()
                    .forEach((number, file) -> files.put(
                            number,
                            new EditedOutline.File(
                                    file.source().version(),
                                    file.title(),
                                    read.getOrDefault(file.source().version(), Outline.NONE))));
            edited = new EditedOutline(copy.draft(), files, copy.contents().pages());
            shown = Optional.of(edited.outline());
        }
        return shown;
    }

    /** Empty until all of it has been read, since an edit would lose the rest. */
    public Optional<EditedOutline> forEditing() {
        return get().filter(known -> failed.isEmpty() && read.keySet().containsAll(asked))
                .map(known -> edited);
    }

    public boolean hasFailed() {
        return !failed.isEmpty();
    }

    public void forgetFailure() {
        if (asked.removeAll(failed)) {
            read.keySet().removeAll(failed);
            failed.clear();
            changed();
        }
    }

    private void ask(long version) {
        context.questions()
                .ask(
                        "outline",
                        context.contents(),
                        new PageId(version, 0),
                        new ReadOutline(),
                        answer -> keep(version, answer, false),
                        reason -> keep(version, Outline.NONE, true));
    }

    private void keep(long version, Outline answer, boolean failure) {
        if (asked.contains(version)) {
            read.put(version, answer);
            if (failure) {
                failed.add(version);
            }
            changed();
        }
    }

    private void changed() {
        edited = null;
        context.events().publish(new Changed());
    }
}
