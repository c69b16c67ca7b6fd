package dev.riffle.model.layout;

import dev.riffle.model.geometry.PageSize;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How large pages are shown. A factor of 1 is actual size, at 96 layout pixels an inch. */
public sealed interface Zoom {
    double SMALLEST = 0.1;
    double LARGEST = 64;
    double LAYOUT_PIXELS_PER_POINT = 96 / PageSize.POINTS_PER_INCH;

    /** The factor for a page, given the room for it in layout pixels. */
    double factor(PageSize page, double width, double height);

    /** Each page fits by itself, so one drawing in a bundle of letters neither sticks out nor shrinks the rest. */
    enum Fit implements Zoom {
        WIDTH,
        PAGE;

        @Override
        public double factor(PageSize page, double width, double height) {
            double fitting = page.scaleToFit(width, this == PAGE ? height : Double.POSITIVE_INFINITY);
            return Math.min(LARGEST, fitting / LAYOUT_PIXELS_PER_POINT);
        }
    }

    /** The same factor for every page, brought within the limits. */
    record Fixed(double factor) implements Zoom {
        private static final List<Double> STEPS = List.of(
                0.1, 0.15, 0.25, 0.33, 0.5, 0.67, 0.8, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0,
                24.0, 32.0, 48.0, 64.0);

        /** A step smaller than this would look like nothing happened. */
        private static final double NOTICEABLE = 1.03;

        private static final Pattern TYPED = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)\\s*(?:%|([xX×]))?");

        public Fixed {
            factor = Math.max(SMALLEST, Math.min(factor, LARGEST));
        }

        /** Reads "150", "87,5 %" or "2x". One beyond the limits gives the nearest. */
        public static Optional<Fixed> parse(String typed) {
            Matcher number = TYPED.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC)
                    .strip()
                    .replaceAll("[,.' ](?=\\d{3}\\b)", "")
                    .replace(',', '.'));
            return number.matches()
                    ? Optional.of(new Fixed(Double.parseDouble(number.group(1)) / (number.group(2) == null ? 100 : 1)))
                    : Optional.empty();
        }

        public Fixed larger() {
            return new Fixed(STEPS.stream()
                    .filter(step -> step > factor * NOTICEABLE)
                    .findFirst()
                    .orElse(LARGEST));
        }

        public Fixed smaller() {
            return new Fixed(
                    STEPS.stream().filter(step -> step < factor / NOTICEABLE).reduce(SMALLEST, Math::max));
        }

        @Override
        public double factor(PageSize page, double width, double height) {
            return factor;
        }
    }
}
