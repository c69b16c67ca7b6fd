package dev.riffle.pdf.write;

import dev.riffle.model.LayerChoice;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Layers;
import dev.riffle.pdf.objects.ResourceTrimmer;
import dev.riffle.pdf.objects.Visibility;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.apache.pdfbox.pdfwriter.ContentStreamWriter;

/**
 * Takes out of a file's content what its layers hide, and makes the rest plain content. A printer may know nothing of
 * layers, and whoever gets a printed file must not be able to switch one on.
 */
final class HiddenContent {

    private static final Set<String> PATH = Set.of("m", "l", "c", "v", "y", "h", "re", "W", "W*");
    private static final Set<String> ENDS_PATH = Set.of("S", "s", "f", "F", "f*", "B", "B*", "b", "b*", "n");
    private static final Set<String> SHOWS = Set.of("Tj", "TJ", "Do", "sh", "BI");

    private static final Set<String> STARTS_A_LINE = Set.of("BT", "Td", "TD", "Tm", "T*", "'", "\"");
    private static final Set<String> SHOWS_TEXT = Set.of("Tj", "TJ", "'", "\"");

    private final boolean any;
    private final Visibility visibility;
    private final Set<COSStream> done = Cos.identitySet();

    HiddenContent(COSDictionary catalog, LayerChoice choice) {
        any = catalog.containsKey(COSName.OCPROPERTIES);
        visibility = new Layers(catalog).visibility(choice, true);
    }

    boolean hides(COSDictionary annotation) {
        return visibility.hides(annotation);
    }

    /** Changes the form, and those that it uses. */
    void removeFrom(COSStream form) throws IOException {
        if (any) {
            removeFrom(form, new COSDictionary());
            COSDictionary page = new COSDictionary();
            page.setItem(COSName.CONTENTS, form);
            page.setItem(COSName.RESOURCES, form.getItem(COSName.RESOURCES));
            new ResourceTrimmer().trimPage(page);
            form.setItem(COSName.RESOURCES, page.getItem(COSName.RESOURCES));
        }
    }

    private void removeFrom(COSStream form, COSDictionary inherited) throws IOException {
        if (!done.add(form)) {
            return;
        }
        COSDictionary resources =
                form.containsKey(COSName.RESOURCES) ? Cos.dictionary(form, COSName.RESOURCES) : inherited;
        List<Object> kept = new ArrayList<>();
        List<Object> pending = new ArrayList<>();
        Deque<Boolean> hiding = new ArrayDeque<>(List.of(false));
        boolean lineHasGap = false;
        for (Object token : new PDFStreamParser(Cos.readable(form)).parse()) {
            pending.add(token);
            if (!(token instanceof Operator operator) || (hiding.element() && PATH.contains(operator.getName()))) {
                continue;
            }
            String name = operator.getName();
            boolean hidden = hiding.element();
            if (name.equals("BMC") || name.equals("BDC")) {
                hiding.push(hidden
                        || (pending.size() == 3
                                && COSName.OC.equals(pending.get(0))
                                && !visibility.shows(named(pending.get(1), resources, COSName.PROPERTIES))));
                if (hidden || COSName.OC.equals(pending.get(0))) {
                    pending = new ArrayList<>(List.of(COSName.getPDFName("Span"), Operator.getOperator("BMC")));
                }
            } else if (name.equals("EMC") && hiding.size() > 1) {
                hiding.pop();
            } else if (name.equals("Do")
                    && named(pending.get(0), resources, COSName.XOBJECT) instanceof COSStream used) {
                hidden |= visibility.hides(used);
                if (!hidden) {
                    used.removeItem(COSName.OC);
                    if (COSName.FORM.equals(used.getCOSName(COSName.SUBTYPE))) {
                        removeFrom(used, resources);
                    }
                }
            }
            lineHasGap &= !STARTS_A_LINE.contains(name);
            if (lineHasGap && !hidden && SHOWS_TEXT.contains(name)) {
                // The job then goes as pictures.
                throw new IOException("text would move if the hidden text before it were taken out");
            }
            lineHasGap |= hidden && SHOWS_TEXT.contains(name);
            kept.addAll(hidden ? withoutInk(pending, name) : pending);
            pending.clear();
        }
        form.removeItem(COSName.DECODE_PARMS);
        try (OutputStream out = form.createOutputStream(COSName.FLATE_DECODE)) {
            new ContentStreamWriter(out).writeTokens(kept);
        }
    }

    /** Hidden content still clips, and still changes the graphics state. */
    private static List<Object> withoutInk(List<Object> tokens, String last) {
        if (ENDS_PATH.contains(last)) {
            boolean clips = tokens.stream()
                    .anyMatch(token ->
                            token instanceof Operator each && each.getName().startsWith("W"));
            tokens.set(tokens.size() - 1, Operator.getOperator("n"));
            return clips ? tokens : List.of();
        }
        if (last.equals("\"") && tokens.size() == 4) {
            return List.of(
                    tokens.get(0),
                    Operator.getOperator("Tw"),
                    tokens.get(1),
                    Operator.getOperator("Tc"),
                    Operator.getOperator("T*"));
        }
        return last.equals("'") || last.equals("\"")
                ? List.of(Operator.getOperator("T*"))
                : SHOWS.contains(last) ? List.of() : tokens;
    }

    private static COSDictionary named(Object operand, COSDictionary resources, COSName kind) {
        return operand instanceof COSName name
                ? Cos.dictionary(Cos.dictionary(resources, kind), name)
                : new COSDictionary();
    }
}
