package dev.riffle.model;

/** What stands between the words of a page's raw text. Each gap says how the layout parts them. */
public final class Gap {
    public static final String SPACE = " ";

    /** Words that are written without a space: in Chinese or Japanese, or a drop capital and the rest of its word. */
    public static final char JOIN = '\u0003';

    /** A line ends, and its paragraph or cell goes on. */
    public static final String WRAP = "\r";

    /** The same within a word. It stands in the place of the hyphen. */
    public static final char HYPHEN = '\u0002';

    public static final String CELL = "\t";

    /** The end of a paragraph, or of a table's row. */
    public static final String LINE = "\r\n";

    /** The end of a column, a table, a heading, or any other text that stands apart. */
    public static final String BLOCK = "\r\n\f";

    private Gap() {}

    public static boolean has(int character) {
        return character <= ' ' && (character == ' ' || character == JOIN || endsLine(character));
    }

    /** Whether what follows this character is in another line or cell. */
    public static boolean endsLine(int character) {
        return character == '\r' || character == '\n' || character == '\t' || character == '\f' || character == HYPHEN;
    }

    /** Scripts that are written without spaces, where a line may break inside a word. Korean has spaces. */
    public static boolean isUnspaced(int character) {
        return (character >= '\u0E00' && character <= '\u0EFF')
                || (character >= '\u2E80' && character <= '\u9FFF')
                || (character >= '\uFF00' && character <= '\uFF9F');
    }
}
