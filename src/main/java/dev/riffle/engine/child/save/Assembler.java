package dev.riffle.engine.child.save;

import static java.util.Objects.requireNonNull;

import dev.riffle.engine.wire.Assemble;
import dev.riffle.model.Fault;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Rotation;
import dev.riffle.system.FileErrors;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;

/** Carries out an {@link Assemble}: the first input's catalog, with a new list of pages. */
public final class Assembler {
    private final Assemble request;
    private final List<InputFile> files = new ArrayList<>();
    private final Set<COSBase> gone = Cos.identitySet();

    private Assembler(Assemble request) {
        this.request = request;
    }

    public static void assemble(Assemble request) throws PdfException {
        Assembler assembler = new Assembler(request);
        try {
            try {
                assembler.run();
            } finally {
                for (InputFile file : assembler.files) {
                    file.close();
                }
            }
        } catch (IOException failure) {
            throw new PdfException(Fault.UNREADABLE, FileErrors.describe(failure), failure);
        } catch (UncheckedIOException failure) {
            throw new PdfException(Fault.DAMAGED, FileErrors.describe(requireNonNull(failure.getCause())), failure);
        } catch (RuntimeException | StackOverflowError confused) {
            throw new PdfException(Fault.DAMAGED, "the file is too damaged to be rewritten", confused);
        }
    }

    private void run() throws IOException, PdfException {
        for (Assemble.Input input : request.inputs()) {
            files.add(new InputFile(input));
        }
        if (!request.mayBreakSignatures()
                && (files.stream().anyMatch(InputFile::isSigned)
                        || files.get(0).catalog.containsKey(COSName.PERMS))) {
            throw new PdfException(Fault.SIGNED, "it is signed");
        }
        InputFile base = files.get(0);
        List<COSDictionary> pages = request.slots().stream()
                .map(slot -> files.get(slot.input()).pages.get(slot.index()))
                .toList();
        Set<COSDictionary> kept = Cos.identitySet();
        kept.addAll(pages);

        List<Navigation.Bookmark> outline = new ArrayList<>();
        for (InputFile file : files) {
            new Pruner(file, kept, gone).prune(request.extract());
            outline.addAll(new Navigation(file, gone, !file.equals(base)).mend());
            if (!file.equals(base)) {
                Merger.merge(file, base.catalog);
                gone.add(file.catalog);
            }
        }
        COSDictionary outlineRoot = new COSDictionary();
        outlineRoot.setInt(COSName.COUNT, Navigation.link(outlineRoot, outline));
        base.catalog.setItem(COSName.OUTLINES, outline.isEmpty() ? null : outlineRoot);
        base.catalog.setItem(COSName.PAGES, pageTree(pages));
        base.catalog.setItem(
                COSName.PAGE_LABELS, files.stream().allMatch(file -> file.labels.isEmpty()) ? null : labels());
        // Permissions that a signature granted end with it.
        base.catalog.removeItem(COSName.PERMS);
        if (request.extract()) {
            List.of(COSName.EMBEDDED_FILES, COSName.JAVA_SCRIPT)
                    .forEach(Cos.dictionary(base.catalog, COSName.NAMES)::removeItem);
            List.of("AF", "Collection", "PieceInfo").forEach(key -> base.catalog.removeItem(COSName.getPDFName(key)));
        }
        write(base);
    }

    private COSDictionary pageTree(List<COSDictionary> pages) {
        COSDictionary root = new COSDictionary();
        root.setItem(COSName.TYPE, COSName.PAGES);
        root.setItem(COSName.KIDS, Cos.array(pages));
        root.setInt(COSName.COUNT, pages.size());
        for (int position = 0; position < pages.size(); position++) {
            COSDictionary page = pages.get(position);
            page.setItem(COSName.TYPE, COSName.PAGE);
            page.setItem(COSName.PARENT, root);
            int quarterTurns = page.getInt(COSName.ROTATE, 0) / 90
                    + request.slots().get(position).turn().quarterTurns();
            page.setInt(COSName.ROTATE, 90 * Rotation.of(quarterTurns).quarterTurns());
        }
        return root;
    }

    /** A new range starts wherever a page does not follow the one that it followed in its file. */
    private COSDictionary labels() {
        COSArray ranges = new COSArray();
        Assemble.Slot before = null;
        for (int position = 0; position < request.slots().size(); position++) {
            Assemble.Slot slot = request.slots().get(position);
            Map.Entry<Integer, COSBase> range = files.get(slot.input()).labels.floorEntry(slot.index());
            boolean follows = before != null && before.input() == slot.input() && before.index() + 1 == slot.index();
            if (!follows || (range != null && range.getKey() == slot.index())) {
                COSDictionary style = new COSDictionary();
                if (range != null && range.getValue() instanceof COSDictionary own) {
                    style.addAll(own);
                    style.setInt(COSName.ST, own.getInt(COSName.ST, 1) + slot.index() - range.getKey());
                } else {
                    style.setItem(COSName.S, COSName.D);
                    style.setInt(COSName.ST, Pages.numberAt(position));
                }
                ranges.add(COSInteger.get(position));
                ranges.add(style);
            }
            before = slot;
        }
        COSDictionary tree = new COSDictionary();
        tree.setItem(COSName.NUMS, ranges);
        return tree;
    }

    private void write(InputFile base) throws IOException {
        float version = files.stream().map(file -> file.document.getVersion()).reduce(1.5f, Math::max);
        try (FileChannel channel = FileChannel.open(Path.of(request.output()), StandardOpenOption.WRITE)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            new PdfWriter(out, gone, new Cipher(base.document))
                    .write(version, base.document.getDocument().getTrailer());
            out.flush();
            channel.force(true);
        }
    }
}
