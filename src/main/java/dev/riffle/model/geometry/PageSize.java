package dev.riffle.model.geometry;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A page as it is displayed, cropped and turned as its file says, in points. */
public record PageSize(double widthPoints, double heightPoints) {
    public static final double POINTS_PER_INCH = 72;
    public static final PageSize LETTER = new PageSize(612, 792);

    private static final double LARGEST_POINTS = 1e9;

    public PageSize {
        if (!isPossible(widthPoints, heightPoints)) {
            throw new IllegalArgumentException("A page cannot be " + widthPoints + " by " + heightPoints + " points");
        }
    }

    public static boolean isPossible(double widthPoints, double heightPoints) {
        return widthPoints > 0 && heightPoints > 0 && widthPoints < LARGEST_POINTS && heightPoints < LARGEST_POINTS;
    }

    /** Unchanged if the result would be an impossible size. */
    public PageSize scaled(double factor) {
        return isPossible(widthPoints * factor, heightPoints * factor)
                ? new PageSize(widthPoints * factor, heightPoints * factor)
                : this;
    }

    public PageSize cropped(Area crop) {
        return crop.isWhole() ? this : new PageSize(widthPoints * crop.width(), heightPoints * crop.height());
    }

    /** "210 × 297 mm (8.27 × 11.69 in)". */
    public String describe() {
        double width = widthPoints / POINTS_PER_INCH;
        double height = heightPoints / POINTS_PER_INCH;
        return String.format(
                Locale.ENGLISH, "%.0f × %.0f mm (%.2f × %.2f in)", width * 25.4, height * 25.4, width, height);
    }

    /** The largest scale, in pixels per point, at which the page fits a box. */
    public double scaleToFit(double width, double height) {
        return Math.min(width / widthPoints, height / heightPoints);
    }

    // Written out for a quick start, as in PageId.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PageSize size && widthPoints == size.widthPoints && heightPoints == size.heightPoints;
    }

    @Override
    public int hashCode() {
        return 31 * Double.hashCode(widthPoints) + Double.hashCode(heightPoints);
    }
}
