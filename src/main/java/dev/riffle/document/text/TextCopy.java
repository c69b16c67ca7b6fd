package dev.riffle.document.text;

import dev.riffle.async.Cancellation;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.model.Pages;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.Selection;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gathers the text of a selection, fit for the clipboard. */
public final class TextCopy implements TextSteps.Listener<String> {
    public interface Listener {

        /** Pages that could not be read are left out, and counted. */
        void copied(String text, int pages, int unreadablePages);

        void refused(String reason);
    }

    private static final int MOST_CHARS = 32_000_000;

    private final Selection selection;
    private final Listener listener;
    private final DocumentContext context;
    private final Contents contents;
    private final BulkJob bulk;
    private final Operation operation;
    private final String[] parts;
    private int done;
    private int unreadable;
    private long chars;

    public TextCopy(DocumentContext context, Selection selection, Listener listener) {
        this.selection = selection;
        this.listener = listener;
        this.context = context;
        this.contents = context.contents();
        this.bulk = context.jobs().startBulk("copy", contents);
        this.operation = context.operations().start(Operation.Kind.COPY, this::stop);
        this.parts = new String[selection.end().position() - selection.start().position() + 1];
    }

    /** The pages at the ends of a dragged selection are at hand, so a short one is copied at once. */
    public void start(DocumentText source) {
        Pages pages = contents.pages();
        IntStream.Builder missing = IntStream.builder();
        for (int position = selection.start().position();
                position <= selection.end().position();
                position++) {
            Optional<PageDetails> known =
                    parts.length <= 2 ? source.details(pages.get(position).id()) : Optional.empty();
            if (known.isPresent() && !known.get().equals(PageDetails.NONE)) {
                read(position, known.get().text().chars());
            } else {
                missing.add(position);
            }
        }
        TextSteps.add(bulk, source, contents, missing.build(), text -> text, this);
    }

    /** Whether it is still at work on this selection of the document's present pages. */
    public boolean isCopying(Selection wanted) {
        return !bulk.isStopped() && selection.equals(wanted) && contents.equals(context.contents());
    }

    public void stop() {
        bulk.stop(Cancellation.Reason.USER, "stopped with Esc");
        end();
    }

    @Override
    public void read(int position, String text) {
        if (bulk.isStopped()) {
            return;
        }
        String selected = selection.textOn(position, text);
        parts[position - selection.start().position()] = selected;
        chars += selected.length();
        operation.report(++done, parts.length);
        if (chars > MOST_CHARS) {
            end();
            listener.refused("it is more than " + MOST_CHARS / 1_000_000 + " million characters");
        } else if (done == parts.length) {
            end();
            listener.copied(
                    Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("\n")),
                    parts.length,
                    unreadable);
        }
    }

    @Override
    public void failed(int position, String reason) {
        unreadable++;
        read(position, "");
    }

    private void end() {
        bulk.close();
        operation.close();
    }
}
