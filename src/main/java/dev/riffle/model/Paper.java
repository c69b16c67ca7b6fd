package dev.riffle.model;

import dev.riffle.model.geometry.PageSize;
import java.util.Locale;
import java.util.Set;

/** The paper that can be asked for. Its title is also its name to CUPS. */
public enum Paper {
    A4("A4", 595.28, 841.89),
    A3("A3", 841.89, 1190.55),
    A5("A5", 419.53, 595.28),
    LETTER("Letter", 612, 792),
    LEGAL("Legal", 612, 1008),
    TABLOID("Tabloid", 792, 1224);

    private static final Set<String> LETTER_COUNTRIES = Set.of("US", "CA", "MX", "PH", "CL", "CO", "VE");

    private final String title;
    private final double widthPoints;
    private final double heightPoints;

    Paper(String title, double widthPoints, double heightPoints) {
        this.title = title;
        this.widthPoints = widthPoints;
        this.heightPoints = heightPoints;
    }

    public static Paper usualHere() {
        return LETTER_COUNTRIES.contains(
                        Locale.getDefault(Locale.Category.FORMAT).getCountry())
                ? LETTER
                : A4;
    }

    public PageSize size() {
        return new PageSize(widthPoints, heightPoints);
    }

    @Override
    public String toString() {
        return title;
    }
}
