package dev.riffle.app.find;

import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.async.Mailbox;
import dev.riffle.async.UiLoop;
import dev.riffle.document.Document;
import dev.riffle.document.text.FilesSearch;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Jobs;
import dev.riffle.model.text.Query;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One search of many files. It has engines of its own, which end with it. */
final class FilesRun {
    private final Jobs jobs;
    private final FilesSearch search;

    /** A file that is open in a tab is searched with its unsaved edits. */
    FilesRun(List<Path> files, Query query, Tabs tabs, UiLoop ui, FilesSearch.Listener listener) {
        jobs = Jobs.forWindow(ui, new Mailbox(ui));
        search = new FilesSearch(
                jobs.startBulk("search", Contents.NONE),
                files,
                file -> tabs.showing(file)
                        .map(DocumentTab::document)
                        .filter(document -> document.workingCopy().isOpen())
                        .map(FilesRun::shownOf),
                "",
                query,
                listener);
    }

    void start() {
        search.start();
    }

    /** Completes when its engines are gone. */
    CompletableFuture<?> end() {
        search.stop();
        return jobs.close(() -> {});
    }

    private static FilesSearch.Shown shownOf(Document document) {
        Contents contents = document.workingCopy().contents();
        return new FilesSearch.Shown(
                contents, document.text(), document.context().jobs().files().hold(contents));
    }
}
