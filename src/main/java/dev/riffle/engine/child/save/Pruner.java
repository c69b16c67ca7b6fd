package dev.riffle.engine.child.save;

import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import java.util.ArrayList;
import java.util.List;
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

    private final InputFile file;
    private final Set<COSDictionary> kept;
    private final Set<COSBase> gone;
    private final Set<COSDictionary> keptAnnotations = Cos.identitySet();
    private final Set<COSDictionary> visited = Cos.identitySet();

    Pruner(InputFile file, Set<COSDictionary> kept, Set<COSBase> gone) {
        this.file = file;
        this.kept = kept;
        this.gone = gone;
    }

    void prune(boolean extract) throws PdfException {
        gone.addAll(file.treeNodes);
        List<COSDictionary> staying = file.pages.stream().filter(kept::contains).toList();
        List<COSDictionary> leaving =
                file.pages.stream().filter(page -> !kept.contains(page)).toList();
        if (file.catalog.getBoolean(NEEDS_RENDERING, false)) {
            throw new PdfException(Fault.UNREADABLE, "the pages of an XFA form cannot be changed");
        }
        if (leaving.isEmpty()) {
            return;
        }
        gone.addAll(leaving);
        staying.forEach(page -> keptAnnotations.addAll(Cos.dictionaries(page, COSName.ANNOTS)));
        leaving.stream()
                .flatMap(page -> Cos.dictionaries(page, COSName.ANNOTS).stream())
                .filter(annotation -> !keptAnnotations.contains(annotation))
                .forEach(gone::add);

        pruneForm(Cos.dictionary(file.catalog, COSName.ACRO_FORM), extract);
        COSDictionary structure = Cos.dictionary(file.catalog, COSName.STRUCT_TREE_ROOT);
        structure.setItem(COSName.K, Cos.array(survivingContent(structure, null)));
        if (leaving.stream().anyMatch(page -> page.containsKey(COSName.B))) {
            file.catalog.removeItem(COSName.THREADS);
            staying.forEach(page -> page.removeItem(COSName.B));
        }
        // An editor's private data may hold the whole original.
        file.catalog.removeItem(COSName.PIECE_INFO);
        ResourceTrimmer trimmer = new ResourceTrimmer();
        staying.forEach(trimmer::trimPage);
    }

    private void pruneForm(COSDictionary form, boolean extract) {
        form.setItem(
                COSName.FIELDS,
                Cos.array(Cos.dictionaries(form, COSName.FIELDS).stream()
                        .filter(field -> survives(field, extract))
                        .toList()));
        if (form.containsKey(COSName.CO)) {
            form.setItem(
                    COSName.CO,
                    Cos.array(Cos.dictionaries(form, COSName.CO).stream()
                            .filter(field -> !gone.contains(field))
                            .toList()));
        }
        // It repeats every page's text and values.
        form.removeItem(COSName.XFA);
        if (form.containsKey(COSName.DR)) {
            COSDictionary defaults = new COSDictionary(Cos.dictionary(form, COSName.DR));
            List.of(COSName.XOBJECT, COSName.PATTERN, COSName.SHADING, COSName.EXT_G_STATE)
                    .forEach(defaults::removeItem);
            form.setItem(COSName.DR, defaults);
        }
    }

    /** A field that is on no page at all stays with the document, but not with an extract. */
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

    /** Tags carry text of their own, such as a figure's description. */
    private List<COSBase> survivingContent(COSDictionary element, @Nullable COSBase page) {
        List<COSBase> left = new ArrayList<>();
        for (COSBase kid : Cos.items(element, COSName.K)) {
            if (kid instanceof COSDictionary child ? tagSurvives(child, page) : !gone.contains(page)) {
                left.add(kid);
            }
        }
        return left;
    }

    private boolean tagSurvives(COSDictionary element, @Nullable COSBase parentsPage) {
        if (!visited.add(element)) {
            return !gone.contains(element);
        }
        COSBase page = element.containsKey(COSName.PG) ? element.getDictionaryObject(COSName.PG) : parentsPage;
        int before = Cos.items(element, COSName.K).size();
        List<COSBase> left = survivingContent(element, page);
        if (left.size() < before) {
            element.setItem(COSName.K, Cos.array(left));
            // It would still say what the lost part said.
            element.removeItem(COSName.ACTUAL_TEXT);
        }
        boolean stays = before == 0
                ? !gone.contains(page) && !gone.contains(element.getDictionaryObject(COSName.OBJ))
                : !left.isEmpty();
        if (!stays) {
            gone.add(element);
        }
        return stays;
    }
}
