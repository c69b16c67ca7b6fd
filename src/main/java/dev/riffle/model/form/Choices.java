package dev.riffle.model.form;

import dev.riffle.model.FieldProperties;
import java.util.List;
import java.util.stream.Stream;

/** Finds the options that a list or a combo box holds. */
public final class Choices {
    /** The height of a row of a list, in font sizes. */
    public static final double ROW_HEIGHT = 1.15;

    private Choices() {}

    /** The listed indexes count only while they agree with the items, since many programs leave them out of date. */
    public static List<Integer> indexesOf(
            List<FieldProperties.Option> options, List<String> items, List<Integer> listed) {
        List<String> values =
                options.stream().map(FieldProperties.Option::value).toList();
        boolean agree = listed.size() == items.size()
                && listed.stream().allMatch(at -> at >= 0 && at < values.size() && items.contains(values.get(at)));
        return (agree ? listed.stream() : items.stream().map(values::indexOf).filter(at -> at >= 0))
                .sorted()
                .toList();
    }

    /** An item that is not among the options is its own label. */
    public static List<String> labelsOf(
            List<FieldProperties.Option> options, List<String> items, List<Integer> listed) {
        List<FieldProperties.Option> chosen =
                indexesOf(options, items, listed).stream().map(options::get).toList();
        return Stream.concat(
                        chosen.stream().map(FieldProperties.Option::label),
                        items.stream()
                                .filter(item -> chosen.stream()
                                        .noneMatch(option -> option.value().equals(item))))
                .toList();
    }

    /** The first option that a list of so many rows shows. Its first chosen one is always in view. */
    public static int firstInView(int topIndex, int rows, List<Integer> chosen) {
        int wanted = chosen.isEmpty() ? topIndex : chosen.get(0);
        return wanted >= topIndex && wanted < topIndex + rows ? topIndex : wanted;
    }
}
