package dev.riffle.model;

/** How much of their pictures a smaller copy keeps, from the most to the least. */
public enum Quality {
    /** No picture is changed. */
    LOSSLESS(0, 0, 0),
    FINE(200, 0.75f, 400),
    USUAL(150, 0.6f, 300),
    SMALL(120, 0.5f, 300),
    /** Any less, and small print could no longer be read. */
    SMALLEST(100, 0.4f, 200);

    public final int dotsPerInch;

    /** From 0 to 1. */
    public final float ofJpeg;

    public final int dotsPerInchInBlackAndWhite;

    Quality(int dotsPerInch, float ofJpeg, int dotsPerInchInBlackAndWhite) {
        this.dotsPerInch = dotsPerInch;
        this.ofJpeg = ofJpeg;
        this.dotsPerInchInBlackAndWhite = dotsPerInchInBlackAndWhite;
    }
}
