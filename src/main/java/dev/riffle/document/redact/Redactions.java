package dev.riffle.document.redact;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.marks.TextMarking;
import dev.riffle.document.save.Redaction;
import dev.riffle.document.save.Saver;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.model.Languages;
import dev.riffle.model.Mark;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Recognised;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.PageKey;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.redact.RedactionReport;
import dev.riffle.model.redact.SecretHit;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Marks what a search for secrets finds, which is an edit like any other, and saves the redacted copy. */
public final class Redactions {
    public interface Listener {
        /** The hits have been marked. */
        void marked(List<SecretHit> hits);

        /**
         * Nothing was marked, since some pages could not be searched whole. The reason is that of the first. Running
         * {@code goOn} marks what was found, and then calls {@link #marked}.
         */
        void unread(Positions pages, String reason, Runnable goOn);

        void refused(String reason);
    }

    /** A query whose hits were all marked: the ids of those marks, and the pages that were searched. */
    private record Sought(Map<Long, PageId> marks, Set<PageId> searched, Set<PageId> unread) {}

    private final DocumentContext context;
    private final Supplier<Languages> languages;
    private final Consumer<Edit> edit;
    private final Saver saver;
    private final RecognisedPages recognised = new RecognisedPages();
    private final Map<Query, Sought> sought = new LinkedHashMap<>();

    public Redactions(DocumentContext context, Supplier<Languages> languages, Consumer<Edit> edit, Saver saver) {
        this.context = context;
        this.languages = languages;
        this.edit = edit;
        this.saver = saver;
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() == DocumentEvent.Cause.RELOADED) {
                recognised.clear();
                sought.clear();
            }
        });
    }

    /** Marks every hit of some queries, in one step. */
    public void mark(List<Query> queries, Listener listener) {
        if (context.operations().isRunning(Operation.Kind.FIND_SECRETS)) {
            listener.refused("another search for what to redact has not finished");
            return;
        }
        new SecretSearch(
                        context,
                        new Secrets(queries),
                        languages.get(),
                        recognised,
                        ended -> ended.ifPresentOrElse(
                                result -> {
                                    if (result.unread().isEmpty()) {
                                        put(queries, result, listener);
                                    } else {
                                        listener.unread(
                                                Positions.of(result.unread().keySet().stream()
                                                        .mapToInt(at -> at)
                                                        .toArray()),
                                                result.unread()
                                                        .values()
                                                        .iterator()
                                                        .next(),
                                                () -> put(queries, result, listener));
                                    }
                                },
                                () -> listener.refused("it was stopped")))
                .start();
    }

    /**
     * Saves the redacted copy. A query whose marks are all still there must then be on no page. If the user has taken
     * some away, those hits are meant to stay.
     *
     * @param mustBeFound phrases for which it is a mistake to be nowhere in the file
     */
    public void apply(
            List<Query> mustBeFound,
            boolean keepsAttachments,
            Path target,
            Saver.Listener listener,
            Consumer<RedactionReport> onReport) {
        WorkingCopy copy = context.copy().get();
        Pages pages = copy.contents().pages();
        List<Query> wanted = sought.keySet().stream()
                .filter(query -> marksLeftOf(query).allMatch(isThere -> isThere))
                .toList();
        List<Sought> searches = wanted.stream().map(sought::get).toList();
        Map<Integer, Recognised> known = new HashMap<>();
        for (int position = 0; position < pages.count(); position++) {
            Page page = pages.get(position);
            int at = position;
            recognised
                    .on(page.id(), languages.get())
                    // Words that were made searchable since are in the copy already.
                    .filter(any -> copy.editsOf(page.id()).words().isEmpty())
                    .ifPresent(found -> known.put(at, found.turned(page.rotation())));
        }
        saver.redact(
                new Redaction(
                        wanted,
                        sought.keySet().stream()
                                .filter(query -> marksLeftOf(query).anyMatch(isThere -> isThere))
                                .toList(),
                        mustBeFound.stream()
                                .filter(query -> marksLeftOf(query).findAny().isEmpty())
                                .toList(),
                        known,
                        where(
                                pages,
                                page -> searches.stream()
                                        .anyMatch(search -> !search.searched().contains(page))),
                        where(
                                pages,
                                page -> searches.stream()
                                        .anyMatch(search -> search.unread().contains(page))),
                        languages.get(),
                        keepsAttachments),
                target,
                listener,
                onReport);
    }

    /** For each of its marks on a page that the document still has, whether it is still there. */
    private Stream<Boolean> marksLeftOf(Query query) {
        WorkingCopy copy = context.copy().get();
        return Stream.ofNullable(sought.get(query))
                .flatMap(search -> search.marks().entrySet().stream())
                .filter(mark ->
                        copy.contents().pages().positionOf(mark.getValue()).isPresent())
                .map(mark -> copy.editsOf(mark.getValue()).marks().stream().anyMatch(own -> own.id() == mark.getKey()));
    }

    private void put(List<Query> queries, SecretSearch.Result result, Listener listener) {
        WorkingCopy copy = context.copy().get();
        List<SecretHit> all =
                result.hits().values().stream().flatMap(List::stream).toList();
        if (all.size() > TextMarking.MOST_MARKS) {
            listener.refused("that would be more than " + Sentences.count(TextMarking.MOST_MARKS, "mark"));
            return;
        }
        if (!result.pages().stream().allMatch(page -> copy.keyOf(page.id()).isPresent())) {
            listener.refused("the file has changed meanwhile");
            return;
        }
        Set<PageId> searched = result.pages().stream().map(Page::id).collect(Collectors.toSet());
        Set<PageId> unread = result.unread().keySet().stream()
                .map(at -> result.pages().get(at).id())
                .collect(Collectors.toSet());
        queries.forEach(query -> sought.put(query, new Sought(new HashMap<>(), searched, unread)));
        Map<PageKey, PageEdits> edits = new HashMap<>();
        result.hits().forEach((position, hits) -> {
            PageId page = result.pages().get(position).id();
            List<Mark> marks = new ArrayList<>();
            for (SecretHit hit : hits) {
                Mark made = hit.toMark();
                // Marking the same words again changes nothing.
                Mark mark = Stream.concat(copy.editsOf(page).marks().stream(), marks.stream())
                        .filter(own -> own.kind() == made.kind()
                                && own.figure().equals(made.figure())
                                && own.comment().equals(made.comment()))
                        .findAny()
                        .orElse(made);
                marks.add(mark);
                requireNonNull(sought.get(hit.query())).marks().put(mark.id(), page);
            }
            edits.put(
                    copy.keyOf(page).orElseThrow(),
                    PageEdits.putting(marks.stream().distinct().toList()));
        });
        edit.accept(new Edit.Annotate(edits));
        listener.marked(all);
    }

    private static Positions where(Pages pages, Predicate<PageId> test) {
        return Positions.of(IntStream.range(0, pages.count())
                .filter(at -> test.test(pages.get(at).id()))
                .toArray());
    }
}
