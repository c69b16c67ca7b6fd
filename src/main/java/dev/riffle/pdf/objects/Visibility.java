package dev.riffle.pdf.objects;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** What shows while some of a file's layers are off. */
public final class Visibility {
    private static final int DEEPEST = 32;

    private final Set<COSBase> off = Cos.identitySet();

    Visibility(List<COSDictionary> off) {
        this.off.addAll(off);
    }

    /** For an annotation, an image or a form. */
    public boolean hides(COSDictionary holder) {
        return holder.getDictionaryObject(COSName.OC) instanceof COSDictionary layer && !shows(layer);
    }

    /** A layer, or a rule about several. */
    public boolean shows(COSDictionary layer) {
        if (layer.getDictionaryObject(COSName.VE) instanceof COSArray expression) {
            return holds(expression, 0);
        }
        List<Boolean> states = Cos.dictionaries(layer, COSName.OCGS).stream()
                .map(group -> !off.contains(group))
                .toList();
        return states.isEmpty()
                ? !off.contains(layer)
                : switch (layer.getNameAsString(COSName.P, "")) {
                    case "AllOn" -> !states.contains(false);
                    case "AnyOff" -> states.contains(false);
                    case "AllOff" -> !states.contains(true);
                    default -> states.contains(true);
                };
    }

    private boolean holds(COSBase term, int depth) {
        if (!(term instanceof COSArray expression) || expression.size() < 2 || depth > DEEPEST) {
            return !off.contains(term);
        }
        Stream<Boolean> parts = Cos.items(expression).stream().skip(1).map(part -> holds(part, depth + 1));
        return switch (Cos.keyOf(Cos.items(expression).get(0))) {
            case "Not" -> parts.noneMatch(holds -> holds);
            case "Or" -> parts.anyMatch(holds -> holds);
            default -> parts.allMatch(holds -> holds);
        };
    }
}
