package dev.riffle.document.save;

import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateCopies;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.formats.Spool;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.model.ByteSizes;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Quality;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.Shrink;
import dev.riffle.protocol.ShrinkPictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Writes a smaller copy. The pool encodes each page's pictures again, and a writer then puts them into the file. It runs on a worker. */
public final class Shrinking implements CopyMaking {
    /**
     * How small a copy is to be.
     *
     * @param quality to use if no size is given
     * @param mostBytes for this, the finest quality is found that meets it
     * @param mustFit whether a copy that is still too large is a failure
     */
    public record Goal(Quality quality, OptionalLong mostBytes, boolean mustFit) {}

    /** {@code before} is the size with any edits. */
    public record Report(long before, long after, Quality quality, OptionalLong mostBytes) {
        public boolean fits() {
            return after <= mostBytes.orElse(after);
        }

        /** Such as "from 12.3 MB to 2.1 MB (17%)". */
        public String describe() {
            return "from " + ByteSizes.describe(before) + " to " + ByteSizes.describe(after) + " ("
                    + Math.max(1, Math.round(100.0 * after / before)) + "%)";
        }

        /** A clause, for one that does not fit. */
        public String shortfall() {
            return "it cannot get below " + ByteSizes.describe(after) + " and still be readable. To keep within "
                    + ByteSizes.describe(mostBytes.orElse(0)) + ", split it";
        }
    }

    // Of a file's size: what is seldom gained without loss, and at the finest quality.
    private static final double BEYOND_LOSSLESS = 0.8;
    private static final double BEYOND_FINE = 0.2;

    private final Goal goal;
    private final PageStages stages;
    private final Consumer<Report> onReport;
    private final CompletableFuture<Report> report = new CompletableFuture<>();

    Shrinking(Goal goal, PageStages stages, Consumer<Report> onReport) {
        this.goal = goal;
        this.stages = stages;
        this.onReport = onReport;
    }

    @Override
    public void tell() {
        onReport.accept(report.join());
    }

    @Override
    public void writeTo(Path file, Rewrite rewrite, Engine engine, Supervision terms) throws IOException, PdfException {
        rewrite.withWhole(engine, terms, whole -> {
            long before = whole.stamp().size();
            Pages pages = OpenFile.pagesOf(whole, engine, terms);
            Iterator<Quality> qualities = qualitiesFor(before).iterator();
            Report result;
            do {
                Quality quality = qualities.next();
                write(file, whole, pages, quality, engine, terms);
                result = new Report(before, Math.min(before, Files.size(file)), quality, goal.mostBytes());
            } while (!result.fits() && qualities.hasNext());
            if (!result.fits() && goal.mustFit()) {
                throw new IOException(result.shortfall());
            }
            if (result.after() == before) {
                whole.copyInto(Files.write(file, new byte[0]), terms.token());
            }
            report.complete(result);
        });
        rewrite.verify(file, engine, terms);
    }

    private List<Quality> qualitiesFor(long bytes) {
        double share = goal.mostBytes().orElse(0) / (double) bytes;
        Quality finest =
                share > BEYOND_LOSSLESS ? Quality.LOSSLESS : share > BEYOND_FINE ? Quality.FINE : Quality.USUAL;
        return goal.mostBytes().isEmpty()
                ? List.of(goal.quality())
                : List.copyOf(EnumSet.range(finest, Quality.SMALLEST));
    }

    private void write(Path file, Source whole, Pages pages, Quality quality, Engine engine, Supervision terms)
            throws IOException, PdfException {
        Path scratch = PrivateCopies.requireScratch(whole.stamp().size());
        try (Spool spool = Spool.create(scratch)) {
            Map<String, Shrink.Spooled> pictures = new ConcurrentHashMap<>();
            var unused = stages.run(
                    "Reducing pictures",
                    Rank.BULK,
                    whole,
                    quality == Quality.LOSSLESS ? List.of() : pages.stream().toList(),
                    page -> (own, ownTerms) -> {
                        for (ShrinkPictures.Smaller picture :
                                own.call(whole, new ShrinkPictures(page.id(), page.size(), quality), ownTerms)) {
                            keep(picture, pictures, spool);
                        }
                        return true;
                    },
                    terms);
            pictures.values().removeIf(picture -> picture.length() == 0);
            stages.report("Writing the smaller copy", 0, pages.count());
            try (Source spooled = Source.ofPicture(scratch)) {
                engine.write(
                        List.of(whole, spooled),
                        opened -> new Shrink(
                                new Assemble.Input(opened.get(0), pages.count(), "", FileEdits.NONE),
                                opened.get(1),
                                spool.key(),
                                pictures),
                        Optional.of(Files.write(file, new byte[0])),
                        terms);
            }
        } finally {
            PrivateCopies.remove(scratch);
        }
    }

    private synchronized void keep(ShrinkPictures.Smaller picture, Map<String, Shrink.Spooled> pictures, Spool spool)
            throws IOException {
        Shrink.Spooled known = pictures.get(picture.key());
        if (known == null || picture.coded().isFinerThan(known.coded())) {
            pictures.put(
                    picture.key(),
                    new Shrink.Spooled(picture.coded(), spool.add(picture.bytes()), picture.bytes().length));
        }
    }
}
