package dev.riffle.document.save;

import dev.riffle.document.export.FileStems;
import dev.riffle.document.state.Risk;
import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateCopies;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.SafeNames;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.Inspect;
import dev.riffle.protocol.ReadOutline;
import dev.riffle.protocol.WriteParts;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes a document in parts. They are all written and read back before the first gets its name. */
final class Splitting implements Attempt {
    private static final int LONGEST_TITLE = 50;

    private final SplitPlan plan;
    private final Rewrite rewrite;
    private final PageStages stages;
    private final Consumer<List<Path>> onWritten;
    private final Set<Risk> accepted = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<List<Path>> written = new CompletableFuture<>();

    Splitting(SplitPlan plan, Rewrite rewrite, PageStages stages, Consumer<List<Path>> onWritten) {
        this.plan = plan;
        this.rewrite = rewrite;
        this.stages = stages;
        this.onWritten = onWritten;
    }

    @Override
    public Attempt accepting(Asked asked) {
        accepted.addAll(asked.risks());
        return this;
    }

    @Override
    public void tell() {
        onWritten.accept(written.join());
    }

    @Override
    public Result run(Engine engine, Supervision terms) throws IOException, PdfException {
        try (engine) {
            List<Risk> risks = rewrite.plan(engine, terms).risks();
            if (!accepted.containsAll(risks)) {
                return new Asked(risks, Optional.empty());
            }
            rewrite.withWhole(engine, terms, whole -> split(whole, engine, terms));
            return new Written(Optional.empty());
        }
    }

    private void split(Source whole, Engine engine, Supervision terms) throws IOException, PdfException {
        Pages pages = OpenFile.pagesOf(whole, engine, terms);
        DocumentInfo info = engine.call(whole, new Inspect(), terms);
        Map<Integer, String> titles = plan.rule() instanceof SplitPlan.AtBookmarks
                ? engine.call(whole, new ReadOutline(), terms).chapters(pages)
                : Map.of();
        if (plan.rule() instanceof SplitPlan.AtBookmarks
                && titles.keySet().stream().allMatch(start -> start == 0)) {
            throw new IOException("the document has no bookmarks to split it at");
        }
        int step = plan.rule() instanceof SplitPlan.Every every ? every.pages() : pages.count();
        List<Integer> starts = titles.isEmpty()
                ? IntStream.range(0, pages.count())
                        .filter(at -> at % step == 0)
                        .boxed()
                        .toList()
                : List.copyOf(titles.keySet());
        long bytes = whole.stamp().size();
        Path all = PrivateCopies.requireScratch(bytes);
        List<Replacement> parts = new ArrayList<>();
        try {
            stages.report("Splitting", 0, pages.count());
            List<WriteParts.Part> made = engine.write(
                    List.of(whole),
                    opened -> new WriteParts(
                            new Assemble.Input(opened.get(0), pages.count(), "", FileEdits.NONE),
                            starts,
                            plan.rule() instanceof SplitPlan.AtMost most ? most.bytes() : 0,
                            bytes),
                    Optional.of(all),
                    terms,
                    done -> done.forEach(
                            part -> stages.report("Splitting", part.first() + part.count(), pages.count())));
            Files.createDirectories(plan.folder());
            List<Path> files = filesFor(made, titles);
            try (FileChannel in = FileChannel.open(all)) {
                int next = 0;
                for (WriteParts.Part part : made) {
                    stages.report("Checking the parts", next, pages.count());
                    parts.add(new Replacement(files.get(parts.size())));
                    Pages planned = new Pages(
                            pages.stream().skip(next).limit(part.count()).toList());
                    deliver(
                            in,
                            part.bytes(),
                            parts.get(parts.size() - 1).part(),
                            whole.password(),
                            source -> new RewriteCheck(source, engine, terms)
                                    .require(planned, info, FileProperties.AS_THEY_ARE, Assemble.Purpose.EXTRACT));
                    next += part.count();
                }
                if (next != pages.count()) {
                    throw new IOException("the parts do not have all of the pages");
                }
            }
            terms.token().throwIfCancelled();
            for (Replacement part : parts) {
                var unused = part.commit();
            }
            written.complete(files);
        } finally {
            PrivateCopies.remove(all);
            for (Replacement part : parts) {
                part.close();
            }
        }
    }

    /** Checks the next part in a private copy, since one engine can open any number of those. */
    private void deliver(FileChannel in, long bytes, Path file, String password, Rewrite.Reading check)
            throws IOException, PdfException {
        if (plan.rule() instanceof SplitPlan.AtMost most && bytes > most.bytes()) {
            throw new IOException("a part came out larger than planned");
        }
        Path copy = PrivateCopies.requireScratch(bytes);
        try {
            try (FileChannel out = FileChannel.open(copy, StandardOpenOption.WRITE)) {
                out.transferFrom(in, 0, bytes);
            }
            try (Source source = Source.ofMade(copy, "part", password);
                    OutputStream out = Files.newOutputStream(file)) {
                check.from(source);
                Files.copy(copy, out);
            }
        } finally {
            PrivateCopies.remove(copy);
        }
    }

    /** Such as "Report-03 Results.pdf". */
    private List<Path> filesFor(List<WriteParts.Part> parts, Map<Integer, String> titles) {
        String pattern = "%s-%0" + Integer.toString(parts.size()).length() + "d%s.pdf";
        Function<String, List<Path>> named = stem -> IntStream.range(0, parts.size())
                .mapToObj(at -> {
                    String title = Sentences.start(
                                    titles.getOrDefault(parts.get(at).first(), ""), LONGEST_TITLE)
                            .replaceAll("[/\\\\]", "-");
                    return plan.folder()
                            .resolve(String.format(
                                    Locale.ROOT,
                                    pattern,
                                    stem,
                                    at + 1,
                                    title.isBlank() ? "" : " " + SafeNames.of(title)));
                })
                .toList();
        return named.apply(FileStems.firstFree(
                plan.stem(),
                stem -> !plan.replaces() && named.apply(stem).stream().anyMatch(Files::exists)));
    }
}
