package dev.riffle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds a form of one page, whose fields lie in rows 30 points apart. */
public final class ScriptedForm {
    private final List<String> fields = new ArrayList<>();
    private final List<Integer> calculated = new ArrayList<>();
    private String functions = "";
    private String formEntries = "";

    /** The entry of /AA for an event. */
    public static String on(String event, String script) {
        return "/" + event + "<</S/JavaScript/JS<" + HexFormat.of().formatHex(script.getBytes(ISO_8859_1)) + ">>>";
    }

    @CanIgnoreReturnValue
    public ScriptedForm field(String name, String entries, String... actions) {
        fields.add("/T(" + name + ")" + (entries.contains("/FT") ? "" : "/FT/Tx")
                + (entries.contains("/F ") ? "" : "/F 4") + entries + "/AA<<" + String.join("", actions) + ">>");
        return this;
    }

    @CanIgnoreReturnValue
    public ScriptedForm total(String name, String value, String script, String... otherActions) {
        calculated.add(fields.size());
        return field(name, "/Ff 1/V(" + value + ")", on("C", script), String.join("", otherActions));
    }

    @CanIgnoreReturnValue
    public ScriptedForm button(String name, String script) {
        return field(name, "/FT/Btn/Ff 65536/MK<</CA(" + name + ")>>" + on("A", script));
    }

    public ScriptedForm withFunctions(String script) {
        functions = "/Names<</JavaScript<</Names[(all)" + on("", script).substring(1) + "]>>>>";
        return this;
    }

    public ScriptedForm withFormEntries(String entries) {
        formEntries = entries;
        return this;
    }

    /** The height of the middle of a row, in points from the foot of the page. */
    public static int middleOf(int row) {
        return 770 - 30 * row;
    }

    @CanIgnoreReturnValue
    public Path save(Path file) throws IOException {
        String all = references(IntStream.range(0, fields.size()).boxed().toList());
        RawPdf pdf = RawPdf.withPages(
                "/AcroForm<</DA(/Helv 11 Tf 0 g)/Fields[" + all + "]/CO[" + references(calculated) + "]" + formEntries
                        + ">>" + functions,
                "/Annots[" + all + "]");
        for (int row = 0; row < fields.size(); row++) {
            pdf.object("<</Type/Annot/Subtype/Widget/P 4 0 R/Rect[100 %d 300 %d]%s>>"
                    .formatted(middleOf(row) - 13, middleOf(row) + 13, fields.get(row)));
        }
        return pdf.save(file);
    }

    private static String references(List<Integer> rows) {
        return rows.stream().map(row -> (row + 5) + " 0 R").collect(Collectors.joining(" "));
    }
}
