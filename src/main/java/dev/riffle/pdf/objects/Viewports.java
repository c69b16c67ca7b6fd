package dev.riffle.pdf.objects;

import dev.riffle.model.measure.Scale;
import dev.riffle.protocol.ReadScales;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The scales of a page: its viewports with a rectilinear measure, as CAD programs write them. */
public final class Viewports {
    public static final COSName MEASURE = COSName.getPDFName("Measure");

    private Viewports() {}

    public static List<Scale.Region> of(COSDictionary page) {
        PageFrame frame = new PageFrame(page);
        return Cos.dictionaries(page, COSName.getPDFName("VP")).stream()
                .flatMap(viewport -> scaleOf(viewport, frame.unit())
                        .map(scale -> new Scale.Region(
                                frame.toShown(Cos.rectangle(viewport.getDictionaryObject(COSName.BBOX))), scale))
                        .stream())
                .limit(ReadScales.MOST)
                .toList();
    }

    /** A rectilinear measure, for an annotation. */
    public static COSDictionary measureOf(Scale scale, double pointsPerUnit) {
        COSDictionary measure = new COSDictionary();
        measure.setItem(COSName.TYPE, MEASURE);
        measure.setName(COSName.SUBTYPE, "RL");
        measure.setString(COSName.R, scale.ratio());
        measure.setItem("X", formatOf(scale.unit(), scale.unitsPerPoint() * pointsPerUnit));
        measure.setItem(COSName.D, formatOf(scale.unit(), 1));
        measure.setItem(COSName.A, formatOf("sq " + scale.unit(), 1));
        return measure;
    }

    private static COSArray formatOf(String unit, double factor) {
        COSDictionary format = new COSDictionary();
        format.setName(COSName.TYPE, "NumberFormat");
        format.setString(COSName.U, unit);
        format.setFloat(COSName.C, (float) factor);
        format.setInt(COSName.D, 1000);
        return Cos.array(List.of(format));
    }

    /** Of a viewport or an annotation. Empty for a map's projection, and for a graph, whose axes have scales of their own. */
    public static Optional<Scale> scaleOf(COSDictionary holder, double pointsPerUnit) {
        COSDictionary measure = Cos.dictionary(holder, MEASURE);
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
