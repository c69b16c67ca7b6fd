package dev.riffle.app.mark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.app.tab.DocumentPane;
import dev.riffle.async.Registration;
import dev.riffle.document.marks.DocumentMarks;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.comments.Markdown;
import dev.riffle.system.WholeFiles;
import java.nio.file.Path;
import java.util.List;

/** Writes a document's comments as Markdown, once every page has been looked through. */
final class CommentExport {
    private final DocumentPane pane;
    private final DocumentMarks marks;
    private final Path target;
    private final BackgroundQueue background;
    private Registration waiting = Registration.NONE;

    CommentExport(DocumentPane pane, Path target, BackgroundQueue background) {
        this.pane = pane;
        this.marks = pane.document().marks();
        this.target = target;
        this.background = background;
    }

    void start() {
        marks.readAll();
        waiting = pane.document().on(DocumentMarks.Read.class, read -> writeIfRead());
        writeIfRead();
    }

    private void writeIfRead() {
        if (marks.isListing()) {
            return;
        }
        waiting.close();
        List<Discussion> all = marks.all();
        Pages pages = pane.document().pages();
        String title = pane.document().name();
        long unknown = marks.pagesUnknown();
        String gap = "The annotations of " + Sentences.count(unknown, "page") + " were not read, and are left out.";
        background.run(
                () -> {
                    String text = Markdown.of(title, all, pages) + (unknown > 0 ? "\n" + gap + "\n" : "");
                    WholeFiles.write(target, out -> out.write(text.getBytes(UTF_8)));
                    return "Exported " + Sentences.count(all.size(), "annotation") + " to " + target;
                },
                done -> {
                    if (unknown > 0) {
                        pane.status().say(done + ". " + gap);
                    } else {
                        pane.status().mention(done);
                    }
                },
                reason -> pane.status().say("Could not export the annotations: " + reason + "."));
    }
}
