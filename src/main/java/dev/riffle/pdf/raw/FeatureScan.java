package dev.riffle.pdf.raw;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.PdfException;
import dev.riffle.pdfium.PdfDocument;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a file may have that PDFium does not report.
 *
 * @param userUnits whether a page may be measured in other units than points
 * @param hints whether it may be a portfolio, or ask to open elsewhere than on its first page
 * @param metadata whether it may have XMP
 * @param layers whether it may have optional content
 * @param numbering whether it may have stamps or an index that Riffle made
 * @param layout the name of the layout that it asks for, which is empty if it is not known
 */
public record FeatureScan(
        boolean userUnits, boolean hints, boolean metadata, boolean layers, boolean numbering, String layout) {
    /** Opens the file in PDFium, with an update behind it. */
    public interface Opener {
        PdfDocument open(byte[] update) throws PdfException;
    }

    private static final String UNIT = "/UserUnit";
    private static final String KIDS = "/Kids";
    private static final int DEEPEST = 64;

    /** Looking through this many bytes takes as long as finding one page and reading it. */
    private static final int SCANNED_BYTES_PER_PAGE = 8192;

    public static FeatureScan at(String path, int pageCount, Opener opener) {
        try (ObjectIndex objects = new ObjectIndex(path, opener)) {
            Map<?, ?> catalog = objects.catalog();
            return new FeatureScan(
                    hasUnits(objects, catalog, pageCount),
                    catalog.containsKey("/Collection") || opensElsewhere(objects, catalog),
                    catalog.containsKey("/Metadata"),
                    catalog.containsKey("/OCProperties"),
                    catalog.containsKey("/RFL_Numbering"),
                    objects.resolve(catalog.get("/PageLayout")) instanceof String name ? name.substring(1) : "");
        } catch (IOException | RuntimeException | StackOverflowError puzzling) {
            return new FeatureScan(true, true, true, true, true, "");
        }
    }

    private static boolean hasUnits(ObjectIndex objects, Map<?, ?> catalog, int pageCount) throws IOException {
        Object root = requireNonNull(catalog.get("/Pages"));
        if (objects.surelyLacks(UNIT, (long) pageCount * SCANNED_BYTES_PER_PAGE)) {
            return false;
        }
        Deque<Object> ahead = new ArrayDeque<>(List.of(root));
        for (Set<Integer> nodes = new HashSet<>(); !ahead.isEmpty(); ) {
            Syntax.Reference next = (Syntax.Reference) ahead.pop();
            ObjectIndex.Text text = objects.textOf(next);
            Map<?, ?> node = text.syntax().mentions(text.end(), UNIT, KIDS)
                    ? (Map<?, ?>) text.syntax().value()
                    : Map.of();
            if (node.containsKey(UNIT) && !String.valueOf(node.get(UNIT)).matches("1(\\.0*)?")) {
                return true;
            }
            if (objects.resolve(node.get(KIDS)) instanceof List<?> kids && nodes.add(next.number())) {
                ahead.addAll(kids);
            }
        }
        return false;
    }

    private static boolean isFirstPage(ObjectIndex objects, Map<?, ?> catalog, Object page) throws IOException {
        Object first = catalog.get("/Pages");
        for (int depth = 0;
                depth < DEEPEST
                        && objects.resolve(first) instanceof Map<?, ?> node
                        && objects.resolve(node.get(KIDS)) instanceof List<?> kids;
                depth++) {
            first = kids.get(0);
        }
        if (page instanceof Syntax.Reference one && first instanceof Syntax.Reference other) {
            return one.number() == other.number();
        }
        return page.equals(0L);
    }

    private static boolean opensElsewhere(ObjectIndex objects, Map<?, ?> catalog) throws IOException {
        Object opening = objects.resolve(catalog.get("/OpenAction"));
        if (opening instanceof Map<?, ?> action) {
            opening = objects.resolve(action.get("/D"));
        }
        return opening != null
                && !(opening instanceof List<?> place
                        && !place.isEmpty()
                        && isFirstPage(objects, catalog, place.get(0)));
    }
}
