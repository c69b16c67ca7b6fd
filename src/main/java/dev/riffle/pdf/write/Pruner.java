package dev.riffle.pdf.write;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.ResourceTrimmer;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.pdf.objects.Xmp;
import dev.riffle.protocol.Assemble;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * Takes out of a file everything that belongs to the pages that are not kept, or that leads to them. It notes those
 * objects as gone, and the writer follows no reference to one, so even what is overlooked here cannot bring them back.
 */
final class Pruner {
    private static final COSName NEEDS_RENDERING = COSName.getPDFName("NeedsRendering");

    private static final int DEEPEST_FIELD = 64;

    private final InputFile file;
    private final Set<COSDictionary> kept;
    private final Set<COSBase> gone;
    private final Set<COSBase> replaced;
    private final boolean redacting;
    private final Set<COSDictionary> keptAnnotations = Cos.identitySet();
    private final Set<COSDictionary> visited = Cos.identitySet();
    private int tagsLost;
    private int contentKept;

    private Pruner(InputFile file, Set<COSDictionary> kept, Assembly assembly) {
        this.replaced = assembly.replaced();
        this.redacting = assembly.request().purpose() == Assemble.Purpose.REDACTED;
        this.file = file;
        this.kept = kept;
        this.gone = assembly.gone();
    }

    static void pruneAll(Assembly assembly) throws PdfException, IOException {
        Set<COSDictionary> kept = Cos.identitySet();
        kept.addAll(assembly.pages());
        boolean marksHaveGone = !assembly.gone().isEmpty();
        for (InputFile file : assembly.files()) {
            new Pruner(file, kept, assembly).prune(assembly.request().extract(), marksHaveGone);
        }
    }

    private void prune(boolean extract, boolean marksHaveGone) throws PdfException, IOException {
        gone.addAll(file.treeNodes);
        List<COSDictionary> staying = file.pages.stream().filter(kept::contains).toList();
        // While a file is split, the pages of other groups of parts are gone already.
        List<COSDictionary> leaving = file.pages.stream()
                .filter(page -> !kept.contains(page) && !gone.contains(page))
                .toList();
        if (file.catalog.getBoolean(NEEDS_RENDERING, false)) {
            throw new PdfException(Fault.UNREADABLE, "the pages of an XFA form cannot be changed");
        }
        if (leaving.isEmpty() && !redacting) {
            if (marksHaveGone) {
                pruneTags();
            }
            return;
        }
        gone.addAll(leaving);
        keptAnnotations.addAll(Cos.annotationsOn(staying));
        Cos.annotationsOn(leaving).stream()
                .filter(annotation -> !keptAnnotations.contains(annotation))
                .forEach(gone::add);

        pruneForm(Cos.dictionary(file.catalog, COSName.ACRO_FORM), extract);
        pruneTags();
        if (leaving.stream().anyMatch(page -> page.containsKey(COSName.B))) {
            file.catalog.removeItem(COSName.THREADS);
            staying.forEach(page -> page.removeItem(COSName.B));
        }
        // An editor's private data may hold the whole original.
        file.catalog.removeItem(COSName.PIECE_INFO);
        staying.forEach(page -> page.removeItem(COSName.PIECE_INFO));
        // Layout programs put pictures of the first pages into the metadata.
        new Xmp(file.catalog).remove("\\w+:(?:Thumbnails|PageInfo)");
        ResourceTrimmer trimmer = new ResourceTrimmer();
        staying.forEach(trimmer::trimPage);
    }

    private void pruneForm(COSDictionary form, boolean extract) {
        form.setItem(
                COSName.FIELDS,
                Cos.array(Cos.dictionaries(form, COSName.FIELDS).stream()
                        .filter(field -> survives(field, extract))
                        .toList()));
        // A widget also leads up to fields that the form has lost track of.
        for (COSDictionary widget : keptAnnotations) {
            COSDictionary root = widget;
            for (int depth = 0;
                    depth < DEEPEST_FIELD
                            && root.getDictionaryObject(COSName.PARENT) instanceof COSDictionary parent
                            && parent.containsKey(COSName.KIDS);
                    depth++) {
                root = parent;
            }
            if (!visited.contains(root) && root.containsKey(COSName.KIDS)) {
                survives(root, extract);
            }
        }
        if (form.containsKey(COSName.CO)) {
            form.setItem(
                    COSName.CO,
                    Cos.array(Cos.dictionaries(form, COSName.CO).stream()
                            .filter(field -> !gone.contains(field))
                            .toList()));
        }
        // XFA repeats every page's text and values.
        form.removeItem(COSName.XFA);
        if (form.containsKey(COSName.DR)) {
            COSDictionary defaults = new COSDictionary(Cos.dictionary(form, COSName.DR));
            List.of(COSName.XOBJECT, COSName.PATTERN, COSName.SHADING, COSName.EXT_G_STATE)
                    .forEach(defaults::removeItem);
            form.setItem(COSName.DR, defaults);
        }
    }

    /** A field that is on no page at all stays with the document, but not with an extract. */
    @CanIgnoreReturnValue
    private boolean survives(COSDictionary field, boolean extract) {
        List<COSDictionary> kids = visited.add(field) ? Cos.dictionaries(field, COSName.KIDS) : List.of();
        List<COSDictionary> left =
                kids.stream().filter(kid -> survives(kid, extract)).toList();
        if (!kids.isEmpty()) {
            field.setItem(COSName.KIDS, Cos.array(left));
        }
        boolean onNoPage = !gone.contains(field) && !gone.contains(field.getDictionaryObject(COSName.P)) && !extract;
        boolean stays = keptAnnotations.contains(field) || (kids.isEmpty() ? onNoPage : !left.isEmpty());
        if (!stays) {
            gone.add(field);
        }
        return stays;
    }

    private void pruneTags() {
        file.tags().setItem(COSName.K, Cos.array(survivingContent(file.tags(), null)));
        // A key without its tag would be written with a null, which is not allowed.
        NavigableMap<Integer, COSBase> parents = Trees.numberTree(Cos.dictionary(file.tags(), COSName.PARENT_TREE));
        if (parents.values().removeIf(gone::contains)) {
            file.tags().setItem(COSName.PARENT_TREE, Trees.numberTreeOf(parents));
        }
        NavigableMap<String, COSBase> identified = Trees.names(Cos.dictionary(file.tags(), COSName.ID_TREE));
        if (identified.values().removeIf(gone::contains)) {
            file.tags().setItem(COSName.ID_TREE, Trees.nameTree(identified));
        }
    }

    /** Tags carry text of their own, such as a figure's description. */
    private List<COSBase> survivingContent(COSDictionary element, @Nullable COSBase page) {
        List<COSBase> left = new ArrayList<>();
        for (COSBase kid : Cos.items(element, COSName.K)) {
            if (kid instanceof COSDictionary child ? tagSurvives(child, page) : hasContent(page)) {
                left.add(kid);
                contentKept += kid instanceof COSDictionary tag && tag.containsKey(COSName.S) ? 0 : 1;
            } else {
                tagsLost++;
            }
        }
        return left;
    }

    private boolean hasContent(@Nullable COSBase page) {
        return !gone.contains(page) && !replaced.contains(page);
    }

    private boolean tagSurvives(COSDictionary element, @Nullable COSBase parentsPage) {
        if (!visited.add(element)) {
            return !gone.contains(element);
        }
        COSBase page = element.containsKey(COSName.PG) ? element.getDictionaryObject(COSName.PG) : parentsPage;
        int before = Cos.items(element, COSName.K).size();
        int lostBefore = tagsLost;
        int keptBefore = contentKept;
        List<COSBase> left = survivingContent(element, page);
        if (tagsLost > lostBefore) {
            element.setItem(COSName.K, Cos.array(left));
            // These would still say what the lost part said.
            List.of(COSName.ACTUAL_TEXT, COSName.ALT, COSName.E).forEach(element::removeItem);
        }
        boolean stays = before == 0
                ? hasContent(page) && !gone.contains(element.getDictionaryObject(COSName.OBJ))
                : !left.isEmpty() && (tagsLost == lostBefore || contentKept > keptBefore);
        if (!stays) {
            discard(element);
        }
        return stays;
    }

    /** With the empty tags that are left in it, which are on no page. */
    private void discard(COSDictionary element) {
        if (gone.add(element)) {
            Cos.dictionaries(element, COSName.K).forEach(this::discard);
        }
    }
}
