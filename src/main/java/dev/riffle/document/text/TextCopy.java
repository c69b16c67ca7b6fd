package dev.riffle.document.text;

import dev.riffle.async.Cancellation;
import dev.riffle.async.Registration;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.engine.Source;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.text.Hyphens;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Selection;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Gathers the text of a selection, fit for the clipboard. If a word in it is broken at a hyphen, the pages around are read
 * too, to see whether the word has that hyphen anyway.
 */
public final class TextCopy implements TextSteps.Listener<String> {
    /** Pages that could not be read are left out, and counted. */
    public record Copied(String text, int pages, int unreadablePages) {}

    private static final int MOST_CHARS = 32_000_000;

    private static final int PAGES_AROUND = 100;
    private static final Duration LONGEST_LOOK_AROUND = Duration.ofMillis(800);

    private final Selection selection;
    private final DocumentText source;
    private final Set<String> compounds = new HashSet<>();
    private final Consumer<Copied> onCopied;
    private final Consumer<String> onRefused;
    private final DocumentContext context;
    private final Contents contents;
    private final BulkJob bulk;
    private final Operation operation;
    private final TextSteps<String> steps;
    private final String[] parts;
    private int done;
    private int unreadable;
    private long chars;
    private int aroundLeft;
    private boolean gathered;

    public TextCopy(
            DocumentContext context,
            DocumentText source,
            Selection selection,
            Consumer<Copied> onCopied,
            Consumer<String> onRefused) {
        this.source = source;
        this.selection = selection;
        this.onCopied = onCopied;
        this.onRefused = onRefused;
        this.context = context;
        this.contents = context.contents();
        this.bulk = context.jobs().startBulk("copy", contents);
        this.operation = context.operations().start(Operation.Kind.COPY, this::stop);
        this.steps = new TextSteps<>(bulk, contents, this);
        this.parts = new String[selection.end().position() - selection.start().position() + 1];
    }

    /** The pages at the ends of a dragged selection are at hand, so a short one is copied at once. */
    public void start() {
        Pages pages = contents.pages();
        IntStream.Builder missing = IntStream.builder();
        for (int position = selection.start().position();
                position <= selection.end().position();
                position++) {
            Optional<PageDetails> known =
                    parts.length <= 2 ? source.details(pages.get(position).id()) : Optional.empty();
            if (known.isPresent() && !known.get().equals(PageDetails.NONE)) {
                take(position, known.get().text());
            } else if (selection.rectangle().isPresent()) {
                readBoxes(position);
            } else {
                missing.add(position);
            }
        }
        steps.add(source, missing.build());
    }

    /** Whether it is still at work on this selection of these pages. */
    public boolean isCopying(Contents pages, Selection wanted) {
        return !bulk.isStopped() && selection.equals(wanted) && contents.equals(pages);
    }

    /** Hears when it has ended in any way, on any thread. */
    public Registration onStop(Runnable listener) {
        return bulk.onStop(why -> listener.run());
    }

    public void stop() {
        bulk.stop(Cancellation.Reason.USER, "stopped with Esc");
        end();
    }

    @Override
    public String resultOf(String text) {
        return text;
    }

    @Override
    public void read(int position, String text) {
        if (position >= selection.start().position()
                && position <= selection.end().position()) {
            take(position, text, selection.rawOn(position, text));
        } else if (!gathered) {
            compounds.addAll(Hyphens.compoundsIn(text));
            if (--aroundLeft == 0) {
                finish();
            }
        }
    }

    @Override
    public void failed(int position, String reason) {
        unreadable += done < parts.length ? 1 : 0;
        read(position, "");
    }

    private void readBoxes(int position) {
        Page page = contents.pages().get(position);
        Source file = contents.sourceOf(page.id());
        bulk.addNext(new BulkJob.Step<>(
                file,
                page.id(),
                Rank.BULK.longestPage(),
                source.readingBoxes(file, page),
                text -> take(position, text),
                fault -> failed(position, Reasons.of(fault))));
    }

    private void take(int position, PageText text) {
        take(
                position,
                text.chars(),
                selection.rawOn(position, text, contents.pages().get(position).sizeInFile()));
    }

    private void take(int position, String whole, String selected) {
        if (bulk.isStopped()) {
            return;
        }
        parts[position - selection.start().position()] = selected;
        compounds.addAll(Hyphens.compoundsIn(whole));
        chars += selected.length();
        operation.report(++done, parts.length);
        if (chars > MOST_CHARS) {
            end();
            onRefused.accept("it is more than " + MOST_CHARS / 1_000_000 + " million characters");
        } else if (done == parts.length) {
            lookAround();
        }
    }

    /** The nearest pages first, for as long as nobody would mind the wait. */
    private void lookAround() {
        int[] around = IntStream.rangeClosed(1, Arrays.stream(parts).anyMatch(Hyphens::anyBreakIn) ? PAGES_AROUND : 0)
                .flatMap(far -> IntStream.of(
                        selection.start().position() - far, selection.end().position() + far))
                .filter(position -> position >= 0 && position < contents.pages().count())
                .toArray();
        aroundLeft = around.length;
        if (aroundLeft == 0) {
            finish();
        } else {
            context.mailbox().postAfter(LONGEST_LOOK_AROUND, this::finish);
            steps.add(source, IntStream.of(around));
        }
    }

    private void finish() {
        if (gathered || bulk.isStopped()) {
            return;
        }
        gathered = true;
        context.computing()
                .run(
                        () -> Arrays.stream(parts)
                                .map(part -> PlainText.of(Hyphens.keptIn(part, compounds)))
                                .filter(part -> !part.isEmpty())
                                .collect(Collectors.joining("\n")),
                        text -> {
                            if (!bulk.isStopped()) {
                                end();
                                onCopied.accept(new Copied(text, parts.length, unreadable));
                            }
                        },
                        reason -> {
                            end();
                            onRefused.accept(reason);
                        });
    }

    private void end() {
        bulk.close();
        operation.close();
    }
}
