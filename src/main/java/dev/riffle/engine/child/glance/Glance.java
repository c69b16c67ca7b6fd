package dev.riffle.engine.child.glance;

import static java.util.Objects.requireNonNull;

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
 * @param layout the name of the layout that it asks for, which is empty if it is not known
 */
public record Glance(boolean userUnits, boolean hints, boolean metadata, String layout) {
    private static final String UNIT = "/UserUnit";
    private static final String KIDS = "/Kids";

    public static Glance at(String path) {
        try (ObjectIndex objects = new ObjectIndex(path)) {
            Map<?, ?> catalog = objects.catalog();
            Deque<Object> ahead = new ArrayDeque<>(List.of(requireNonNull(catalog.get("/Pages"))));
            Set<Integer> nodes = new HashSet<>();
            int firstPage = -1;
            boolean units = false;
            while (!ahead.isEmpty()) {
                Syntax.Reference next = (Syntax.Reference) ahead.pop();
                ObjectIndex.Text text = objects.textOf(next);
                Map<?, ?> node = text.syntax().mentions(text.end(), UNIT, KIDS)
                        ? (Map<?, ?>) text.syntax().value()
                        : Map.of();
                units |= node.containsKey(UNIT)
                        && !String.valueOf(node.get(UNIT)).matches("1(\\.0*)?");
                if (!(objects.resolve(node.get(KIDS)) instanceof List<?> kids)) {
                    firstPage = firstPage < 0 ? next.number() : firstPage;
                } else if (nodes.add(next.number())) {
                    for (int at = kids.size() - 1; at >= 0; at--) {
                        ahead.push(kids.get(at));
                    }
                }
            }
            return new Glance(
                    units,
                    catalog.containsKey("/Collection") || opensElsewhere(objects, catalog, firstPage),
                    catalog.containsKey("/Metadata"),
                    objects.resolve(catalog.get("/PageLayout")) instanceof String name ? name.substring(1) : "");
        } catch (IOException | RuntimeException | StackOverflowError puzzling) {
            return new Glance(true, true, true, "");
        }
    }

    private static boolean opensElsewhere(ObjectIndex objects, Map<?, ?> catalog, int firstPage) throws IOException {
        Object opening = objects.resolve(catalog.get("/OpenAction"));
        if (opening instanceof Map<?, ?> action) {
            opening = objects.resolve(action.get("/D"));
        }
        return opening != null
                && !(opening instanceof List<?> place
                        && !place.isEmpty()
                        && (place.get(0) instanceof Syntax.Reference page
                                ? page.number() == firstPage
                                : place.get(0).equals(0L)));
    }
}
