package dev.riffle.document.text;

import dev.riffle.async.Cancellation;
import dev.riffle.document.Document;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Workbench;
import dev.riffle.model.Pages;
import dev.riffle.model.Progress;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Selection;
import dev.riffle.model.text.Span;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gathers the text of a selection, fit for the clipboard. */
public final class TextCopy implements TextSteps.Listener<String> {
    public interface Listener {
        void progressed(Progress progress);

        /** Pages that could not be read are left out, and counted. */
        void copied(String text, int unreadablePages);

        void refused(String reason);
    }

    private static final int MOST_CHARS = 32_000_000;

    private final long startedNanos = System.nanoTime();
    private final Selection selection;
    private final Listener listener;
    private final Workbench bench;
    private final Contents contents;
    private final BulkJob bulk;
    private final String[] parts;
    private int done;
    private int unreadable;
    private long chars;

    public TextCopy(Document document, Selection selection, Listener listener) {
        this.selection = selection;
        this.listener = listener;
        this.bench = document.workbench();
        this.contents = bench.contents();
        this.bulk = bench.startBulk("copy");
        this.parts = new String[selection.end().position() - selection.start().position() + 1];
    }

    /** The pages at the ends of a dragged selection are at hand, so a short one is copied at once. */
    public void start(PageFacts facts) {
        Pages pages = contents.pages();
        IntStream.Builder missing = IntStream.builder();
        for (int position = selection.start().position();
                position <= selection.end().position();
                position++) {
            Optional<PageDetails> known =
                    parts.length <= 2 ? facts.details(pages.get(position).id()) : Optional.empty();
            if (known.isPresent() && !known.get().equals(PageDetails.NONE)) {
                read(position, known.get().text().chars());
            } else {
                missing.add(position);
            }
        }
        TextSteps.add(bulk, contents, missing.build(), text -> text, this);
    }

    /** Whether it is still at work on this selection of the document's present pages. */
    public boolean isCopying(Selection wanted) {
        return !bulk.isStopped() && selection.equals(wanted) && contents.equals(bench.contents());
    }

    public void stop() {
        bulk.stop(Cancellation.Reason.USER, "stopped with Esc");
        bulk.close();
    }

    @Override
    public void read(int position, String text) {
        if (bulk.isStopped()) {
            return;
        }
        Span span = selection.on(position, text.length());
        parts[position - selection.start().position()] = PlainText.of(text.substring(span.start(), span.end()));
        chars += span.end() - span.start();
        listener.progressed(new Progress(++done, parts.length, Duration.ofNanos(System.nanoTime() - startedNanos)));
        if (chars > MOST_CHARS) {
            bulk.close();
            listener.refused("it is more than " + MOST_CHARS / 1_000_000 + " million characters");
        } else if (done == parts.length) {
            bulk.close();
            listener.copied(
                    Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("\n")), unreadable);
        }
    }

    @Override
    public void failed(int position, String reason) {
        unreadable++;
        read(position, "");
    }
}
