package dev.riffle.document.text;

import dev.riffle.async.Registration;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Searches several files on one set of workers, and reports them in order. A file is opened only when the workers are about to need it. */
public final class FilesSearch {
    /** It hears all about one file before it hears of the next. */
    public interface Listener {
        /** Something that the user should know about a file, though it could be searched. */
        void remark(Path file, String remark);

        /** There is a box for each line of the hit on its first page, in points, if the listener wants them. */
        void hit(Path file, Hit hit, String pageName, PlainText.Context context, List<Area> boxes);

        default boolean wantsBoxes() {
            return false;
        }

        /** The file, or a page of it, is skipped. */
        void problem(Path file, String reason);

        /** The last call for each file, even for one that was skipped. */
        void searched(Path file, int pagesWithoutText);
    }

    /** A document as it is shown, with its edits and its recognised words. The registration lets go of its files. */
    public record Shown(Contents contents, TextSource text, Registration hold) {}

    /** So many files may be searched while an earlier one is slow. */
    private static final int MOST_AHEAD = 64;

    /** No more files are begun while this many hits are waiting for an earlier file to end. */
    private static final int MOST_HELD_BACK = 20_000;

    private static final int MOST_OPENING = 2;

    private final BulkJob bulk;
    private final Iterator<Path> files;
    private final Function<Path, Optional<Shown>> shown;
    private final boolean areMany;
    private final String password;
    private final Query query;
    private final Listener listener;
    private final Deque<FileReport> unfinished = new ArrayDeque<>();
    private final Set<Registration> holds = new HashSet<>();
    private int opening;
    private int heldBack;
    private boolean starting;

    /**
     * {@code shown} gives the files that are open in the window, which are searched as shown and not read from disk.
     */
    public FilesSearch(
            BulkJob bulk,
            List<Path> files,
            Function<Path, Optional<Shown>> shown,
            String password,
            Query query,
            Listener listener) {
        this.bulk = bulk;
        this.files = files.iterator();
        this.areMany = files.size() > 1;
        this.shown = shown;
        this.password = password;
        this.query = query;
        this.listener = listener;
    }

    public void start() {
        bulk.setOnRoom(this::startMore);
        startMore();
    }

    public void stop() {
        bulk.close();
        holds.forEach(Registration::close);
        holds.clear();
    }

    private void startMore() {
        if (starting) {
            return;
        }
        starting = true;
        while (files.hasNext()
                && opening < MOST_OPENING
                && unfinished.size() < MOST_AHEAD
                && heldBack < MOST_HELD_BACK
                && bulk.hasRoom()) {
            Path file = files.next();
            FileReport report = new FileReport();
            unfinished.add(report);
            shown.apply(file).ifPresentOrElse(open -> search(file, open, report), () -> open(file, report));
        }
        starting = false;
    }

    private void open(Path file, FileReport report) {
        opening++;
        bulk.open(
                file,
                password,
                (opened, hold) -> {
                    opening--;
                    opened.remarks().forEach(remark -> report.remark(file, remark));
                    search(file, new Shown(opened.contents(), TextSource.fileFor(query), hold), report);
                },
                reason -> {
                    opening--;
                    report.problem(file, reason);
                    report.searched(file, 0);
                });
    }

    private void search(Path file, Shown open, FileReport report) {
        holds.add(open.hold());
        Runnable release = () -> {
            holds.remove(open.hold());
            open.hold().close();
        };
        new SingleFileSearch(bulk, file, open.contents(), query, areMany, report, release).start(open.text());
    }

    /** Holds back what there is to tell of a file until the files before it are done. */
    private final class FileReport implements Listener {
        private final Deque<Runnable> untold = new ArrayDeque<>();
        private boolean done;

        @Override
        public void remark(Path file, String remark) {
            tell(() -> listener.remark(file, remark));
        }

        @Override
        public void hit(Path file, Hit hit, String pageName, PlainText.Context context, List<Area> boxes) {
            tell(() -> listener.hit(file, hit, pageName, context, boxes));
        }

        @Override
        public boolean wantsBoxes() {
            return listener.wantsBoxes();
        }

        @Override
        public void problem(Path file, String reason) {
            tell(() -> listener.problem(file, reason));
        }

        @Override
        public void searched(Path file, int pagesWithoutText) {
            done = true;
            tell(() -> listener.searched(file, pagesWithoutText));
        }

        private void tell(Runnable news) {
            untold.add(news);
            heldBack++;
            while (!unfinished.isEmpty() && !bulk.isStopped()) {
                FileReport first = unfinished.element();
                if (!first.untold.isEmpty()) {
                    heldBack--;
                    first.untold.remove().run();
                } else if (first.done) {
                    unfinished.remove();
                } else {
                    return;
                }
            }
        }
    }
}
