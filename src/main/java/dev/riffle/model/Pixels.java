package dev.riffle.model;

/** An opaque picture, one ARGB value a pixel, row by row. The array is shared for speed, and nobody changes it. */
public final class Pixels {
    private final int width;
    private final int height;
    private final int[] argb;

    public Pixels(int width, int height, int[] argb) {
        if (argb.length != (long) width * height) {
            throw new IllegalArgumentException(argb.length + " pixels do not fill " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int[] argb() {
        return argb;
    }

    public Pixels crop(Rect part) {
        if (part.equals(new Rect(0, 0, width, height))) {
            return this;
        }
        int[] cut = new int[part.width() * part.height()];
        for (int y = 0; y < part.height(); y++) {
            System.arraycopy(argb, (part.y() + y) * width + part.x(), cut, y * part.width(), part.width());
        }
        return new Pixels(part.width(), part.height(), cut);
    }

    public int at(int x, int y) {
        return argb[y * width + x];
    }
}
