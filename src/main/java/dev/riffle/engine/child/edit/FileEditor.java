package dev.riffle.engine.child.edit;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.engine.child.glance.IncrementalUpdate;
import dev.riffle.engine.child.marks.FontSubset;
import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.FileObjects;
import dev.riffle.engine.wire.FileEdits;
import dev.riffle.model.PageEdits;
import dev.riffle.model.Rotation;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Carries out a file's edits on its objects. What is shown, what is printed and what is saved all come from here. */
public final class FileEditor {
    private final FileObjects file;
    private final Appearances appearances;
    private final Touched touched = new Touched();

    /** For each page, the annotations that are to go. */
    private final Map<Integer, List<COSDictionary>> removed = new HashMap<>();

    /** The caller finishes the font. */
    public FileEditor(FileObjects file, FontSubset font) {
        this.file = file;
        appearances = new Appearances(font);
    }

    /** Removed marks are still there after this. The function gives the turn that a page is to get on top of its own. */
    public void apply(FileEdits edits, IntFunction<Rotation> turns) throws IOException {
        for (Map.Entry<Integer, PageEdits> page : edits.pages().entrySet()) {
            MarkWriter writer =
                    new MarkWriter(file.pages().get(page.getKey()), turns.apply(page.getKey()), touched, appearances);
            writer.put(page.getValue().marks());
            removed.put(page.getKey(), writer.annotationsOf(page.getValue().removed()));
        }
        if (!edits.values().isEmpty()) {
            new FormWriter(file, touched, appearances).fill(edits.values());
        }
    }

    /** For drawing, where the other annotations must keep their indexes. */
    public void hideRemoved() {
        removed.forEach((index, annotations) -> annotations.forEach(
                annotation -> touched.add(annotation, file.pages().get(index)).setInt(COSName.F, MarkReader.HIDDEN)));
    }

    /** Returns what a writer must follow no other reference to. */
    @CanIgnoreReturnValue
    public Set<COSBase> dropRemoved() {
        Set<COSBase> gone = Cos.identitySet();
        removed.values().forEach(gone::addAll);
        removed.forEach((index, annotations) -> {
            COSDictionary page = file.pages().get(index);
            if (!annotations.isEmpty()) {
                COSArray left = new COSArray();
                requireNonNull(page.getCOSArray(COSName.ANNOTS)).forEach(item -> {
                    if (!gone.contains(Cos.resolve(item))) {
                        left.add(item);
                    }
                });
                touched.add(page).setItem(COSName.ANNOTS, left);
            }
        });
        return gone;
    }

    /** Adds what has changed to an update, and returns its bytes. */
    public byte[] finish(IncrementalUpdate update) throws IOException {
        return new UpdateWriter(file, update).write(touched.objects());
    }

    /** Leaves the objects as the file has them. */
    public void undo() {
        touched.restore();
    }
}
