package dev.riffle.document.print;

import java.util.Locale;
import java.util.Set;
import javax.print.attribute.standard.MediaSizeName;

/** The paper that can be asked for. */
public enum Paper {
    A4("A4"),
    A3("A3"),
    A5("A5"),
    LETTER("Letter"),
    LEGAL("Legal"),
    TABLOID("Tabloid");

    private static final Set<String> LETTER_COUNTRIES = Set.of("US", "CA", "MX", "PH", "CL", "CO", "VE");

    private final String title;

    Paper(String title) {
        this.title = title;
    }

    public static Paper usualHere() {
        return LETTER_COUNTRIES.contains(
                        Locale.getDefault(Locale.Category.FORMAT).getCountry())
                ? LETTER
                : A4;
    }

    MediaSizeName media() {
        return switch (this) {
            case A4 -> MediaSizeName.ISO_A4;
            case A3 -> MediaSizeName.ISO_A3;
            case A5 -> MediaSizeName.ISO_A5;
            case LETTER -> MediaSizeName.NA_LETTER;
            case LEGAL -> MediaSizeName.NA_LEGAL;
            case TABLOID -> MediaSizeName.TABLOID;
        };
    }

    @Override
    public String toString() {
        return title;
    }
}
