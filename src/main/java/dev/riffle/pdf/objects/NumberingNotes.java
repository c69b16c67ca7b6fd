package dev.riffle.pdf.objects;

import dev.riffle.model.IndexSheet;
import dev.riffle.model.PageStamp;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.edit.SavedNumbering;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * The entries by which Riffle knows its own stamps and index in a saved file. Users keep such files, so whatever a release has
 * written must stay readable.
 *
 * <ul>
 *   <li>The catalog's {@code RFL_Numbering} is the version of this format.
 *   <li>A stamp is a form XObject that its page draws untransformed, and whose {@code RFL_Stamp} has its settings.
 *   <li>A page of the index has {@code RFL_Index}, with the number of levels that it lists.
 * </ul>
 */
public final class NumberingNotes {
    public static final COSName OF_CATALOG = COSName.getPDFName("RFL_Numbering");
    public static final COSName OF_INDEX = COSName.getPDFName("RFL_Index");

    private static final COSName OF_STAMP = COSName.getPDFName("RFL_Stamp");
    private static final int VERSION = 1;

    private NumberingNotes() {}

    /** Returns the form, with its place as its own matrix. */
    public static Drawing.Placed noted(Drawing.Placed drawn, PageStamp stamp) {
        double[] matrix = new double[6];
        drawn.place().getMatrix(matrix);
        drawn.form().setItem(COSName.MATRIX, Cos.arrayOf(matrix));
        COSDictionary note = Cos.ensure(drawn.form(), OF_STAMP);
        note.setString("Prefix", stamp.prefix());
        note.setInt("Number", stamp.number());
        note.setInt("Digits", stamp.digits());
        note.setString("Suffix", stamp.suffix());
        note.setName("Place", stamp.place().name());
        note.setFloat("Size", (float) stamp.size());
        return new Drawing.Placed(drawn.form(), new AffineTransform());
    }

    /** Lets a reader know that the pages are worth looking through. */
    public static void announce(COSDictionary catalog) {
        catalog.setInt(OF_CATALOG, VERSION);
    }

    /** In the order in which they were added. */
    public static List<COSStream> stampsOf(COSDictionary page) {
        return Cos.values(Cos.dictionary(Cos.resourcesOf(page), COSName.XOBJECT)).stream()
                .filter(form -> form instanceof COSStream && form.containsKey(OF_STAMP))
                .map(COSStream.class::cast)
                .toList();
    }

    /** The page gets resources of its own, in which an empty form has the name of each stamp. */
    public static void removeStamps(COSDictionary page) {
        COSDictionary resources = new COSDictionary(Cos.resourcesOf(page));
        COSDictionary forms = new COSDictionary(Cos.dictionary(resources, COSName.XOBJECT));
        for (COSName name : List.copyOf(forms.keySet())) {
            if (Cos.dictionary(forms, name).containsKey(OF_STAMP)) {
                forms.setItem(name, Drawing.form(new Rectangle2D.Double(), new COSDictionary()));
            }
        }
        resources.setItem(COSName.XOBJECT, forms);
        page.setItem(COSName.RESOURCES, resources);
    }

    /** Empty if a redaction or another program has spoilt the note. Its crop and its turn are not kept. */
    public static Optional<PageStamp> stampIn(COSStream form) {
        COSDictionary note = Cos.dictionary(form, OF_STAMP);
        try {
            return Optional.of(new Numbering.Stamps(
                            note.getString("Prefix", ""),
                            note.getInt("Number"),
                            note.getInt("Digits"),
                            note.getString("Suffix", ""),
                            PageStamp.Place.valueOf(note.getNameAsString("Place", "")),
                            note.getFloat("Size"))
                    .at(0, Area.WHOLE, Rotation.NONE));
        } catch (IllegalArgumentException spoilt) {
            return Optional.empty();
        }
    }

    /** The part of its page's margin that a stamp lies in, in the page's own coordinates. */
    public static Rectangle2D boxOf(COSStream stamp) {
        double[] matrix = Cos.numbers(stamp.getDictionaryObject(COSName.MATRIX));
        return (matrix.length == 6 ? new AffineTransform(matrix) : new AffineTransform())
                .createTransformedShape(Cos.rectangle(stamp.getDictionaryObject(COSName.BBOX)))
                .getBounds2D();
    }

    public static SavedNumbering in(FileObjects file) {
        List<COSDictionary> pages = file.pages();
        Positions stamped =
                Positions.where(pages.size(), at -> !stampsOf(pages.get(at)).isEmpty());
        Positions index = Positions.where(pages.size(), at -> pages.get(at).containsKey(OF_INDEX));
        return new SavedNumbering(
                stamped.stream()
                        .boxed()
                        .flatMap(at -> stampsOf(pages.get(at)).stream()
                                .reduce((earlier, later) -> later)
                                .flatMap(NumberingNotes::stampIn)
                                .map(stamp -> Numbering.Stamps.giving(stamp, at))
                                .stream())
                        .findFirst(),
                stamped,
                index,
                index.count() == 0
                        ? 0
                        : Math.max(1, Math.min(pages.get(index.first()).getInt(OF_INDEX), IndexSheet.MOST_LEVELS)));
    }
}
