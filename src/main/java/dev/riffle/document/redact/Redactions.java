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
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.Recognised;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.redact.RedactionReport;
import dev.riffle.model.redact.SecretHit;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Marks what a search for secrets finds, which is an edit like any other, and saves the redacted copy. */
public final class Redactions {
    public interface Listener {
        /** The hits, which are given by position, have been marked. */
        void marked(SortedMap<Integer, List<SecretHit>> hits);

        /**
         * Nothing was marked, since some pages could not be searched whole. The reason is that of the first. Running
         * {@code goOn} marks what was found, and then calls {@link #marked}.
         */
        void unread(Positions pages, String reason, Runnable goOn);

        void refused(String reason);
    }

    /** A query whose hits were all marked: the ids of those marks, and the pages that were searched. */
    private record Sought(Map<PageId, Set<Long>> marks, Set<PageId> searched, Set<PageId> unread) {}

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
                                                Positions.of(result.unread().keySet()),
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
     * Saves the redacted copy. What was searched for must then be on no page, but for those where the user has
     * taken one of its marks away.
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
        Map<Query, Positions> spared = new LinkedHashMap<>();
        List<Sought> searches = new ArrayList<>();
        sought.forEach((query, search) -> {
            Set<PageId> withHitsLeft = pagesMissingMarksOf(search);
            // Undoing the marking takes them all away, and leaves nothing of the search.
            if (search.marks().isEmpty()
                    || search.marks().entrySet().stream()
                            .anyMatch(page -> !Collections.disjoint(idsOn(page.getKey()), page.getValue()))) {
                spared.put(query, where(pages, withHitsLeft::contains));
                searches.add(search);
            }
        });
        Map<Integer, Recognised> known = new HashMap<>();
        for (int position = 0; position < pages.count(); position++) {
            Page page = pages.get(position);
            int at = position;
            recognised
                    .on(page.id(), languages.get())
                    // Words that were made searchable since are in the copy already.
                    .filter(any -> copy.editsOf(page.id()).words().isEmpty())
                    .ifPresent(found -> known.put(at, found.moved(words -> words.asSavedOn(page))));
        }
        saver.redact(
                new Redaction(
                        spared,
                        mustBeFound.stream()
                                .filter(query -> Stream.ofNullable(sought.get(query))
                                        .allMatch(search -> search.marks().isEmpty()))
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

    private Set<PageId> pagesMissingMarksOf(Sought search) {
        return search.marks().entrySet().stream()
                .filter(page -> !idsOn(page.getKey()).containsAll(page.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private Set<Long> idsOn(PageId page) {
        return context.copy().get().editsOf(page).marks().stream().map(Mark::id).collect(Collectors.toSet());
    }

    private void put(List<Query> queries, SecretSearch.Result result, Listener listener) {
        WorkingCopy copy = context.copy().get();
        if (result.hits().values().stream().mapToInt(List::size).sum() > TextMarking.MOST_MARKS) {
            listener.refused("that would be more than " + Sentences.count(TextMarking.MOST_MARKS, "mark"));
            return;
        }
        if (!result.pages().stream()
                .allMatch(page -> copy.keyOf(page.id()).isPresent()
                        && page.edits()
                                .content()
                                .equals(copy.editsOf(page.id())
                                        .beneathNewMarks()
                                        .content()))) {
            listener.refused("the document has changed meanwhile");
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
            // Marking the same words again changes nothing.
            Map<List<Object>, Mark> there = new HashMap<>();
            copy.editsOf(page)
                    .marks()
                    .forEach(mark -> there.put(List.of(mark.kind(), mark.figure(), mark.comment()), mark));
            Set<Mark> marks = new LinkedHashSet<>();
            for (SecretHit hit : hits) {
                Mark made = hit.toMark();
                Mark mark = there.computeIfAbsent(List.of(made.kind(), made.figure(), made.comment()), first -> made);
                marks.add(mark);
                requireNonNull(sought.get(hit.query()))
                        .marks()
                        .computeIfAbsent(page, first -> new HashSet<>())
                        .add(mark.id());
            }
            edits.put(copy.keyOf(page).orElseThrow(), PageEdits.putting(List.copyOf(marks)));
        });
        edit.accept(new Edit.Annotate(edits));
        listener.marked(result.hits());
    }

    private static Positions where(Pages pages, Predicate<PageId> test) {
        return Positions.where(pages.count(), at -> test.test(pages.get(at).id()));
    }
}
