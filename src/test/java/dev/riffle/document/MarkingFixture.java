package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Rank;
import dev.riffle.model.PageId;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.Filled;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.text.Query;
import dev.riffle.protocol.Render;
import dev.riffle.testing.Reader;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** A document that is marked up and filled in. */
abstract class MarkingFixture extends SavingFixture {
    static final int RED = 0xCC0000;

    PageId page() {
        return document.pages().get(0).id();
    }

    @CanIgnoreReturnValue
    Mark put(Mark mark) {
        document.edit(document.marks().putting(page(), mark));
        return mark;
    }

    static Mark mark(MarkKind kind, Figure figure, String text) {
        return Mark.create(kind, figure, RED, Comment.by("A reader").saying(text));
    }

    static Mark note(String text) {
        return mark(MarkKinds.NOTE, Figure.filling(new Area(0.5, 0.5, 0.53, 0.52), 0, Rotation.NONE), text);
    }

    List<Discussion> discussions() throws Exception {
        document.marks().readAll();
        awaitThat(() -> !document.marks().isListing());
        return document.marks().all();
    }

    void readForm() throws InterruptedException {
        document.form().read();
        assertThat(awaitNext(DocumentForm.Read.class, read -> true).trouble()).isEmpty();
    }

    DocumentForm.Slot slot(String name) {
        return document.form().on(page()).stream()
                .filter(slot -> slot.field().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Gives a field its items, and waits for the form's scripts. */
    @CanIgnoreReturnValue
    Filled fill(String name, String... items) throws InterruptedException {
        return enter(new Entry(
                Entry.Stage.FINISHED,
                name,
                0,
                Optional.empty(),
                List.of(field(name).holding(List.of(items)))));
    }

    @CanIgnoreReturnValue
    Filled enter(Entry entry) throws InterruptedException {
        CompletableFuture<Filled> filled = new CompletableFuture<>();
        document.form().begin(filled::complete).enter(page(), entry);
        return await(filled);
    }

    Field field(String name) {
        return document.form().offered(page(), name).orElseThrow();
    }

    /** As an export would have it, at two pixels a point. */
    BufferedImage drawn() throws InterruptedException {
        CompletableFuture<Pixels> picture = new CompletableFuture<>();
        Contents contents = document.workingCopy().markedContents();
        document.context()
                .questions()
                .ask(
                        "test",
                        contents,
                        page(),
                        Rank.ANSWER,
                        Render.whole(Raster.of(contents.pages().get(0), 2)),
                        all -> picture.complete(all.get(0)),
                        reason -> picture.completeExceptionally(new AssertionError(reason)));
        return Reader.imageOf(await(picture));
    }

    int hits(String words) throws Exception {
        document.search().find(new Query(words, Set.of()), 0);
        awaitThat(() -> document.search().results().pagesLeft() == 0);
        return document.search().results().total();
    }

    String flatten(Path target) throws InterruptedException {
        CompletableFuture<String> result = new CompletableFuture<>();
        document.saver().flatten(target, listener(result, risks -> false));
        return await(result);
    }
}
