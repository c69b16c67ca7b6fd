package dev.riffle.pdf.marks;

import dev.riffle.model.form.Numbers;
import java.awt.Font;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * What a default appearance string says.
 *
 * @param size 0 for whatever fits
 * @param colour grey, RGB or CMYK
 */
public record TextStyle(String font, double size, List<Double> colour) {
    private static final String NUMBER = "(?:(?:\\d++(?:\\.\\d*+)?|\\.\\d++)\\s+)";
    private static final Pattern FONT = Pattern.compile("/(\\S+)\\s+(\\d{1,3}(?:\\.\\d*)?)\\s+Tf");
    private static final Pattern COLOUR =
            Pattern.compile("(" + NUMBER + "{4}(?=k)|" + NUMBER + "{3}(?=rg)|" + NUMBER + "(?=g))");

    /** Of a text box, or of a field with all that it inherits. */
    public static TextStyle of(COSDictionary holder) {
        String text = holder.getString(COSName.DA, "");
        Matcher font = FONT.matcher(text);
        Matcher colour = COLOUR.matcher(text);
        boolean named = font.find();
        return new TextStyle(
                named ? font.group(1) : "Helv",
                named ? Double.parseDouble(font.group(2)) : 0,
                colour.find()
                        ? Stream.of(colour.group(1).strip().split("\\s+", -1))
                                .map(Double::valueOf)
                                .toList()
                        : List.of(0.0));
    }

    /** 0 for left, 1 for centred and 2 for right. */
    public static int alignmentOf(COSDictionary holder) {
        return Math.max(0, Math.min(holder.getInt(COSName.Q, 0), 2));
    }

    public double[] components() {
        return colour.stream().mapToDouble(Double::doubleValue).toArray();
    }

    Font fontOr(double usualSize) {
        return Lettering.font(font, size > 0 ? size : usualSize);
    }

    /** The string for the same font in another colour. */
    public String inColour(List<Double> other) {
        return String.format(Locale.ROOT, "/%s %s Tf ", font, Numbers.stored(BigDecimal.valueOf(size)))
                + other.stream()
                        .map(part -> String.format(Locale.ROOT, "%.3f ", part))
                        .collect(Collectors.joining())
                + (other.size() == 1 ? "g" : other.size() == 3 ? "rg" : "k");
    }
}
