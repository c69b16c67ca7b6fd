package dev.riffle.model;

import dev.riffle.model.geometry.PageSize;

/** How large a page's image is. The constructors throw {@link IllegalArgumentException}, naming an impossible size. */
public sealed interface ImageSize {
    /** JPEG's own limit, which few programs pass for any format. */
    int LARGEST_SIDE = 65_500;

    double pixelsPerPoint(PageSize page);

    record LongerSide(int pixels) implements ImageSize {
        public LongerSide {
            if (pixels < 1 || pixels > LARGEST_SIDE) {
                throw new IllegalArgumentException(
                        "a size of " + pixels + " pixels is not between 1 and " + LARGEST_SIDE);
            }
        }

        @Override
        public double pixelsPerPoint(PageSize page) {
            return page.scaleToFit(pixels, pixels);
        }
    }

    record Dpi(double dotsPerInch) implements ImageSize {
        private static final int FINEST = 9600;

        public Dpi {
            if (!(dotsPerInch >= 1 && dotsPerInch <= FINEST)) {
                throw new IllegalArgumentException(
                        String.valueOf(dotsPerInch).replaceFirst("\\.0$", "") + " dpi is not between 1 and " + FINEST);
            }
        }

        @Override
        public double pixelsPerPoint(PageSize page) {
            return dotsPerInch / PageSize.POINTS_PER_INCH;
        }
    }
}
