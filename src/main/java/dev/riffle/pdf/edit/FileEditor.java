package dev.riffle.pdf.edit;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.raw.IncrementalUpdate;
import dev.riffle.protocol.FileEdits;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Carries out a file's edits on its objects. What is shown, what is printed and what is saved all come from here. */
public final class FileEditor {
    /** What becomes of the edited objects. */
    public enum Purpose {
        /** They are only drawn. */
        PREVIEW,
        /** They are appended to the file, whose signatures are to stay valid. */
        UPDATE,
        NEW_FILE
    }

    private final FileObjects file;
    private final Touched touched = new Touched();

    /** For each page, the annotations that are to go. */
    private final Map<Integer, Set<COSBase>> removed = new HashMap<>();

    private @Nullable Map<String, List<FormWidgets.Placed>> widgets;

    public FileEditor(FileObjects file) {
        this.file = file;
    }

    /**
     * Adds one page's edits to an update that is only to be drawn, returns its bytes, and leaves the objects as they were.
     * A field's new value makes the update wrong for every other page.
     */
    public byte[] preview(Page.Content page, IncrementalUpdate update) throws IOException {
        int index = page.id().index();
        try {
            apply(
                    new FileEdits(new TreeMap<>(Map.of(index, page.edits()))),
                    Purpose.PREVIEW,
                    any -> Rotation.NONE,
                    other -> other == index);
            // Hidden, since the other annotations must keep their indexes.
            for (COSBase annotation : requireNonNull(removed.get(index))) {
                touched.addAnnotation((COSDictionary) annotation, file.pages().get(index))
                        .setInt(COSName.F, MarkFlags.HIDDEN);
            }
            return finish(update);
        } finally {
            touched.restore();
            removed.clear();
        }
    }

    /** For a file that is to be written. The function gives the turn that a page is to get on top of its own. */
    public void apply(FileEdits edits, Purpose purpose, IntFunction<Rotation> turns) throws IOException {
        apply(edits, purpose, turns, any -> true);
        removed.forEach((index, annotations) -> {
            COSDictionary page = file.pages().get(index);
            if (!annotations.isEmpty()) {
                COSArray left = new COSArray();
                requireNonNull(page.getCOSArray(COSName.ANNOTS)).forEach(item -> {
                    if (!annotations.contains(Cos.resolve(item))) {
                        left.add(item);
                    }
                });
                touched.add(page).setItem(COSName.ANNOTS, left);
            }
        });
    }

    /** Draws the fields of a form that leaves that to its readers, so that it need no longer. */
    public void drawFields() throws IOException {
        formWriter(Purpose.NEW_FILE, any -> true, new Appearances()).drawAllIfAsked();
    }

    /** What has been removed, and a writer must follow no other reference to. A mark can be on several pages. */
    public Set<COSBase> gone() {
        Set<COSBase> gone = Cos.identitySet();
        removed.values().forEach(gone::addAll);
        if (!gone.isEmpty()) {
            file.pages().forEach(page -> Cos.items(page, COSName.ANNOTS).forEach(gone::remove));
        }
        return gone;
    }

    /** Adds what has changed to an update, and returns its bytes. */
    public byte[] finish(IncrementalUpdate update) throws IOException {
        return new UpdateWriter(file, update).write(touched.objects());
    }

    private void apply(FileEdits edits, Purpose purpose, IntFunction<Rotation> turns, IntPredicate shown)
            throws IOException {
        Appearances appearances = new Appearances();
        for (Map.Entry<Integer, PageEdits> page : edits.pages().entrySet()) {
            MarkWriter writer =
                    new MarkWriter(file.pages().get(page.getKey()), turns.apply(page.getKey()), touched, appearances);
            writer.put(page.getValue().marks());
            removed.put(page.getKey(), writer.annotationsOf(page.getValue().removed()));
            if (page.getValue().changesContent()) {
                ContentWriter.apply(
                        page.getValue().content(), touched.add(file.pages().get(page.getKey())));
            }
        }
        if (!edits.values().isEmpty()) {
            formWriter(purpose, shown, appearances).fill(edits.values());
        }
    }

    private FormWriter formWriter(Purpose purpose, IntPredicate shown, Appearances appearances) {
        widgets = widgets == null ? FormWidgets.of(file) : widgets;
        return new FormWriter(file, widgets, purpose, shown, touched, appearances);
    }
}
