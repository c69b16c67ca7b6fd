package dev.riffle.testing;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A form with a field of each kind. They lie in rows 40 points apart, in the order of {@link #NAMES}. */
public final class Forms {
    public static final List<String> NAMES = List.of(
            "name", "address", "code", "secret", "agree", "size", "size", "country", "days", "fees", "travel", "total",
            "tax", "name", "clear", "sign");

    private static final String MONEY = "/F<</S/JavaScript/JS(AFNumber_Format\\(2, 0, 0, 0, \"$\", true\\);)>>";
    private static final String OPTIONS = "/Opt[[(pl)(Poland)][(jp)(Japan)](Peru)]";

    private Forms() {}

    public static RawPdf everyKind(String formEntries, String pageEntries) {
        List<String> entries = List.of(
                "/Parent 5 0 R",
                "/FT/Tx/T(address)/Ff 4096",
                "/FT/Tx/T(code)/Ff 16777216/MaxLen 5",
                "/FT/Tx/T(secret)/Ff 8192",
                "/FT/Btn/T(agree)",
                "/Parent 6 0 R",
                "/Parent 6 0 R",
                "/FT/Ch/T(country)/Ff 131072" + OPTIONS,
                "/FT/Ch/T(days)/Ff 2097152" + OPTIONS,
                "/FT/Tx/T(fees)/AA<<" + MONEY + "/V<</S/JavaScript/JS(AFRange_Validate\\(true, 0, false, 0\\))>>>>",
                "/FT/Tx/T(travel)/AA<<" + MONEY + ">>",
                "/FT/Tx/T(total)/Ff 1/AA<<" + MONEY
                        + "/C<</S/JavaScript/JS(AFSimple_Calculate\\(\"SUM\", new Array\\(\"fees\", \"travel\"\\)\\);)>>>>",
                "/FT/Tx/T(tax)/Ff 1/V(99)/AA<</C<</S/JavaScript/JS(event.value = this.getField\\(\"total\"\\).value * 0.2;)>>>>",
                "/Parent 5 0 R",
                "/FT/Btn/T(clear)/Ff 65536/A<</S/ResetForm>>",
                "/FT/Sig/T(sign)");
        String widgets = references(IntStream.range(0, entries.size()));
        String fields = references(IntStream.range(0, entries.size())
                .filter(row -> !entries.get(row).startsWith("/Parent")));
        RawPdf pdf = RawPdf.withPages(
                        "/AcroForm<</DA(/Helv 0 Tf 0 g)/Fields[5 0 R 6 0 R " + fields + "]" + formEntries + ">>",
                        "/Annots[" + widgets + "]" + pageEntries)
                .object("<</FT/Tx/T(name)/V(Quillfeather)/DV(Nobody)/Kids[7 0 R 20 0 R]>>")
                .object("<</FT/Btn/T(size)/Ff 32768/Kids[12 0 R 13 0 R]>>");
        for (int row = 0; row < entries.size(); row++) {
            boolean box = NAMES.get(row).equals("agree") || NAMES.get(row).equals("size");
            pdf.object("<</Type/Annot/Subtype/Widget/F 4/P 4 0 R/Rect[100 %d %d %d]%s>>"
                    .formatted(760 - 40 * row, box ? 130 : 400, 790 - 40 * row, entries.get(row)));
        }
        return pdf;
    }

    private static String references(IntStream rows) {
        return rows.mapToObj(row -> (row + 7) + " 0 R").collect(Collectors.joining(" "));
    }
}
