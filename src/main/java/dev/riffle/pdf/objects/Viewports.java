package dev.riffle.pdf.objects;

import dev.riffle.model.measure.Scale;
import dev.riffle.protocol.ReadScales;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The scales of a page: its viewports with a rectilinear measure, as CAD programs write them. */
public final class Viewports {
    private Viewports() {}

    public static List<Scale.Region> of(COSDictionary page) {
        PageFrame frame = new PageFrame(page);
        return Cos.dictionaries(page, COSName.getPDFName("VP")).stream()
                .flatMap(viewport -> scaleOf(Cos.dictionary(viewport, COSName.getPDFName("Measure")), frame.unit())
                        .map(scale -> new Scale.Region(
                                frame.toShown(Cos.rectangle(viewport.getDictionaryObject(COSName.BBOX))), scale))
                        .stream())
                .limit(ReadScales.MOST)
                .toList();
    }

    /** Empty for a map's projection, and for a graph, whose axes have scales of their own. */
    private static Optional<Scale> scaleOf(COSDictionary measure, double pointsPerUnit) {
        Optional<COSDictionary> across = first(measure, "X");
        Optional<COSDictionary> distance = first(measure, "D");
        double factor = across.map(Viewports::factorOf).orElse(0.0);
        double down = first(measure, "Y")
                .map(format -> factorOf(format) * measure.getFloat("CYX", 1))
                .orElse(factor);
        double unitsPerPoint = factor * distance.map(Viewports::factorOf).orElse(1.0) / pointsPerUnit;
        return unitsPerPoint > 0
                        && Double.isFinite(unitsPerPoint)
                        && Math.abs(down / factor - 1) < 0.001
                        && measure.getNameAsString(COSName.SUBTYPE, "RL").equals("RL")
                ? distance.or(() -> across)
                        .map(format -> new Scale(unitsPerPoint, format.getString(COSName.U, ""), Scale.Origin.FILE))
                : Optional.empty();
    }

    private static Optional<COSDictionary> first(COSDictionary measure, String formats) {
        return Cos.dictionaries(measure, COSName.getPDFName(formats)).stream().findFirst();
    }

    private static double factorOf(COSDictionary format) {
        return format.getFloat(COSName.C, 1);
    }
}
