package dev.riffle.model;

/** Which of the chosen pages are printed, how many share a sheet, and whether with their comments. */
public record PrintOptions(Subset subset, PerSheet perSheet, boolean withComments) {
    public static final PrintOptions PLAIN = new PrintOptions(Subset.ALL, PerSheet.ONE, true);

    public enum Subset {
        ALL,
        ODD,
        EVEN;

        public boolean has(int position) {
            return this == ALL || (Pages.numberAt(position) % 2 == 1) == (this == ODD);
        }
    }

    public enum PerSheet {
        ONE(1, 1),
        TWO(2, 1),
        FOUR(2, 2),
        SIX(3, 2),
        NINE(3, 3),
        SIXTEEN(4, 4),
        /** Two to a side, in the order that gives a booklet once the stack is folded. */
        BOOKLET(2, 1);

        // How many lie along the paper's longer side, and along its shorter.
        final int along;
        final int across;

        PerSheet(int along, int across) {
            this.along = along;
            this.across = across;
        }

        public int count() {
            return along * across;
        }
    }

    public Look look() {
        return withComments ? Look.PRINT : Look.PRINT_WITHOUT_COMMENTS;
    }
}
