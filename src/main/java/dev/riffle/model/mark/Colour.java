package dev.riffle.model.mark;

import java.util.Optional;
import java.util.stream.Stream;

/** The colours on offer. Each is pale where text lies on it, and strong where it is the ink. */
public enum Colour {
    YELLOW("Yellow", 0xFFEB5C, 0xE69500),
    GREEN("Green", 0x9CEB8F, 0x1A8A3A),
    BLUE("Blue", 0x9AD4FF, 0x1656CC),
    RED("Red", 0xFFA8B8, 0xD81E2B),
    PURPLE("Purple", 0xD5B5FF, 0x7B35C9),
    BLACK("Black", 0xD0D0D0, 0x000000);

    public final String title;
    private final int pale;
    private final int strong;

    Colour(String title, int pale, int strong) {
        this.title = title;
        this.pale = pale;
        this.strong = strong;
    }

    /** As 0xRRGGBB. */
    public int of(MarkKind kind) {
        return kind.isPale() ? pale : strong;
    }

    public static Optional<Colour> giving(int rgb, MarkKind kind) {
        return Stream.of(values()).filter(colour -> colour.of(kind) == rgb).findAny();
    }
}
