package dev.riffle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a PDF from the text of its objects, for what no library would write. They count from 1, the catalog. */
public final class RawPdf {
    private final List<String> objects = new ArrayList<>();

    /** One line of text, whose first half is in a layer that is off. */
    public static RawPdf withHiddenWord() {
        return withPages(
                        "/OCProperties<</OCGs[6 0 R]/D<</OFF[6 0 R]>>>>",
                        "/Contents 5 0 R/Resources<</Font<</F 3 0 R>>/Properties<</A 6 0 R>>>>")
                .stream("", "BT /F 30 Tf 20 700 Td /OC /A BDC (hidden word ) Tj EMC (shown word) Tj ET")
                .object("<</Type/OCG/Name(Notes)>>");
    }

    @CanIgnoreReturnValue
    public RawPdf object(String text) {
        objects.add(text);
        return this;
    }

    @CanIgnoreReturnValue
    public RawPdf stream(String entries, String data) {
        return object("<<" + entries + "/Length " + data.length() + ">>\nstream\n" + data + "\nendstream");
    }

    public Path save(Path file, String version, String trailerEntries) throws IOException {
        StringBuilder pdf = new StringBuilder("%PDF-" + version + "\n");
        StringBuilder table = new StringBuilder("xref\n0 " + (objects.size() + 1) + "\n0000000000 65535 f \n");
        for (int at = 0; at < objects.size(); at++) {
            table.append(String.format(Locale.ROOT, "%010d 00000 n \n", pdf.length()));
            pdf.append(at + 1).append(" 0 obj\n").append(objects.get(at)).append("\nendobj\n");
        }
        String end = "trailer\n<</Size " + (objects.size() + 1) + "/Root 1 0 R" + trailerEntries + ">>\nstartxref\n"
                + pdf.length() + "\n%%EOF\n";
        return Files.writeString(file, pdf.append(table).append(end), ISO_8859_1);
    }

    /** A catalog, a page tree, and Helvetica as object 3 and as {@code /F}. The pages, of A4, follow from object 4 on. */
    public static RawPdf withPages(String catalogEntries, String... pageEntries) {
        String kids = IntStream.range(0, pageEntries.length)
                .mapToObj(at -> (at + 4) + " 0 R")
                .collect(Collectors.joining(" "));
        RawPdf pdf = new RawPdf()
                .object("<</Type/Catalog/Pages 2 0 R" + catalogEntries + ">>")
                .object("<</Type/Pages/Count " + pageEntries.length + "/Kids[" + kids
                        + "]/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>>>")
                .object("<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>");
        Arrays.stream(pageEntries).forEach(entries -> pdf.object("<</Type/Page/Parent 2 0 R" + entries + ">>"));
        return pdf;
    }

    @CanIgnoreReturnValue
    public Path save(Path file) throws IOException {
        return save(file, "1.7", "");
    }

    /** One page: its left half is blue in the layer Walls, which is on, and its right half red in Wiring, which is off. */
    public static RawPdf withLayers(String settings) {
        return withPages(
                        "/OCProperties<</OCGs[6 0 R 7 0 R]/D<</OFF[7 0 R]" + settings + ">>>>",
                        "/Contents 5 0 R/Resources<</Properties<</A 6 0 R/B 7 0 R>>>>")
                .stream("", "/OC /A BDC 0 0 1 rg 0 0 297 842 re f EMC /OC /B BDC 1 0 0 rg 298 0 297 842 re f EMC")
                .object("<</Type/OCG/Name(Walls)>>")
                .object("<</Type/OCG/Name(Wiring)>>");
    }
}
