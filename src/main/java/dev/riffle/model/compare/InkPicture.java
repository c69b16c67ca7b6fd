package dev.riffle.model.compare;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.GreyPixels;
import dev.riffle.model.Look;
import dev.riffle.model.Pixels;

/** How much ink each pixel of a picture has, from 0 for its paper to 255. */
final class InkPicture {
    /** Any less is the grain of the paper. */
    static final int FAINT = 24;

    /** A line that falls between two rows of pixels gives each only half of its ink. */
    private static final double MOST_SPREAD = 2.5;

    /** Two tints that differ by more are not the same, even in two scans. */
    private static final int OTHER_TINT = 48;

    /** What the paper of a scan varies by. */
    private static final int GRAIN = 16;

    private static final int DARKEST_PAPER = 110;
    private static final int STRONG = 80;
    private static final int DARK_PAPER = 0x22;

    final int width;
    final int height;
    private final byte[] amounts;

    InkPicture(int width, int height, byte[] amounts) {
        this.width = width;
        this.height = height;
        this.amounts = amounts;
    }

    /** It takes over the picture's bytes.  */
    static InkPicture of(GreyPixels picture) {
        byte[] amounts = picture.bytes();
        for (int at = 0; at < amounts.length; at++) {
            amounts[at] = (byte) ~amounts[at];
        }
        return new InkPicture(picture.width(), picture.height(), amounts);
    }

    /** By the channel that differs most from the paper, so that a yellow line counts as much as a black one. */
    static InkPicture of(Pixels picture, Look look) {
        int[] argb = picture.argb();
        byte[] amounts = new byte[argb.length];
        boolean dark = look == Look.DARK;
        for (int at = 0; at < argb.length; at++) {
            int red = argb[at] >> 16 & 255;
            int green = argb[at] >> 8 & 255;
            int blue = argb[at] & 255;
            int ink = dark
                    ? Math.max(red, Math.max(green, blue)) - DARK_PAPER
                    : 255 - Math.min(red, Math.min(green, blue));
            amounts[at] = (byte) Math.max(0, ink);
        }
        return new InkPicture(picture.width(), picture.height(), amounts);
    }

    /** The grey of the paper of a page with this look. */
    static int paperOf(Look look) {
        return look == Look.DARK ? DARK_PAPER : 255;
    }

    /** The ink that the bare paper of a scan seems to have, with its grain. Most of the picture must be paper. */
    int tintOfPaper() {
        int usual = amountAt(0.3);
        return usual == 0 || usual > DARKEST_PAPER ? 0 : usual + GRAIN;
    }

    /** Makes paper of what has this much ink. It changes its own pixels. */
    @CanIgnoreReturnValue
    InkPicture less(int tint) {
        for (int at = 0; tint > 0 && at < amounts.length; at++) {
            amounts[at] = (byte) Math.max(0, ((amounts[at] & 255) - tint) * 255 / (255 - tint));
        }
        return this;
    }

    /** There is none outside the picture. */
    int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : amounts[y * width + x] & 255;
    }

    /** Between the middles of pixels, which are at whole numbers. */
    double between(double x, double y) {
        int left = (int) (x + 1) - 1;
        int top = (int) (y + 1) - 1;
        if (left < 0 || top < 0 || left + 1 >= width || top + 1 >= height) {
            return 0;
        }
        int at = top * width + left;
        double above = (amounts[at] & 255) + (x - left) * ((amounts[at + 1] & 255) - (amounts[at] & 255));
        double below = (amounts[at + width] & 255)
                + (x - left) * ((amounts[at + width + 1] & 255) - (amounts[at + width] & 255));
        return above + (y - top) * (below - above);
    }

    /** The first pixel of a row, from a column on, that has more than faint ink. It is the width if there is none. */
    int nextInked(int from, int y) {
        int at = y * width + from;
        for (int end = (y + 1) * width; at < end && (amounts[at] & 255) <= FAINT; ) {
            at++;
        }
        return at - y * width;
    }

    boolean hasAllAround(int x, int y, int reach) {
        return x >= reach && y >= reach && x + reach < width && y + reach < height;
    }

    /** Whether the ink of one of its pixels is also in another picture, within reach of a pixel there. */
    boolean isAlsoIn(InkPicture other, int x, int y, int otherX, int otherY, int reach) {
        int own = at(x, y);
        if (own - other.at(otherX, otherY) <= FAINT) {
            return true;
        }
        int most = 0;
        int least = own;
        for (int down = -reach; down <= reach; down++) {
            for (int across = -reach; across <= reach; across++) {
                most = Math.max(most, other.at(otherX + across, otherY + down));
                least = Math.min(least, at(x + across, y + down));
            }
        }
        return own <= MOST_SPREAD * most + FAINT && least - most <= OTHER_TINT;
    }

    /** At half the size. Sparse ink is made stronger, or thin lines would fade away. */
    InkPicture halved() {
        int gain = amountAt(0.9) > STRONG ? 8 : 11;
        InkPicture half = new InkPicture(width / 2, height / 2, new byte[width / 2 * (height / 2)]);
        for (int y = 0, to = 0; y < half.height; y++) {
            for (int from = 2 * y * width, end = to + half.width; to < end; to++, from += 2) {
                int sum = (amounts[from] & 255)
                        + (amounts[from + 1] & 255)
                        + (amounts[from + width] & 255)
                        + (amounts[from + width + 1] & 255);
                half.amounts[to] = (byte) Math.min(255, (sum * gain) >> 5);
            }
        }
        return half;
    }

    boolean isStrongAt(int x, int y) {
        return at(x, y) > STRONG;
    }

    boolean hasStrongInkNear(int x, int y, int reach) {
        for (int down = -reach; down <= reach; down++) {
            for (int across = -reach; across <= reach; across++) {
                if (isStrongAt(x + across, y + down)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The amount of ink that this share of its pixels stays below. */
    private int amountAt(double share) {
        GreyPixels all = new GreyPixels(width, height, amounts);
        return all.shadesIn(all.bounds()).at(share);
    }
}
