package dev.riffle.document.text;

import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Outline;
import dev.riffle.model.PageId;
import dev.riffle.model.edit.EditedOutline;
import dev.riffle.protocol.ReadOutline;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A document's table of contents as it will be saved. Each file's own is read when it is first asked for. */
public final class DocumentOutline {
    /**
     * More of the outline has been read, a bookmark has been edited, or a failed reading can be tried again. Edits to
     * the pages raise only their own event.
     */
    public record Changed() implements DocumentEvent {}

    private final DocumentContext context;

    /** By the first pages of their files. */
    private final Answers<PageId, Outline> read;

    private @Nullable EditedOutline edited;
    private Optional<Outline> shown = Optional.empty();

    public DocumentOutline(DocumentContext context) {
        this.context = context;
        read = new Answers<>(
                context,
                page -> page,
                context.asking("outline", Rank.ANSWER, page -> page, page -> new ReadOutline()),
                Answers.Limits.onePerFile(),
                page -> changed());
        context.events().on(DocumentEvent.PagesChanged.class, changed -> edited = null);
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
        copy.files().values().forEach(file -> read.get(file.firstPage()));
        if (edited == null && copy.isOpen() && read.isAnswered(copy.original().firstPage())) {
            Map<Integer, EditedOutline.File> files = new HashMap<>();
            copy.files()
                    .forEach((number, file) -> files.put(
                            number,
                            new EditedOutline.File(
                                    file.source().version(),
                                    file.title(),
                                    read.peek(file.firstPage()).orElse(Outline.NONE))));
            edited = new EditedOutline(copy.draft(), files, copy.contents().pages());
            shown = Optional.of(edited.outline());
        }
        return shown;
    }

    /** Empty until all of it has been read, since an edit would lose the rest. */
    public Optional<EditedOutline> forEditing() {
        return get().filter(known -> !read.hasFaults() && !read.isAsking()).map(known -> edited);
    }

    /** The files' own outlines that have been read, by the files' numbers. It asks for none. */
    public Map<Integer, Outline> known() {
        Map<Integer, Outline> known = new HashMap<>();
        context.copy()
                .get()
                .files()
                .forEach(
                        (number, file) -> read.peek(file.firstPage()).ifPresent(outline -> known.put(number, outline)));
        return known;
    }

    public boolean hasFailed() {
        return read.hasFaults();
    }

    private void changed() {
        edited = null;
        context.events().publish(new Changed());
    }
}
